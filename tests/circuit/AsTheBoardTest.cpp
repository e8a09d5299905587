#include "core/files/Files.h"
#include "core/project/Open.h"
#include "tests/support/Rig.h"

#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace swordsim;

namespace {

const QString fixtures = SWORDSIM_SOURCE "/tests/circuit/fixtures/";
const QStringList sloppyOutputs{"listed", "shifted", "mixed",  "trail",   "flags",
                                "slots",  "held",    "chosen", "divided", "bits"};

/// The lowest 12 bits are the switches, and the next is the button. One of them changes at each step.
std::vector<unsigned> sloppyInputs() {
    std::mt19937 random(1);
    std::vector<unsigned> inputs{0};
    while (inputs.size() < 3000)
        inputs.push_back(inputs.back() ^ 1U << std::min<unsigned>(random() % 18, 12));
    return inputs;
}

QByteArray benchFor(const std::vector<unsigned>& inputs) {
    const QString show = QString("#1 $display(\"%1\", dut.%2);\n")
                             .arg(sloppyOutputs.join("=%0d ") + "=%0d", sloppyOutputs.join(", dut."));
    QString text = "module bench;\nreg [12:0] in;\nsloppy dut(.step(in[12]), .sw(in[11:0]));\ninitial begin\n";
    for (const unsigned input : inputs)
        text += "#1 in = " + QString::number(input) + ";\n" + show;
    return text.toLatin1() + "end\nendmodule\n";
}

} // namespace

/// Where a simulator and a board differ, the board is right. It is run under each Verilator that we know.
class AsTheBoardTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        useScratchCache();
        startup_ = openDesign({fixtures + "startup"});
        QVERIFY(startup_.design);
        managers_ = buildForTest(fixtures + "managers", "managers");
    }

    void sloppyVerilogDoesWhatItsNetlistDoes() {
        const QString yosys = qEnvironmentVariable("YOSYS");
        if (yosys.isEmpty())
            QSKIP("SWORDSIM_YOSYS is not set");
        const QTemporaryDir scratch;
        const QString netlist = scratch.filePath("netlist.v");
        const QString bench = scratch.filePath("bench.v");
        const QString program = scratch.filePath("bench");
        const std::vector<unsigned> inputs = sloppyInputs();
        writeFile(bench, benchFor(inputs));
        const QString steps = "read_slang %1/first_free.sv %1/sloppy.v; synth -flatten -top sloppy; "
                              "write_verilog -noattr %2";
        QCOMPARE(outputOf(yosys, {"-q", "-p", steps.arg(fixtures + "sloppy", netlist)}), "");
        QCOMPARE(outputOf("iverilog", {"-g2012", "-o", program, bench, netlist}), "");
        const QStringList expected = outputOf("vvp", {program}).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(expected.size(), std::ssize(inputs));

        Rig rig(buildForTest(fixtures + "sloppy", "sloppy"));
        for (std::size_t step = 0; step < inputs.size(); ++step) {
            for (int lever = 0; lever < 12; ++lever)
                rig.act(QString("set SW%1 %2").arg(lever).arg(inputs[step] >> lever & 1));
            rig.act((inputs[step] >> 12) != 0 ? "press BTNC" : "release BTNC");
            rig.run(2us);
            QStringList ours;
            for (const QString& name : sloppyOutputs)
                ours.append(name + '=' + QString::number(rig.read(name.toStdString())));
            QCOMPARE(ours.join(' '), expected[step]);
        }
    }

    void aRegisterStartsAtItsInitialValueOrElseAtThatOfItsReset() {
        Rig rig(startup_.design);
        rig.run(1ms);
        QCOMPARE(rig.read("ring"), 0x40);
        QCOMPARE(rig.read("level"), 0xC3);
        QCOMPARE(rig.read("given"), 0x11);
        QCOMPARE(rig.read("plain"), 0);
    }

    void aLineThatRestsHighHasNoEdgeAtPowerOn() {
        Rig rig(startup_.design);
        rig.run(1ms);
        QCOMPARE(rig.read("releases + pulses"), 0);
        rig.act("press BTNC");
        rig.run(1ms);
        rig.act("release BTNC");
        QCOMPARE(rig.read("releases"), 1);
    }

    void aRegisterThatIsWrittenAfterItsResetHasNoReset() {
        Rig rig(startup_.design);
        rig.run(1us);
        rig.act("press BTNC");
        rig.run(1us);
        QCOMPARE(rig.read("cleared"), 0);
        QCOMPARE(rig.read("drops"), 0);
        QCOMPARE(rig.read("lone_drops"), 0);
    }

    void aWritePastTheEndOfAnArrayDoesNothing() {
        Rig rig(startup_.design);
        rig.run(1us);
        rig.act("set SW0 1");
        QCOMPARE(rig.read("trail[0] * 1000 + trail[1] * 100 + trail[2] * 10 + trail[3]"), 5567);
    }

    void lookingAtAWireChangesNoRegister() {
        Rig rig(startup_.design);
        rig.run(10us);
        QCOMPARE(rig.read("next"), 1001);
        QCOMPARE(rig.read("Vcount"), 1000);
    }

    void twoDriversGetAMessage() {
        const auto isIt = [](const Problem& it) { return it.text.find("'twice'") != std::string::npos; };
        const auto problem = std::ranges::find_if(startup_.findings.problems, isIt);
        QVERIFY(problem != startup_.findings.problems.end());
        QVERIFY2(problem->where.text().ends_with("startup.v:23"), problem->where.text().c_str());
    }

    void aClockManagerKeepsPhaseAndDuty() {
        Rig rig(managers_);
        rig.run(100us);
        QCOMPARE(rig.read("lag"), 0);
        QCOMPARE(rig.read("early_at_late"), 1);
        QCOMPARE(rig.read("narrow_at_late"), 0);
        const std::int64_t before = rig.read("count");
        rig.run(1ms);
        QCOMPARE(rig.read("count") - before, 20'000);
    }

    void aClockManagerRunsBeforeItLocksAndStopsInReset() {
        Rig rig(managers_);
        QCOMPARE(rig.read("locked"), 0);
        rig.run(100us);
        QCOMPARE(rig.read("locked"), 1);
        QVERIFY(rig.read("unlocked_cycles") >= 8);
        rig.act("press BTNC");
        QCOMPARE(rig.read("locked"), 0);
        QVERIFY(!rig.runUntilChange("count", 1ms));
        rig.act("release BTNC");
        QVERIFY(rig.runUntilChange("locked", 100us));
    }

    void aClockManagerFollowsItsInput() {
        Rig rig(managers_);
        QVERIFY(!rig.runUntilChange("scaled_count + locked2", 1ms));
        rig.act("set SW0 1");
        QVERIFY(rig.runUntilChange("locked2", 1ms));
        const std::int64_t before = rig.read("scaled_count");
        rig.run(1ms);
        QCOMPARE(rig.read("scaled_count") - before, 5'000);
        rig.act("set SW0 0");
        QVERIFY(rig.runUntilChange("locked2", 101us));
        rig.run(1us);
        QVERIFY(!rig.runUntilChange("scaled_count", 1ms));
    }

private:
    Opened startup_;
    DesignPtr managers_;
};

QTEST_GUILESS_MAIN(AsTheBoardTest)
#include "AsTheBoardTest.moc"
