#include "core/circuit/Evaluate.h"
#include "core/project/BuiltIn.h"
#include "core/schematic/Controls.h"
#include "core/schematic/NetTable.h"
#include "core/schematic/Sources.h"
#include "core/schematic/Values.h"
#include "tests/app/Terminal.h"
#include "tests/schematic/Reading.h"
#include "tests/support/Rig.h"

#include <QImage>
#include <QJsonObject>
#include <QTest>
#include <QXmlStreamReader>

#include <random>

using namespace swordsim;
using namespace swordsim::schematic;
using circuit::ExprPtr;
using schematic::Piece;
using Kind = Symbol::Kind;

namespace {

/// Works a sheet out symbol by symbol, and compares each result with the model.
class Comparison {
public:
    Comparison(const Schematic& drawn, const Design& design, const StateView& state)
        : drawn_(drawn), circuit_(design.circuit()), values_(drawn, design, state) {}

    void compareLogic() {
        for (const Net& net : drawn_.nets) {
            if (net.symbol < 0)
                continue;
            const ExprPtr computed = values_.computed(net);
            for (const Piece& piece : net.carries)
                compare(piece, computed ? computed : values_.ofNet(static_cast<int>(&net - drawn_.nets.data())));
        }
        for (const Symbol& symbol : drawn_.symbols) {
            if (symbol.kind == Kind::Instance)
                comparePins(symbol);
            if (symbol.kind == Kind::Latch && isActive(symbol.inputs.back()))
                compare(heldBy(symbol), values_.ofTap(symbol.inputs.front().tap));
        }
    }

    /// What the registers and memories will hold after the next edge of their clock.
    std::vector<std::pair<Piece, ExprPtr>> predict() {
        std::vector<std::pair<Piece, ExprPtr>> next;
        for (const Symbol& symbol : drawn_.symbols) {
            if (symbol.kind == Kind::Register && !pinOf(symbol, schematic::Pin::Role::AsyncReset))
                next.emplace_back(heldBy(symbol), nextOf(symbol));
            const auto address = std::ranges::find(symbol.inputs, "waddr", &schematic::Pin::name);
            if (symbol.kind == Kind::Memory && address != symbol.inputs.end() && isActive(address[2])) {
                const auto element = static_cast<std::int64_t>(values_.ofTap(address->tap)->value);
                next.emplace_back(Piece{{symbol.variables.front(), element}, 0, address[1].tap.width},
                                  values_.ofTap(address[1].tap));
            }
        }
        return next;
    }

    void compare(const Piece& piece, const ExprPtr& value) {
        const ExprPtr held = values_.ofPiece(piece);
        if (!held || !value)
            return;
        ++count;
        if (circuit::evaluate(held, {}) != circuit::evaluate(circuit::resized(value, piece.width), {}))
            faults << QString("%1 is %2, but drawn as %3")
                          .arg(nameOf(piece, circuit_, 0).c_str())
                          .arg(held->value)
                          .arg(value->value);
    }

    int count = 0;
    QStringList faults;

private:
    static const schematic::Pin* pinOf(const Symbol& symbol, schematic::Pin::Role role) {
        const auto pin = std::ranges::find(symbol.inputs, role, &schematic::Pin::role);
        return pin == symbol.inputs.end() ? nullptr : &*pin;
    }
    bool isActive(const schematic::Pin& pin) {
        const ExprPtr level = values_.ofTap(pin.tap);
        return level && level->is(pin.isInverted ? 0 : 1);
    }
    Piece heldBy(const Symbol& symbol) const { return drawn_.nets[symbol.outputs.front().tap.net].carries.front(); }

    ExprPtr nextOf(const Symbol& flipFlops) {
        if (const schematic::Pin* reset = pinOf(flipFlops, schematic::Pin::Role::Reset); reset && isActive(*reset))
            return circuit::constant(64, reset->values.front());
        const schematic::Pin* enable = pinOf(flipFlops, schematic::Pin::Role::Enable);
        return values_.ofTap((!enable || isActive(*enable) ? flipFlops.inputs : flipFlops.outputs).front().tap);
    }

