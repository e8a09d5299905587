#include "tests/schedule/RandomDesign.h"

#include <array>

namespace swordsim {

RandomDesign::RandomDesign(std::uint32_t seed) : random_(seed) {
    for (int count = below(4); count > 0; --count)
        addDivider();
    if (oneIn(4))
        addAccumulator();
    if (oneIn(5))
        addOscillator();
    pixelEdge_ = anyOf(edges_);
    if (!oneIn(5))
        addBeam();
    using Adder = void (RandomDesign::*)();
    const std::vector<Adder> kinds{&RandomDesign::addFollower,
                                   &RandomDesign::addFollower,
                                   &RandomDesign::addTimer,
                                   &RandomDesign::addTimer,
                                   &RandomDesign::addGenerator,
                                   &RandomDesign::addRom,
                                   &RandomDesign::addWrittenPicture,
                                   &RandomDesign::addRam,
                                   &RandomDesign::addLogic,
                                   &RandomDesign::addRegisters,
                                   &RandomDesign::addRegisters,
                                   &RandomDesign::addGatedClock,
                                   &RandomDesign::addTileWriter,
                                   &RandomDesign::addTwoProcessTimer,
                                   &RandomDesign::addPictureOfIfs,
                                   &RandomDesign::addObjectLoop,
                                   &RandomDesign::addDie,
                                   &RandomDesign::addSweep,
                                   &RandomDesign::addGates};
    for (int count = between(3, 12); count > 0; --count)
        (this->*anyOf(kinds))();
    addPins();
}

QByteArray RandomDesign::verilog() const {
    return "module top(input clk, input [5:0] sw, output [3:0] led, output hs, output [3:0] red);\n"
           "reg [95:0] wide = 0;\nalways @(posedge sw[2]) wide <= {wide[80:0], sw[1:0], 13'h1b4c};\n" +
           text_.toLatin1() + "endmodule\n";
}

QByteArray RandomDesign::manifest() {
    QString text = "format = 1\nboard = \"basys3\"\n[pins]\nclk = \"CLK\"\nhs = \"HS\"\n";
    for (int bit = 0; bit < switches; ++bit)
        text += QString("\"sw[%1]\" = \"SW%1\"\n").arg(bit);
    for (int bit = 0; bit < 4; ++bit)
        text += QString("\"led[%1]\" = \"LED%1\"\n\"red[%1]\" = \"R%1\"\n").arg(bit);
    return text.toLatin1();
}

std::vector<std::string> RandomDesign::observed() const {
    std::vector<std::string> names;
    for (const QString& name : observed_)
        names.push_back(name.toStdString());
    return names;
}

bool RandomDesign::isClock(const std::string& name) const {
    return edges_.contains("posedge " + QString::fromStdString(name)) ||
           edges_.contains("negedge " + QString::fromStdString(name));
}

RandomDesign::Named RandomDesign::declare(const QString& kind, int width, Pool* pool, int start) {
    Named made{kind.left(1) + QString::number(++names_), width};
    const QString value = start < 0 ? number(width) : QString::number(start);
    text_ += QString("%1 [%2:0] %3%4;\n").arg(kind).arg(width - 1).arg(made.name, kind == "reg" ? " = " + value : "");
    observed_.append(made.name);
    if (pool)
        pool->push_back(made);
    return made;
}

RandomDesign::Named RandomDesign::addWire(int width, const QString& value, Pool* pool) {
    Named wire = declare("wire", width, pool);
    text_ += "assign " + wire.name + " = " + value + ";\n";
    return wire;
}

QString RandomDesign::number(int width) {
    return QString("%1'd%2").arg(width).arg(random_() % (std::uint64_t{1} << std::min(width, oneIn(2) ? 6 : 32)));
}

QString RandomDesign::operand() {
    const Pool* pool = anyOf(std::array{&slow_, &slow_, &beams_, &counters_, &quick_});
    if (pool->empty() || oneIn(6))
        return number(between(1, 9));
    const Named chosen = anyOf(*pool);
    if (chosen.name.contains('[') || !oneIn(3))
        return chosen.name;
    const int low = below(chosen.width);
    return QString("%1[%2:%3]").arg(chosen.name).arg(between(low, chosen.width - 1)).arg(low);
}

QString RandomDesign::expression(int depth) {
    if (depth == 0 || oneIn(4))
        return operand();
    const QString left = expression(depth - 1);
    const int kind = below(10);
    if (kind == 0)
        return QString("(%1 %2 %3)").arg(left, oneIn(2) ? "/" : "%").arg(between(1, 20));
    if (kind == 1)
        return QString("(%1%2)").arg(anyOf(QStringList{"~", "-", "^", "&", "!"}), left);
    if (kind == 2)
        return QString("(%1 %2 %3)").arg(left, anyOf(QStringList{"<<", ">>"}), oneIn(2) ? number(2) : "sw[1:0]");
    if (kind == 6 && oneIn(2))
        return QString("wide[7'(%1) % 7'd90 +: %2]").arg(left).arg(between(1, 5));
    if (kind == 3)
        return QString("($signed(%1) >>> 1)").arg(left);
    const QString right = expression(depth - 1);
    if (kind == 4)
        return QString("(%1 ? %2 : %3)").arg(condition(depth - 1), left, right);
    if (kind == 5)
        return QString("{4'(%1), 3'(%2)}").arg(left, right);
    return QString("(%1 %2 %3)").arg(left, anyOf(QStringList{"+", "+", "-", "*", "&", "|", "^"}), right);
}

QString RandomDesign::comparison(const Named& counter) {
    const QString offset = oneIn(2) ? QString("%1'd%2").arg(counter.width).arg(below(16)) : anyOf(slow_).name;
    const int low = below(counter.width);
    const QString isVisible = oneIn(2) ? anyOf(slow_).name + " != 0" : counter.name + " > " + number(counter.width);
    const QStringList moving{counter.name,
                             QString("(%1 ? %2 - %3 : %4)").arg(isVisible, counter.name, offset, number(counter.width)),
                             counter.name,
                             QString("(%1 + %2)").arg(counter.name, offset),
                             QString("(%1 - %2)").arg(counter.name, offset),
                             QString("(%1 - %2)").arg(offset, counter.name),
                             QString("%1'(%2 - %3)").arg(between(3, counter.width + 2)).arg(counter.name, offset),
                             QString("(%1 %2 %3)").arg(counter.name, oneIn(2) ? "%" : "/").arg(between(5, 40)),
                             QString("%1[%2:%3]").arg(counter.name).arg(between(low, counter.width - 1)).arg(low)};
    std::array sides{anyOf(moving), oneIn(3)   ? operand()
                                    : oneIn(2) ? number(counter.width)
                                               : QString::number(below(150))};
    if (oneIn(3))
        std::swap(sides[0], sides[1]);
    const QString form = oneIn(6) ? "($signed(%1) %2 $signed(%3))" : "(%1 %2 %3)";
    return form.arg(sides[0], anyOf(QStringList{"<", "<=", ">", ">=", "==", "!="}), sides[1]);
}

QString RandomDesign::circle(const Named& counter) {
    // A narrow sum wraps round, and so is below the bound far from the centre too.
    const int width = anyOf(std::array{12, 16, 21, 32, 32});
    const QString centre = oneIn(2) ? QString::number(below(250)) : anyOf(slow_).name;
    const QString dx =
        QString(oneIn(2) ? "(%1'(%2) - %1'(%3))" : "(%1'(%3) - %1'(%2))").arg(width).arg(counter.name, centre);
    const QString dy = QString("%1'(%2)").arg(width).arg(anyOf(slow_).name);
    const QString sum = QString("{%1 * %1 + %2 * %2}").arg(dx, dy);
    const QString form = oneIn(4) ? "($signed(%1) %2 %3)" : "(%1 %2 %3)";
    return form.arg(sum, anyOf(QStringList{"<", "<=", ">", "=="}), QString::number(below(oneIn(2) ? 50 : 2000)));
}

QString RandomDesign::condition(int depth) {
    if (depth > 0 && oneIn(2)) {
        const QString left = condition(depth - 1);
        return QString("(%1 %2 %3)").arg(left, oneIn(3) ? "||" : "&&", condition(depth - 1));
    }
    const Pool& pool = oneIn(3) ? counters_ : beams_;
    if (!pool.empty() && !oneIn(4))
        return oneIn(6) ? circle(anyOf(pool)) : comparison(anyOf(pool));
    if (oneIn(12) && !quick_.empty())
        return "(" + anyOf(quick_).name + " < " + number(5) + ")";
    return QString(oneIn(2) ? "(%1 != 0)" : "(^%1)").arg(anyOf(slow_).name);
}

QString RandomDesign::rareCondition() {
    const Pool& pool = oneIn(2) ? counters_ : beams_;
    if (pool.empty())
        return "(sw[3:0] == " + number(4) + ")";
    const QString name = anyOf(pool).name;
    return QString("(%1 == %2)").arg(name).arg(below(60));
}

void RandomDesign::addClocked(const QString& edge, const Pool& reset, const QString& body) {
    const int kind = below(4);
    const QString signal = anyOf(resets_);
    QString constants;
    for (const Named& target : reset)
        constants += target.name + " <= " + (target.width > 4 ? number(4) : "0") + "; ";
    text_ += "always @(" + edge + (kind == 0 ? " or posedge " + signal : "") + ")\n";
    text_ += kind <= 1 ? "  if (" + signal + ") begin " + constants + "end else" : "";
    text_ += "  begin " + body + " end\n";
}

QString RandomDesign::statements(const Pool& targets, const QString& sign, int depth) {
    const Named target = anyOf(targets);
    const int kind = depth == 0 ? below(2) : below(7);
    const auto inner = [&] { return "begin " + statements(targets, sign, depth - 1) + " end "; };
    QString text;
    if (kind == 0 || (kind == 1 && target.width < 4)) {
        text = target.name + sign + expression(2) + ";";
    } else if (kind == 1) {
        const QString part = oneIn(2) ? "[2:1]" : "[2'(" + operand() + ")]";
        text = target.name + part + sign + expression(1) + ";";
    } else if (kind == 2) {
        text = QString(oneIn(2) ? "case (3'(%1)) " : "casez (3'(%1)) ").arg(operand());
        text += "3'd1, 3'd6: " + inner();
        text += (text.startsWith("casez") ? "3'b0?0: " : "3'd2: ") + inner();
        text += (oneIn(2) ? "default: " + inner() : "") + "endcase";
    } else if (kind == 3) {
        text = inner();
        text += inner();
    } else {
        text = "if " + condition(2) + " ";
        text += inner();
        text += oneIn(2) ? "else " + inner() : "";
    }
    return text + "\n";
}

void RandomDesign::addDivider() {
    const QString edge = anyOf(edges_);
    const int kind = below(4);
    const Named count = declare("reg",
                                kind == 0   ? between(5, 20)
                                : kind == 1 ? 1
                                            : between(2, 4),
                                kind == 0 ? &counters_ : nullptr, 0);
    const QString name = count.name;
    if (kind <= 1) {
        text_ += QString("always @(%1) %2 <= %3;\n").arg(edge, name, kind == 1 ? "~" + name : name + " + 1");
        edges_.append(
            QString("%1 %2[%3]").arg(oneIn(5) ? "negedge" : "posedge", name).arg(below(std::min(count.width, 5))));
        return;
    }
    const QString isLast = QString("(%1 == %2)").arg(name).arg(between(1, 3));
    addClocked(edge, {count}, QString("%1 <= %2 ? 0 : %1 + 1;").arg(name, isLast));
    if (kind == 2)
        return enables_.append(isLast);
    const Named clock = declare("reg", 1, nullptr, 0);
    text_ += QString("always @(%1) if %2 %3 <= !%3;\n").arg(edge, isLast, clock.name);
    edges_.append("posedge " + clock.name);
}

void RandomDesign::addAccumulator() {
    const Named sum = declare("reg", 16, nullptr);
    const Named tick = declare("reg", 1, nullptr, 0);
    const QString step = anyOf(QStringList{"17'h4000", "17'h8000", "17'h6000", "17'h6666"});
    addClocked(anyOf(edges_), {sum, tick}, QString("{%1, %2} <= %2 + %3;").arg(tick.name, sum.name, step));
    if (oneIn(2))
        enables_.append("(" + tick.name + ")");
    else
        edges_.append("posedge " + tick.name);
}

void RandomDesign::addGatedClock() {
    const QString gate = oneIn(2) ? rareCondition() : condition(1);
    const int kind = below(4);
    const Named clock =
        kind == 0 ? declare("wire", 1, nullptr) : addWire(1, oneIn(3) ? gate + " ? clk : 0" : "clk & " + gate, nullptr);
    if (kind == 0)
        text_ += QString("BUFGCE buffer%1 (.I(clk), .CE(%2), .O(%1));\n").arg(clock.name, gate);
    edges_.append((kind == 1 ? "negedge " : "posedge ") + clock.name);
    if (oneIn(4))
        edges_.append("negedge clk");
}

void RandomDesign::addOscillator() {
    const Named clock = declare("wire", 1, nullptr);
    const QString rate = anyOf(QStringList{"25.0e6", "50.0e6", "100.0e6", "65.0e6", "148.5e6", "33333333.0", "1.0e6"});
    const QString shape = anyOf(QStringList{"0.0, 0.5", "0.0, 0.5", "90.0, 0.5", "200.0, 0.25"});
    text_ += QString("swordsim_clock #(%1, 0.0, %2) made%3 (1'b0, %4, %3);\n")
                 .arg(rate, shape, clock.name, oneIn(3) ? "!sw[5]" : "1'b1");
    edges_.append({"posedge " + clock.name, (oneIn(3) ? "negedge " : "posedge ") + clock.name});
}

void RandomDesign::addBeam() {
    const Named x = declare("reg", between(8, 11), &beams_, 0);
    const Named y = declare("reg", 5, &slow_, 0);
    const int last = between(70, 250);
    const QString enable = !enables_.empty() && oneIn(2) ? "if " + anyOf(enables_) : "";
    const QString isLast = QString("%1 %2 %3").arg(x.name, oneIn(2) ? "==" : ">=").arg(last);
    addClocked(pixelEdge_, {x, y},
               QString("%1 begin if (%2) begin %3 <= 0; %4 <= %4 + 1; end else %3 <= %3 + 1; end")
                   .arg(enable, isLast, x.name, y.name));
    sync_ = QString("%1 < %2").arg(x.name).arg(between(3, 20));
}

void RandomDesign::addFollower() {
    Pool& pool = beams_.empty() || oneIn(3) ? counters_ : beams_;
    if (pool.empty())
        return addTimer();
    const Named source = anyOf(pool);
    const int width = std::clamp(source.width + between(-2, 2), 4, 40);
    QString value = source.name + anyOf(QStringList{"", " - 10'd13", " + 3", " - " + anyOf(slow_).name});
    value = oneIn(3) ? condition(1) + " ? " + value + " : " + number(3) : value;
    if (oneIn(3)) {
        addWire(width, value, &pool);
        return;
    }
    const Named copy = declare("reg", width, &pool);
    addClocked(oneIn(2) ? pixelEdge_ : "posedge clk", {copy}, copy.name + " <= " + value + ";");
}

void RandomDesign::addTimer() {
    const QString edge = oneIn(2) ? "posedge clk" : anyOf(edges_);
    const QString hold = oneIn(3) ? "if " + condition(0) + " " : "";
    const QString step = oneIn(4) ? anyOf(slow_).name : QString::number(oneIn(3) ? between(2, 9) : 1);
    const QString end =
        oneIn(4) ? "(" + anyOf(slow_).name + " * 50)" : QString::number(between(20, oneIn(2) ? 300 : 9000));
    const Named count = declare("reg", anyOf(std::array{7, 10, 14, 16, 32, 40}), nullptr, 0);
    const Named flag = declare("reg", 1, nullptr, 0);
    const QStringList forms{
        "if (%1 >= %3) begin %1 <= 0; %2 <= !%2; end else %1 <= %1 + %4;",
        "begin %1 <= %1 + %4; %2 <= 0; if (%1 == %3) begin %1 <= 0; %2 <= 1; end end",
        "if (%1 < %4) begin %1 <= %3; %2 <= !%2; end else %1 <= %1 - %4;",
        "begin if (%1 < %3) %1 <= %1 + %4; %2 <= %1 < %3; end",
        "begin %1 <= (%1 + %4) % (%3 + 1); %2 <= %1[6]; end",
        "begin : b%1 reg [15:0] n = 0; if (!sw[4]) n = n + %4; if (n > %3) n = 0; %1 <= n; %2 <= !n; end",
        "begin automatic logic [15:0] next = %1 + %4; %2 <= next > %3; %1 <= next > %3 ? 1 : next; end"};
    addClocked(edge, {count, flag}, hold + anyOf(forms).arg(count.name, flag.name, end, step));
    counters_.push_back(count);
    slow_.push_back(flag);
    if (oneIn(3))
        edges_.append("posedge " + flag.name);
    else if (oneIn(5))
        resets_.append(flag.name);
}

void RandomDesign::addGenerator() {
    const QString edge = oneIn(2) ? "posedge clk" : anyOf(edges_);
    const QString mixedIn = oneIn(3) ? " ^ (^" + anyOf(slow_).name + ")" : "";
    const Named state = declare("reg", anyOf(std::array{5, 8, 13, 31, 32}), &quick_);
    const QStringList forms{"%1 <= {%1, %1[%2] ^ %1[2] ^ !%1[0]%3};", "%1 <= (%1 >> 1) ^ (%1[0]%3 ? 1 << %2 | 5 : 0);",
                            "%1 <= %1 * 5 + (1%3) + %2;", "%1 <= %1 > 400 + %2 ? 20%3 : %1 + 7;"};
    addClocked(edge, {state}, anyOf(forms).arg(state.name, QString::number(state.width - 1), mixedIn));
    if (oneIn(2))
        return;
    const Named die = declare("reg", 6, &quick_);
    addClocked(edge, {die},
               QString(oneIn(2) ? "%1 <= %2 % 37;" : "if (%2[4:0] < 9) %1 <= %2 >> 2;").arg(die.name, state.name));
}

void RandomDesign::addRom() {
    const QString rom = "rom" + QString::number(++names_);
    const QString edge = oneIn(2) ? pixelEdge_ : "posedge clk";
    const int depth = oneIn(2) ? 256 : 200;
    text_ += QString("reg [3:0] %1 [0:%2 - 1];\ninitial for (int i = 0; i < %2; i++) %1[i] = i * i >> %3;\n")
                 .arg(rom)
                 .arg(depth)
                 .arg(below(12));
    const QString place = beams_.empty() ? operand() : anyOf(beams_).name;
    QString value = place + " + 3 * " + anyOf(slow_).name;
    value = oneIn(3) ? condition(1) + " ? " + value + " : 0" : value;
    const QString address = addWire(8, value, nullptr).name;
    value = rom + "[" + address + "]";
    value = depth < 256 ? QString("(%1 < %2 ? %3 : 4'd0)").arg(address, QString::number(depth), value) : value;
    for (int stages = below(3); stages > 0; --stages) {
        const Named word = declare("reg", 4, nullptr);
        addClocked(edge, {word}, word.name + " <= " + value + ";");
        value = word.name;
    }
    const QString shown = condition(1);
    addWire(4, shown + " ? " + value + " : " + (quick_.empty() ? "0" : anyOf(quick_).name), &quick_);
}

void RandomDesign::addWrittenPicture() {
    const QString place = addWire(9, beams_.empty() ? operand() : anyOf(beams_).name, nullptr).name;
    const auto spans = [&](int count) {
        const QStringList forms{"%1 == %2 + 0 * %3", "(%1 >= %2 && %1 <= %3)", "(%1 > %2 && %1 < %3)"};
        QStringList tests;
        for (; count > 0; --count) {
            const int first = below(400);
            tests.append(anyOf(forms).arg(place).arg(first).arg(first + below(5)));
        }
        return "(" + tests.join(" || ") + ")";
    };
    const Named colour = declare("reg", 4, nullptr);
    QString body;
    for (int colours = between(1, 4); colours > 0; --colours) {
        const QString test = spans(between(20, 80));
        body += QString("if %1 %2 <= %3; else ").arg(test, colour.name, oneIn(8) ? operand() : number(4));
    }
    body += oneIn(2) ? colour.name + " <= " + operand() + ";" : ";";
    addClocked(pixelEdge_, {colour}, body);
    quick_.push_back(colour);
}

void RandomDesign::addPictureOfIfs() {
    const QString place = addWire(9, beams_.empty() ? operand() : anyOf(beams_).name, nullptr).name;
    const bool isClocked = oneIn(2);
    const Named colour = declare(isClocked ? "reg" : "logic", 4, nullptr);
    const QString sign = isClocked ? " <= " : " = ";
    QString body = isClocked ? "" : colour.name + " = " + operand() + ";\n";
    for (int rows = between(60, 140); rows > 0; --rows) {
        const int first = below(300);
        body += QString("if (%1 >= %2 && %1 < %3) ").arg(place).arg(first).arg(first + below(6));
        body += colour.name + sign + (oneIn(150) ? operand() : number(4)) + ";\n";
    }
    if (isClocked)
        addClocked(pixelEdge_, {colour}, body);
    else
        text_ += "always_comb begin " + body + "end\n";
    quick_.push_back(colour);
}

void RandomDesign::addObjectLoop() {
    const QString place = beams_.empty() ? operand() : anyOf(beams_).name;
    const Named shown = declare("reg", 4, nullptr);
    const Named hit = declare("reg", 7, nullptr);
    const Named tie = declare("reg", 4, nullptr);
    QString turn = QString("if (%1 >= 9 * i && %1 < 9 * i + 2) %2 <= i;\n").arg(place, shown.name);
    turn += QString("if (%1 == i) %2 <= i + 1;\n").arg(anyOf(slow_).name, hit.name);
    const QString tested = anyOf(std::array{shown, hit}).name;
    turn += QString("if (%1 == i + 1) %2 <= %3;\n").arg(tested, tie.name, operand());
    turn += oneIn(3) ? "if (i == 50 + " + anyOf(slow_).name + ") break;\n" : "";
    addClocked(pixelEdge_, {shown, hit, tie}, shown.name + " <= 0; for (int i = 0; i < 70; i++) begin " + turn + "end");
    quick_.insert(quick_.end(), {shown, tie});
    slow_.push_back(hit);
}

void RandomDesign::addDie() {
    const Named count = declare("reg", 12, nullptr);
    addClocked("posedge clk", {count}, QString("%1 <= %1 + 1;").arg(count.name));
    const Named die = declare("wire", 3, nullptr);
    const QString choice = anyOf(slow_).name;
    for (int bit = 0; bit < die.width; ++bit)
        text_ += QString("assign %1[%2] = ^%3 ? %4[%2] : %4[%2 + 4];\n")
                     .arg(die.name, QString::number(bit), choice, count.name);
    const QString when = oneIn(2) ? rareCondition() : condition(0);
    const Named thrown = declare("reg", 3, &slow_);
    addClocked(anyOf(edges_), {thrown}, QString("if %1 %2 <= %3;").arg(when, thrown.name, die.name));
}

void RandomDesign::addSweep() {
    const QString edge = oneIn(2) ? "posedge clk" : anyOf(edges_);
    const Named place = declare("reg", 7, nullptr, 0);
    const QString step = QString("%1 <= %1 == %2 ? 0 : %1 + 1;").arg(place.name).arg(between(40, 127));
    if (oneIn(3))
        addClocked(edge, {place}, step);
    else
        text_ += QString("always @(%1) %2\n").arg(edge, step);

    const Named letter = declare("logic", 6, nullptr);
    const Named writes = declare("logic", 1, nullptr);
    QString labels;
    for (int label = 0; label < 40; label += between(1, 9))
        labels += QString("%1: %2 = %3;\n").arg(label).arg(letter.name, anyOf(slow_).name);
    text_ += QString("always_comb begin %1 = 1; case (%2) %3 default: begin %4 = 9; %1 = %2[0]; end endcase end\n")
                 .arg(writes.name, place.name, labels, letter.name);

    // With fewer words than places, a word may get two values in turn, and then never comes to rest.
    const int last = oneIn(3) ? 15 : 127;
    const QString screen = "screen" + QString::number(++names_);
    text_ += QString("reg [5:0] %1 [0:%2];\ninitial for (int i = 0; i <= %2; i++) %1[i] = i;\n").arg(screen).arg(last);
    const QString offset = oneIn(3) ? anyOf(slow_).name : "0";
    const QString word = QString("%1[(%2 + %3) & %4]").arg(screen, place.name, offset).arg(last);
    text_ += QString("always @(%1) if (%2) %3%4 <= %5;\n")
                 .arg(edge, writes.name, word, oneIn(4) ? "[3:1]" : "", letter.name);
    for (const int index : {0, below(last), below(15)})
        observed_.append(QString("%1[%2]").arg(screen).arg(index));
    const QString shown = beams_.empty() ? "sw[3:0]" : anyOf(beams_).name;
    addWire(6, QString("%1[%2 & %3]").arg(screen, shown).arg(last), &quick_);
}

void RandomDesign::addGates() {
    const int width = between(6, 10);
    const Named count = declare("reg", width, nullptr);
    addClocked(pixelEdge_, {count}, QString("%1 <= (%1 + 1) ^ (%1[4] & %1[0]) << 5;").arg(count.name));
    const auto bit = [&] { return QString("%1[%2]").arg(count.name).arg(below(width)); };
    for (int readers = between(3, 5); readers > 0; --readers) {
        QString gates = bit();
        for (int more = between(4, 7); more > 0; --more)
            gates = "(" + gates + anyOf(QStringList{" & ", " | !", " ^ "}) + bit() + ")";
        const Named flag = declare("reg", 1, &quick_);
        addClocked(oneIn(2) ? pixelEdge_ : "posedge clk", {flag},
                   QString("%1 <= %2 ^ (^%3);").arg(flag.name, gates, anyOf(slow_).name));
    }
}

void RandomDesign::addRam() {
    const QString ram = "ram" + QString::number(++names_);
    const int bits = anyOf(std::array{2, 3, 5});
    const int last = (1 << bits) - 1;
    text_ += QString("reg [7:0] %1 [0:%2];\ninitial for (int i = 0; i <= %2; i++) %1[i] = i;\n").arg(ram).arg(last);
    const auto word = [&] { return QString("%1[%2'(%3)]").arg(ram).arg(bits).arg(operand()); };
    const QString edge = anyOf(edges_);
    const QString when = oneIn(2) ? rareCondition() : condition(1);
    QString writes =
        oneIn(2) ? QString("for (int i = 0; i < %1; i++) %2[i + 1] <= %2[i]; %2[0]").arg(last).arg(ram) : word();
    writes += " <= " + expression(2) + ";";
    text_ += QString("always @(%1) if %2 begin %3 end\n").arg(edge, when, writes);
    observed_.append({ram + "[0]", QString("%1[%2]").arg(ram).arg(last)});
    addWire(8, oneIn(2) ? word() : ram + "[1]", &slow_);
}

void RandomDesign::addTileWriter() {
    const QString cells = "cells" + QString::number(++names_);
    text_ += QString("reg [5:0] %1 [0:3];\ninitial for (int i = 0; i < 4; i++) %1[i] = i;\n").arg(cells);
    const Named turn = declare("reg", 2, nullptr);
    const Named address = declare("reg", 8, nullptr);
    const QString cell = cells + "[" + turn.name + "]";
    const QString mode = oneIn(2) ? "sw[4]" : condition(1);
    QString body =
        QString("if (%1 == %2) begin %1 <= 1; %3 <= %3 + 1; end else %1 <= %1 + 1;\n").arg(cell, number(6), turn.name);
    const QString next = oneIn(2) ? address.name + " + 1" : expression(1);
    body += QString("if %1 %2 <= %3; else %2 <= %2 + %4;\n").arg(condition(1), address.name, next, cell);
    const QString when = rareCondition();
    body += QString("if %1 %2[%3] <= %4;\n").arg(when, cells, QString::number(below(4)), expression(1));
    addClocked(oneIn(2) ? pixelEdge_ : anyOf(edges_), {turn}, "if (" + mode + ") begin " + body + "end");
    observed_.append({cells + "[0]", cells + "[2]"});
    quick_.push_back(address);
    addWire(6, cells + "[1]", oneIn(2) ? &slow_ : &quick_);
}

void RandomDesign::addTwoProcessTimer() {
    const Named count = declare("reg", 14, nullptr);
    const Named start = declare("reg", 14, nullptr);
    const Named nextCount = declare("logic", 14, nullptr);
    const Named nextStart = declare("logic", 14, nullptr);
    const QString restarts = rareCondition();
    const QString runs = condition(0);
    text_ += QString("always_comb begin %3 = %1; %4 = %2;\n"
                     "if %5 begin %3 = 100; %4 = 100; end\n"
                     "if %6 begin if (%1 > 0) %3 = %1 - 1;\n"
                     "  else if (%2 <= 800) begin %3 = %2 + 70; %4 = %2 + 70; end else begin %3 = 9; %4 = 9; end\n"
                     "end end\n")
                 .arg(count.name, start.name, nextCount.name, nextStart.name, restarts, runs);
    addClocked(anyOf(edges_), {count, start},
               QString("%1 <= %2; %3 <= %4;").arg(count.name, nextCount.name, start.name, nextStart.name));
    counters_.push_back(count);
    slow_.push_back(start);
}

void RandomDesign::addLogic() {
    const Pool targets{declare("logic", between(1, 9), nullptr), declare("logic", between(4, 12), nullptr)};
    const QString first = targets[0].name;
    const QString second = targets[1].name;
    QString body = first + " = " + number(3) + "; " + second + " = 0;\n";
    body += statements(targets, " = ", 2);
    if (oneIn(2)) {
        const QString place = beams_.empty() ? operand() : anyOf(beams_).name;
        body += QString("for (int i = 0; i < %1; i++) if (%2 >= 20 * i + %3 && %2 < 20 * i + 17) begin %4 = %5 + i; "
                        "break; end\n")
                    .arg(anyOf(QStringList{"3", "70"}), place, anyOf(slow_).name, first, second);
    }
    body += oneIn(2) ? second + " = " + second + " + " + first + ";\n" : "";
    text_ += "always_comb begin " + body + "end\n";
    for (const Named& target : targets)
        (oneIn(2) ? slow_ : quick_).push_back(target);
}

void RandomDesign::addRegisters() {
    const bool areQuick = oneIn(3);
    Pool targets;
    for (int count = between(1, 3); count > 0; --count)
        targets.push_back(declare("reg", anyOf(std::array{1, 1, 4, 8, 12, 33}), areQuick ? &quick_ : &slow_));
    const QString edge = oneIn(2) ? pixelEdge_ : anyOf(edges_);
    QString when = areQuick ? "" : "if " + rareCondition() + " ";
    when = !enables_.empty() && oneIn(3) ? "if " + anyOf(enables_) + " " + when : when;
    addClocked(edge, targets, when + "begin " + statements(targets, " <= ", 3) + "end");
}

void RandomDesign::addPins() {
    const QString shown = condition(2);
    const QString colour = quick_.empty() ? expression(1) : anyOf(quick_).name;
    const QString lamp = oneIn(5) ? "clk & " + rareCondition() : condition(1);
    text_ += QString("assign hs = %1;\nassign red = %2 ? %3 : 4'd3;\n").arg(sync_, shown, colour);
    text_ += QString("assign led = {3'(%1), 1'(%2)};\n").arg(anyOf(slow_).name, lamp);
}

} // namespace swordsim
