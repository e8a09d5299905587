#include "core/board/SparePins.h"
#include "core/files/BoardFile.h"
#include "core/project/WiringWarnings.h"

#include <QTest>

using namespace swordsim;

namespace {

/// Makes a top module from a list of ports such as "in clk, out led 4", where a number is a width.
Elaboration topWith(const QString& ports) {
    Elaboration top;
    for (const QString& port : ports.split(", ")) {
        const QStringList words = port.split(' ');
        Type type;
        type.width = words.value(2, "1").toInt();
        type.left = type.width - 1;
        const PortDirection direction = words[0] == "in" ? PortDirection::Input : PortDirection::Output;
        top.ports.push_back({words[1].toStdString(), direction, std::make_shared<Type>(type), {"top.v", 1}});
    }
    return top;
}

/// Puts the bits of the ports on these package pins, in order.
std::vector<PlacedBit> placedOn(const Elaboration& top, const QString& packages) {
    QStringList rest = packages.split(' ', Qt::SkipEmptyParts);
    QString text;
    for (const Elaboration::Port& port : top.ports)
        for (int bit = 0; bit < port.type->width && !rest.isEmpty(); ++bit)
            text += QString("set_property PACKAGE_PIN %1 [get_ports {%2}]\n")
                        .arg(rest.takeFirst(), bitName(port, bit).c_str());
    return placedBits(parseConstraints(text.toUtf8(), "top.xdc"), top);
}

/// The warnings for a top with the ports `sw` and `led[1:0]`.
QStringList warningsFor(const QByteArray& text, const QString& file) {
    const Elaboration top = topWith("in sw, out led 2");
    const std::vector<Placement> placements = parseConstraints(text, file);
    std::set<std::string> placed;
    for (const PlacedBit& bit : placedBits(placements, top))
        placed.insert(bit.bit.name);
    Problems problems;
    checkConstraints(placements, top, problems);
    checkUnplacedPorts(placed, placements, top, problems);
    QStringList warnings;
    for (const Problem& problem : problems)
        warnings << Error(problem.where, problem.text).what();
    return warnings;
}

const QByteArray cleanXdc = "set_property -dict {PACKAGE_PIN V17 IOSTANDARD LVCMOS33} [get_ports sw]\n"
                            "set_property PACKAGE_PIN U16 [get_ports {led[0]}]\n"
                            "set_property PACKAGE_PIN E19 [get_ports {led[1]}]\n"
                            "set_property IOSTANDARD LVCMOS33 [get_ports {led[*]}]\n";
const QByteArray cleanUcf = "NET \"sw\" LOC = AA10;\nNET \"led[0]\" LOC = W23;\nNET \"led<1>\" LOC = AB26;\n";

} // namespace