    void comparePins(const Symbol& box) {
        for (const circuit::Instance::Port& port : circuit_.instances[box.opens->instance].ports)
            if (const auto pin = std::ranges::find(box.inputs, port.name, &schematic::Pin::name);
                pin != box.inputs.end())
                compare({{port.variable}, 0, circuit_.variables[port.variable].width}, values_.ofTap(pin->tap));
    }

    const Schematic& drawn_;
    const circuit::Circuit& circuit_;
    Values values_;
};

/// The symbols that are no ports, sorted by name.
QString partsOf(const Schematic& drawn) {
    const std::map<circuit::Op, QString> gates{
        {circuit::Op::And, "and"}, {circuit::Op::Or, "or"}, {circuit::Op::Xor, "xor"}, {circuit::Op::Not, "not"}};
    QStringList parts;
    for (const Symbol& symbol : drawn.symbols) {
        QStringList pins;
        for (const schematic::Pin& pin : symbol.inputs)
            if (!pin.name.empty() && symbol.kind != Kind::Instance)
                pins << (pin.isInverted ? "!" : "") + QString::fromStdString(pin.name);
        const QString name = symbol.kind == Kind::Gate ? gates.at(symbol.op) : symbol.text.c_str();
        if (!symbol.isPort())
            parts << name + (pins.isEmpty() ? "" : "(" + pins.join(' ') + ")");
    }
    parts.sort();
    return parts.join(", ");
}

QStringList textsOfSvg(const QString& path) {
    QXmlStreamReader svg(readFile(path));
    QStringList texts;
    while (!svg.atEnd())
        if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
            texts << svg.readElementText();
    return svg.hasError() ? QStringList() : texts;
}

} // namespace

class SchematicTest : public QObject {
    Q_OBJECT

    DesignPtr design_;

    Schematic drawn(const char* path) const {
        return draw(design_->circuit(), sheetOf(design_->circuit(), path).value());
    }

private slots:
    void initTestCase() { design_ = buildForTest("tests/schematic/fixtures/samples", "samples"); }

    void theSymbolsGiveTheValuesOfTheModel() {
        const std::vector<Schematic> sheets = allSheetsOf(design_->circuit());
        Rig rig(design_);
        std::mt19937 random(11);
        std::map<std::string, int> compared;
        for (int round = 0; round < 40; ++round) {
            rig.write("noise", random());
            rig.act("set SW" + std::to_string(round % 3) + " " + std::to_string(random() % 2));
            std::vector<std::pair<Piece, ExprPtr>> next;
            const StateView before = rig.simulation().state();
            for (const Schematic& sheet : sheets) {
                Comparison comparison(sheet, *design_, before);
                comparison.compareLogic();
                QCOMPARE(comparison.faults, QStringList());
                compared[sheet.sheet.title] += comparison.count;
                std::ranges::copy(comparison.predict(), std::back_inserter(next));
            }
            rig.run(design_->clock().timeOfCycle(1));
            const StateView after = rig.simulation().state();
            Comparison registers(sheets.front(), *design_, after);
            for (const auto& [piece, value] : next)
                registers.compare(piece, value);
            QCOMPARE(registers.faults, QStringList());
            QVERIFY(registers.count > 100);
        }
        for (const auto& [title, count] : compared)
            QVERIFY2(count >= 40, title.c_str());
    }

    void theWiresShowTheNets() {
        for (const Schematic& sheet : allSheetsOf(design_->circuit()))
            QCOMPARE(faultsInPicture(sheet), QStringList());
    }

    void aGameIsDrawnTruly() {
        const DesignPtr game = loadBuiltIn("snake-classic");
        Rig rig(game);
        rig.act("press X4Y2");
        rig.run(45ms);
        const StateView state = rig.simulation().state();
        int count = 0;
        for (const Schematic& sheet : allSheetsOf(game->circuit())) {
            Comparison comparison(sheet, *game, state);
            comparison.compareLogic();
            QCOMPARE((comparison.faults + faultsInPicture(sheet)).join('\n'), "");
            count += comparison.count;
        }
        QVERIFY(count > 500);
    }