/// Tests how constraints are read and how a board is chosen, without compiling anything.
class WiringTest : public QObject {
    Q_OBJECT

private slots:
    void choosesTheBoard_data() {
        for (const char* column : {"part", "ports", "pins", "choice"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char* name, const QStringList& cells) {
            QTestData& data = QTest::newRow(name);
            for (const QString& cell : cells)
                data << cell;
        };
        const QString lab = "in clk, in btn, out led 2";
        row("only a part", {"xc7a35tcpg236-1", lab, "", "ask basys3"});
        row("the same FPGA in another package", {"xc7a35ticsg324-1L", lab, "", "ask arty"});
        row("a part of three boards", {"xc7a100tcsg324-1", lab, "", "ask nexys4ddr"});
        row("a package with the same pins", {"xc7k160tfbg676-2L", lab, "", "ask sword"});
        row("a package of no board", {"xc7a35tftg256-1", lab, "", "ask "});
        row("the part settles a tie", {"xc7k325tffg676-2", lab, "AC18 AA10 W23 AB26", "sword4"});
        row("a tie", {"", lab, "AC18 AA10 W23 AB26", "sword"});
        row("Arty pins that a Nexys has too", {"", lab, "E3 D9 T9 T10", "arty"});
        row("the clock of a Nexys on another board", {"", lab, "E3 P5 T9 T10", "ask "});
        row("the part of an Arty on another board", {"xc7a35tcsg324-1", lab, "P17 A8 F6 G4", "ask arty"});
        row("a part that was never set", {"xc7k70tfbv676-1", lab, "W5 U18 U16 E19", "basys3 with a warning"});
        row("a Pmod", {"", lab, "W5 U18 J1 L2", "basys3"});
        row("the early sub-board", {"", "in sw, out led 3, out beep", "AA10 AB26 W24 W23 AF24", "sword-early"});
        row("the present sub-board", {"", "in sw, out led 3, out beep", "AA10 AB26 Y25 W23 AF25", "sword"});
    }

    void choosesTheBoard() {
        QFETCH(QString, part);
        QFETCH(QString, ports);
        QFETCH(QString, pins);
        Problems problems;
        const BoardChoice chosen = chooseBoard(part.toStdString(), placedOn(topWith(ports), pins), problems);
        const QString asks = chosen.pinsFit ? "" : "ask ";
        QTEST(asks + chosen.board.id.c_str() + (problems.empty() ? "" : " with a warning"), "choice");
    }

    void warnsOfLinesThatTheVendorWouldDrop_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const char* right, const char* wrong, const char* warning) {
            QByteArray text = cleanXdc.contains(right) ? cleanXdc : cleanUcf;
            QVERIFY(text.contains(right));
            QTest::newRow(name) << text.replace(right, wrong) << warning;
        };
        row("a bit without a pin", "set_property PACKAGE_PIN E19", "# ",
            "top.v:1: 'led[1]' is on no pin, so Vivado makes no bitstream");
        row("a wrong index", "{led[1]}", "{led[2]}", "Line 3 of pins.xdc names 'led[2]'");
        row("a misspelled port", "get_ports sw", "get_ports sws", "Line 1 of pins.xdc names 'sws'");
        row("a line for no port", "sw]\n", "sw]\nset_property PACKAGE_PIN W5 [get_ports clk]\n", "");
        row("letter case", "{led[", "{LED[", "pins.xdc:2: the port is named 'led', not 'LED'");
        row("letter case for ISE", "NET \"sw", "NET \"SW", "");
        row("no standard", "{led[*]}", "{led[0]}", "pins.xdc:3: 'led[1]' has no IOSTANDARD");
        row("a standard for a bus", "{led[*]}", "led", "");
        row("a standard for a list", "{led[*]}", "{ led[0] led[1] }", "");
        row("a standard by a filter", "{led[*]}", "-filter {DIRECTION == OUT}", "");
        row("a no-break space", "PIN U16", "PIN\xC2\xA0U16", "pins.xdc:2: this line has a no-break space (U+00A0)");
        row("a wide space in GBK", "PIN U16", "PIN\xA1\xA1U16",
            "pins.xdc:2: this line has an invisible character (U+3000)");
        row("a wide semicolon", "W23;", "W23；", "pins.ucf:2: this line has a full-width character (U+FF1B)");
        row("a comment after a command", "sw]", "sw] # left", "pins.xdc:1: this line has a comment right after");
        row("a comment after a semicolon", "sw]", "sw] ;# 左边\xC2\xA0", "");
        row("no space", "ports {led[0]", "ports{led[0]", "pins.xdc:2: this line has no space in front");
        row("no space before the port", "U16 [", "U16[", "pins.xdc:2: this line has no space in front");
        row("a space in a name", "{led[0]}", "{led [0]}", "pins.xdc:2: this line has a space inside the name");
        row("spaces round a name", "{led[0]}", "{ led[0] }", "");
        row("an open brace", "{led[0]}", "{led[0]", "pins.xdc:2: the brackets of this line do not pair up");
        row("a line break in braces", "V17 IO", "V17\n    IO", "");
        row("a misspelled standard", "LVCMOS33}", "LVCOMS33}", "pins.xdc:1: there is no IOSTANDARD 'LVCOMS33'");
        row("a rare standard", "LVCMOS33}", "SSTL15_T_DCI}", "");
        row("a block comment", "W23;", "W23; /* was:\nNET \"sw\" LOC = W23\n*/", "");
        row("a wildcard that looks like one", "W23;", "W23; NET \"core/*\" TIG;", "");
        row("a continued line", "PIN U16", "PIN \\\r\n  U16", "");
        row("a statement on three lines", "LOC = W23;", "# the left one\r\n  LOC = W23\r\n  | IOSTANDARD = LVCMOS33;",
            "");
        row("no semicolon", "W23;", "W23", "pins.ucf:2: this line has no semicolon");
    }

    void warnsOfLinesThatTheVendorWouldDrop() {
        QFETCH(QByteArray, text);
        QFETCH(QString, warning);
        const QStringList warnings = warningsFor(text, text.startsWith("NET") ? "pins.ucf" : "pins.xdc");
        QVERIFY2(warnings.size() == (warning.isEmpty() ? 0 : 1) && warnings.join("").contains(warning),
                 qPrintable(warnings.join('\n')));
    }

    void aMisspelledCommandIsNamed() {
        const QStringList warnings =
            warningsFor(QByteArray(cleanXdc).replace("PACKAGE_PIN U16", "PACKAGE_PN U16"), "pins.xdc");
        QVERIFY(warnings.value(0).startsWith("pins.xdc:2: this line places no port"));
    }

    void aBadLineIsAnErrorOnlyOnceItsFileIsUsed() {
        const QByteArray bad = "\nset_property PACKAGE_PIN W5 $clock\n";
        QCOMPARE(parseConstraints(bad, "old.xdc").at(0).where.line, 2);
        QVERIFY_THROWS_EXCEPTION(Error, warningsFor(bad, "old.xdc"));
    }

    void aFileForAnotherTopIsPassedOver() {
        const Elaboration top = topWith("in sw, out led 2");
        std::vector<Placement> placements = parseConstraints("set_property PACKAGE_PIN W5 $clock\n"
                                                             "set_property PACKAGE_PIN V16 [get_ports a] # left\n",
                                                             "old.xdc");
        Problems problems;
        checkConstraints(placements, top, problems);
        std::ranges::copy(parseConstraints(cleanXdc, "pins.xdc"), std::back_inserter(placements));
        checkConstraints(placements, top, problems);
        QVERIFY(problems.empty());
        QVERIFY_THROWS_EXCEPTION(Error, checkConstraints(placements, topWith("in a"), problems));
    }

    void readsPullUpsInEachSpelling() {
        const Elaboration top = topWith("in sw, out led 2");
        const auto pulledUp = [&](const QByteArray& text, const char* file) {
            QString bits;
            for (const PlacedBit& bit : placedBits(parseConstraints(text, file), top))
                bits += bit.isPulledUp ? '1' : '0';
            return bits;
        };
        QCOMPARE(pulledUp(cleanXdc + "set_property PULLUP true [get_ports sw]", "a.xdc"), "100");
        QCOMPARE(pulledUp(cleanXdc + "set_property PULLUP FALSE [get_ports sw]", "a.xdc"), "000");
        QCOMPARE(pulledUp(cleanXdc + "set_property PULLTYPE PULLUP [get_ports {led[*]}]", "a.xdc"), "011");
        QCOMPARE(pulledUp(cleanUcf + "NET \"led<1>\" PULLUP;", "a.ucf"), "001");
    }

    void sparePinsTakeTheBitsOfUnusedOutputs() {
        BoardSpec board = loadBoard("sword");
        std::map<std::string, std::string> ports{{"D1", "led"}, {"HS", "hs"}};
        std::vector<SparePin> spare;
        for (int index = 0; index < 60; ++index) {
            spare.push_back({"P" + std::to_string(index), "Z" + std::to_string(index)});
            ports[spare.back().name] = "bus";
        }
        connectPorts(board, ports, spare);
        // Eleven two-way pins keep their bits, and the unused outputs need one for each level.
        QVERIFY(board.pin("P48") && !board.pin("P49"));
        for (const Pin* used : board.pins())
            for (const Pin* other : board.pins())
                if (used != other && !used->port.empty() && other->direction == Pin::Direction::Output)
                    QVERIFY2(used->bit != other->bit, used->name.c_str());
        for (const PartSpec& part : board.parts)
            QVERIFY(part.area.x + part.area.width <= board.area.width &&
                    part.area.y + part.area.height <= board.area.height);
    }

    void aPlugInModuleGivesWayToOtherUsesOfItsPins() {
        BoardSpec board = loadBoard("nexys4ddr");
        connectPorts(board, {{"JD4", "jd[3]"}}, {{"JD4", "G3"}});
        QCOMPARE(board.pin("JD4")->direction, Pin::Direction::Output);
        QVERIFY(!board.pin("JD3"));
    }
};

QTEST_GUILESS_MAIN(WiringTest)
#include "WiringTest.moc"