    void textbookCircuitsHaveTheUsualSymbols_data() {
        QTest::addColumn<QString>("parts");
        QTest::newRow("adder") << "and, and, or, xor, xor";
        QTest::newRow("gates") << "and, and, and, or, xor";
        QTest::newRow("counter") << "(D EN CLR), +";
        QTest::newRow("decade") << "(D CLR !CLR), +, = 9";
        QTest::newRow("synchronizer") << "(D), (D), (D), and, not";
        QTest::newRow("file") << "16 × 8(waddr wdata we addr1 addr2)";
        QTest::newRow("decoder") << "and, and, and, and, not, not";
    }
    void textbookCircuitsHaveTheUsualSymbols() { QTEST(partsOf(drawn(QTest::currentDataTag())), "parts"); }

    void theStagesOfAnAdderStandInARow() {
        for (const auto& [path, count] : {std::pair{"ripple", 4}, {"looped", 8}}) {
            std::map<int, Symbol> byPlace;
            for (const Symbol& symbol : drawn(path).symbols)
                if (symbol.kind == Kind::Instance)
                    byPlace[symbol.x] = symbol;
            QCOMPARE(std::ssize(byPlace), count);
            int bit = 0;
            for (const auto& [x, stage] : byPlace) {
                QCOMPARE(stage.y, byPlace.begin()->second.y);
                QVERIFY(QString::fromStdString(stage.caption).contains(QString::number(bit++)));
            }
        }
    }

    void aHugeModuleIsFoldedAndLosesNothing() {
        const Schematic huge = drawn("huge");
        QVERIFY(huge.symbols.size() < 20);
        std::ptrdiff_t registers = 0;
        for (const Schematic& sheet : allSheetsOf(design_->circuit()))
            if (sheet.sheet.instance == huge.sheet.instance) {
                QVERIFY(sheet.symbols.size() < 400);
                registers += std::ranges::count(sheet.symbols, Kind::Register, &Symbol::kind);
            }
        QCOMPARE(registers, 81);
    }

    void anInputKnowsTheSwitchBehindIt() {
        const Schematic gates = drawn("gates");
        QStringList found;
        for (const auto& [symbol, controls] : controlsOf(gates, *design_))
            found << QString::fromStdString(gates.symbols[symbol].text + "=" + controls.front().name);
        QCOMPARE(found.join(' '), "a=SW2 b=SW1");
    }

    void aSourceMarksWhatStandsForIt() {
        const Schematic ripple = drawn("ripple");
        const auto marked = [&](const char* source) {
            const Marks marks = marksOf(ripple, design_->circuit(), source);
            QStringList names;
            for (const int net : marks.nets)
                names << ripple.nets[net].name.c_str();
            for (const int symbol : marks.symbols)
                names << ripple.symbols[symbol].caption.c_str();
            return names.join(' ');
        };
        QCOMPARE(marked("ripple.c2"), "c2");
        QCOMPARE(marked("ripple.fa2.cout"), "c3");
        QCOMPARE(marked("ripple.a[1]"), "a[1]");
        QCOMPARE(marked("ripple.b"), "b[0] b[1] b[2] b[3]");
        QCOMPARE(marked("ripple.fa3"), "fa3");
        QCOMPARE(marked("counter.count"), "");
    }

    void theCommandWritesPictures() {
        const Terminal terminal;
        QCOMPARE(terminal.swordsim("draw logic-lab --instance four_bits -o adder.svg").status, 0);
        QCOMPARE(textsOfSvg(terminal.file("adder.svg")).count("full_adder"), 4);
        QCOMPARE(terminal.swordsim("draw dino --machine game.control.state_q -o game.svg").status, 0);
        QVERIFY(textsOfSvg(terminal.file("game.svg")).contains("FROZEN"));

        const QJsonDocument report = terminal.swordsim("draw logic-lab --instance one_bit -o adder.png --json").json();
        QCOMPARE(report["symbols"].toInt(), 10);
        QCOMPARE(QImage(terminal.file("adder.png")).size(), QSize(report["width"].toInt(), report["height"].toInt()));

        const Terminal::Result refused = terminal.swordsim("draw logic-lab --instance two_bits -o none.svg");
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.messages.contains("four_bits"), qPrintable(refused.messages));
        QVERIFY(!QFile::exists(terminal.file("none.svg")));
    }
};

QTEST_GUILESS_MAIN(SchematicTest)
#include "SchematicTest.moc"
