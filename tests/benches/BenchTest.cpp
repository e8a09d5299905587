#include "core/benches/BenchRun.h"
#include "core/benches/Skeleton.h"
#include "core/files/Files.h"
#include "core/memory/PixelDump.h"
#include "tests/support/Rig.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace swordsim;

namespace {

using Ending = BenchResult::Ending;

const QString benchFixtures = SWORDSIM_SOURCE "/tests/benches/fixtures/";

struct RanBench : BenchResult {
    explicit RanBench(BenchRequest request) {
        request.onProgress = [this](const std::vector<BenchLine>& more, SimTime) {
            lines.insert(lines.end(), more.begin(), more.end());
        };
        BenchResult::operator=(runBench(request));
    }

    QString output() const {
        QString text;
        for (const BenchLine& line : lines)
            text += QString::fromStdString(line.text) + '\n';
        return text;
    }

    QString said() const {
        QString text;
        for (const Problem& problem : problems)
            text += Error(problem.where, problem.text).what() + QString('\n');
        return text;
    }

    /// Each change as its time in nanoseconds and its value.
    QString changesOf(const std::string& path) const {
        const RecordingPtr recording = readWaves(waves);
        const Recording::Variable* variable = recording->find(path);
        if (!variable)
            return "no such signal";
        const RecordedWave& wave = recording->waves[variable->wave];
        QStringList changes;
        for (std::size_t index = 0; index < wave.trace().size(); ++index) {
            const Sample sample = wave.trace()[index];
            changes << QString("%1:%2")
                           .arg(seconds(sample.time) * 1e9)
                           .arg(wave.text(sample.value, Radix::Hex, false).c_str());
        }
        return changes.join(' ');
    }

    std::vector<BenchLine> lines;
};

/// A folder for a design, and beside it one for the user's other files.
class BenchFolder {
public:
    explicit BenchFolder(const QMap<QString, QByteArray>& files) {
        for (const QString& name : files.keys()) {
            QDir().mkpath(QFileInfo(file(name)).path());
            writeFile(file(name), QByteArray(files[name]).replace("@ROOT@", root_.path().toUtf8()));
        }
    }

    QString path() const { return root_.filePath("design"); }
    QString file(const QString& name) const { return QDir::cleanPath(path() + '/' + name); }

private:
    QTemporaryDir root_;
};

RanBench runStatements(const QByteArray& statements, const BenchLimits& limits = {}) {
    const BenchFolder folder({{"tb.v", "module tb; integer i, f;\ninitial begin\n" + statements + "\nend endmodule"}});
    return RanBench({.path = folder.path(), .limits = limits});
}

} // namespace

class BenchTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useScratchCache(); }

    void printsWhatIcarusAlonePrints() {
        const QTemporaryDir folder;
        const QString program = folder.filePath("alone.vvp");
        outputOf("iverilog", {"-o", program, benchFixtures + "lab/sim/gates_tb.v"});
        const QString alone = outputOf("vvp", {program, "-none"}).remove(QRegularExpression("VCD info.*\n"));
        QVERIFY(alone.contains("a line in parts"));

        const RanBench run({.path = benchFixtures + "lab", .bench = "gates_tb"});
        QCOMPARE(run.said(), "");
        QCOMPARE(run.output().trimmed(), alone.trimmed());
        QCOMPARE(run.ending, Ending::TimeReached);
        QCOMPARE(run.end, 1ms);
        QCOMPARE(std::ranges::find(run.lines, "a line in parts", &BenchLine::text)->when, SimTime(21500));

        QCOMPARE(run.changesOf("gates_tb.y"), "0:X 2:1 12:0 14:1");
        QCOMPARE(run.changesOf("gates_tb.bus"), "0:Z 20:1");
        QCOMPARE(run.changesOf("gates_tb.wide"), "0:X 21.5:2A0000000000000005");
        QVERIFY(readWaves(run.waves)->firstWindow().to < 30ns);
    }

    void withoutATimeScaleAUnitIsOneNanosecond() {
        const RanBench whole = runStatements(R"(#7 $display("%0t", $time);)");
        QCOMPARE(whole.output(), "7\n");
        QCOMPARE(whole.lines.at(0).when, 7ns);
        QCOMPARE(runStatements("#0.25 $finish;").end, SimTime(250));
    }

    void anEndlessBenchStopsSoonerWithAFasterClock() {
        QCOMPARE(BenchTiming("module tb; always #5 c = !c; initial #1 a = 0;").usualLimit, 1ms);
        QCOMPARE(BenchTiming("module tb; initial forever begin #1 c = !c; end").usualLimit, 200us);
        QCOMPARE(BenchTiming("module tb; always #1 c = !c; initial #900_000 a = 0;").usualLimit, 2ms);
        QCOMPARE(BenchTiming("module tb; always #1 c = !c; initial $finish;").usualLimit, 100ms);
    }

    void aMissingResetIsUnknownAndDataIsFound() {
        const RanBench run({.path = benchFixtures + "lab"});
        QCOMPARE(run.bench, "counter_tb");
        QCOMPARE(run.benches.size(), 2U);
        QCOMPARE(run.output(), "count 4, square 9\n");
        QVERIFY(run.hasPassed() && run.written.isEmpty());
        QCOMPARE(run.end, 210ns);
        QCOMPARE(run.changesOf("counter_tb.dut.wrapped"), "0:X 165:1");
        QCOMPARE(run.changesOf("counter_tb.dut.table_of_squares[2]"), "0:04");
        QVERIFY(run.files.contains(benchFixtures + "lab/data/squares.mem"));

        const RecordingPtr recording = recordBench({.path = benchFixtures + "lab"});
        std::string first;
        for (const Recording::Variable* variable : recording->outermost())
            first += variable->name + ' ';
        QCOMPARE(first, "clk rst_n count wrapped ");
    }

    void parametersErrorsAndTimes() {
        const QString lab = benchFixtures + "lab";
        const RanBench failed({.path = lab, .parameters = {{"STEPS", 21}}});
        QVERIFY(!failed.hasPassed());
        QCOMPARE(failed.lines.at(1).text, "ERROR: sim/counter_tb.v:15: too many steps: 21");
        QCOMPARE(failed.lines.at(1).where, (Location{"sim/counter_tb.v", 15}));
        QCOMPARE(failed.lines.at(1).when, 220ns);
        // Each release of Icarus Verilog words this in its own way.
        const QString misspelt = RanBench({.path = lab, .parameters = {{"STEP", 21}}}).said();
        QVERIFY2(misspelt.contains("STEP") && misspelt.contains("not found"), qPrintable(misspelt));

        QCOMPARE(RanBench({.path = lab, .time = 209ns}).ending, Ending::TimeReached);
        QCOMPARE(RanBench({.path = lab, .time = 210ns}).ending, Ending::Finished);
        QVERIFY(runStatements("$display(\"ERROR: only a word\"); $stop;").hasPassed());
        const RanBench fatal = runStatements("#3 if (1) $fatal(1, \"no %0d\", 5); else $finish; $display(\"after\");");
        QCOMPARE(fatal.lines.at(0).text, "FATAL: tb.v:3: no 5");
        QVERIFY(!fatal.hasPassed() && fatal.end == 3ns && !fatal.output().contains("after"));
        QCOMPARE(runStatements("#30_000_000 $display(\"late\");").output(), "late\n");
        QVERIFY(runStatements("i = ;").said().startsWith("tb.v:3: syntax error"));
    }

    void verilogKeepsItsRulesBesideOurModels() {
        const BenchFolder folder({{"tb.v", R"(`timescale 1ns / 1ps
module tb;
  reg clk = 0, a = 0, inverse;
  wire q, fast, feedback, locked;
  integer edges = 0;
  always @* inverse = !a;
  always #5 clk = !clk;
  always @(posedge fast) edges = edges + 1;
  FDRE flop (.C(clk), .CE(1'b1), .R(1'b0), .D(inverse), .Q(q));
  MMCME2_BASE #(.CLKIN1_PERIOD(10.0), .CLKFBOUT_MULT_F(10.0), .CLKOUT0_DIVIDE_F(4.0))
      clocks (.CLKIN1(clk), .RST(1'b0), .PWRDWN(1'b0), .CLKFBIN(feedback), .CLKFBOUT(feedback), .CLKOUT0(fast), .LOCKED(locked));
  initial begin
    #1 $display("%b %b", inverse, q);
    wait (locked) #0.1 edges = 0;
    #1000 $display("%b %0d", q, edges);
    $finish;
  end
endmodule)"}});
        const RanBench run({.path = folder.path()});
        QCOMPARE(run.output(), "1 0\n1 250\n");
        QCOMPARE(run.simulator, Simulator::IcarusSystemVerilog);
    }

    void aBenchReachesOnlyItsScratchFolder_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("Verilog") << "tb.v";
        QTest::newRow("SystemVerilog") << "tb.sv";
    }
    void aBenchReachesOnlyItsScratchFolder() {
        QFETCH(const QString, name);
        const BenchFolder folder(
            {{"../private.mem", "5a"}, {"a/rom.mem", "0a"}, {"b/rom.mem", "0b"}, {"step1.txt", "11"}, {name, R"(
module tb;
  reg [7:0] m[0:0];
  reg [8*200:1] made;
  integer f;
  initial begin
    $readmemh("a/rom.mem", m); $write("%h ", m[0]);
    $readmemh("b/rom.mem", m); $write("%h ", m[0]);
    $sformat(made, "step%0d.txt", 1); $readmemh(made, m); $write("%h ", m[0]);
    made = {"@ROOT@/priv", "ate.mem"};
    $display("%0d %0d %0d", $fopen(made, "r"), $fopen("../private.mem", "r"), $fopen("link.mem", "r"));
    f = $fopen({"@ROOT@/", "out.txt"}, "w"); $fwrite(f, "kept"); $fclose(f);
    $writememh("../words.hex", m);
    $finish;
  end
endmodule)"}});
        QVERIFY(QFile::link(folder.file("../private.mem"), folder.file("link.mem")));
        const RanBench run({.path = folder.path()});
        QCOMPARE(run.output(), "0a 0b 11 0 0 0\n");
        QCOMPARE(run.written, (QStringList{"out.txt", "words.hex"}));
        QCOMPARE(readFile(run.scratch + "/out.txt"), "kept");
        QVERIFY(!QFile::exists(folder.file("../out.txt")) && !QFile::exists(folder.file("../words.hex")));
    }

    void refusesWhatCouldReachFurther() {
        for (const char* statement : {"$system(\"true\");", "$readmempath(\"..\");", "f = $fopenw(\"a\");",
                                      "f = \\$fopen (\"a\");", "#1ns$writememh(\"a\", i);", "swordsim_run.turn = 0;"}) {
            const RanBench run = runStatements(statement);
            QCOMPARE(run.ending, Ending::NotRun);
            QVERIFY2(run.said().contains(QRegularExpression(R"(^tb.v:3: .*(\$|swordsim_run))")),
                     qPrintable(run.said()));
        }
    }

    void limitsEndARun() {
        QVERIFY(runStatements("#7 forever i = 0;", {.wallTime = 1s}).said().contains("longer than the limit of 1 s"));
        const RanBench stuck = runStatements("#7 forever i = 0;", {.standstill = 1s});
        QVERIFY2(stuck.said().contains("its time stood still for 1 s"), qPrintable(stuck.said()));
        const RanBench chatty = runStatements("forever $display(\"again\");", {.output = 1 << 20});
        QVERIFY(chatty.said().contains("printed more than the limit of 1 MB") && !chatty.hasPassed());
        QCOMPARE(chatty.lines.at(0).text, "again");
        QVERIFY(runStatements("f = $fopen(\"big\"); forever $fwrite(f, \"%0100d\", 1);", {.scratchBytes = 1 << 20})
                    .said()
                    .contains("wrote more than the limit"));

        const BenchFolder huge(
            {{"tb.v", "module tb; reg [63:0] m[0:99999999]; initial m[1] = 1; initial $display(m[1]); endmodule"}});
        QVERIFY(RanBench({.path = huge.path(), .limits = {.memory = 256 << 20}}).said().contains("256 MB of memory"));

        const RanBench cut =
            runStatements("for (i = 0; i < 50000; i = i + 1) #1; $display(i); $finish;", {.waves = 10'000});
        QVERIFY(cut.hasPassed() && cut.areWavesCut && readWaves(cut.waves)->end < 10us);
        QCOMPARE(cut.output().trimmed(), "50000");

        std::stop_source user;
        const BenchFolder endless(
            {{"tb.v", "module tb; initial begin #4 $display(1); forever begin end end endmodule"}});
        const auto stopAtFirstLine = [&](const std::vector<BenchLine>& lines, SimTime) {
            if (!lines.empty())
                user.request_stop();
        };
        const BenchResult stopped =
            runBench({.path = endless.path(), .stop = user.get_token(), .onProgress = stopAtFirstLine});
        QVERIFY(stopped.ending == Ending::Stopped && stopped.end == 4ns);
    }

    void findsTheSimulationSetOfAVivadoProject() {
        const auto bench = [](const QByteArray& name) {
            return "module " + name + "; initial $display(\"%m\"); endmodule";
        };
        const BenchFolder folder({{"lab.srcs/sim_1/a.v", bench("a")},
                                  {"lab.srcs/sim_1/b.v", bench("b")},
                                  {"lab.sim/glbl.v", bench("generated")},
                                  {"later.v", bench("later")},
                                  {"lab.xpr", R"(<Project><FileSets><FileSet Name="sim_1" Type="SimulationSrcs">
<File Path="$PSRCDIR/sim_1/a.v"/><File Path="$PSRCDIR/sim_1/b.v"/>
<Config><Option Name="TopModule" Val="b"/></Config></FileSet></FileSets></Project>)"}});
        const RanBench run({.path = folder.file("lab.xpr")});
        QCOMPARE(run.output(), "b\n");
        QCOMPARE(run.benches.size(), 3U);
    }

    void aNewBenchRunsAtOnce() {
        const BenchFolder folder(
            {{"counter.v", readFile(benchFixtures + "lab/counter.v")},
             {"squares.mem", "0 1 4 9"},
             {"counter_tb.v", "// the user's own"},
             {"old.v", "module old(y, a, b, reset); parameter N = 3, M = N + 1; localparam L = M;\n"
                       "output [L:0] y; input signed [N:0] a, b; input reset; reg [L:0] y;\n"
                       "always @* y = reset ? 9 : a + b; endmodule"}});
        BenchProject project(folder.path());
        QCOMPARE(project.modules().size(), 2U);
        const ModuleEntry counter = writeBenchSkeleton(project, project.modules()[0]);
        QCOMPARE(counter.file, folder.file("counter_tb2.v"));
        QCOMPARE(readFile(folder.file("counter_tb.v")), "// the user's own");
        QVERIFY(RanBench({.path = folder.path(), .bench = counter.name})
                    .changesOf("counter_tb2.count")
                    .startsWith("0:X 5:0 25:1 35:2"));

        const RanBench old({.path = folder.path(), .bench = writeBenchSkeleton(project, project.modules()[1]).name});
        QCOMPARE(old.said(), "");
        QCOMPARE(old.changesOf("old_tb.y"), "0:09 20:00 40:01 60:02");
    }

    void verilatorRunsWhatIcarusCannotRead() {
        const RanBench run({.path = benchFixtures + "classes"});
        QCOMPARE(run.simulator, Simulator::Verilator);
        QVERIFY2(run.said().contains("Icarus Verilog cannot read this"), qPrintable(run.said()));
        QCOMPARE(run.lines.at(0).text, "12000: 42 2 34");
        QCOMPARE(run.lines.at(0).when, 12ns);
        QCOMPARE(run.errors, 2);
        QCOMPARE(run.lines.back().where, (Location{"classes_tb.sv", 19}));
        QVERIFY(run.ending == Ending::Finished && run.end == 32ns && !run.output().contains("never"));
        QCOMPARE(run.changesOf("classes_tb.value"), "0:0 5:1 10:2 15:3 20:4 25:5 30:6");
        QCOMPARE(run.written, QStringList{"frame2.txt"});
    }

    void aPixelDumpMayHaveItsColoursApart() {
        const QImage image = PixelDump("  0   0 f 8 0\n  0   1 1 x 3\n", "dump").decode({}).image;
        QCOMPARE(image.pixel(0, 0), 0xFFFF8800);
        QCOMPARE(image.pixel(1, 0), 0xFFFF00FF);
    }

    void theCommandPrintsAndFails() {
        const auto test = [](const QStringList& arguments) {
            QProcess process;
            process.start(QCoreApplication::applicationDirPath() + "/swordsim",
                          QStringList{"test", benchFixtures + "lab"} + arguments);
            process.waitForFinished(-1);
            return std::pair(process.exitCode(), process.readAllStandardOutput());
        };
        const QTemporaryDir folder;
        QCOMPARE(test({"--vcd", folder.filePath("out.vcd")}), std::pair(0, QByteArray("count 4, square 9\n")));
        QCOMPARE(readWaves(folder.filePath("out.vcd"))->end, 210ns);
        const auto [status, text] = test({"--param", "STEPS=21", "--json"});
        const QJsonObject report = QJsonDocument::fromJson(text).object();
        QCOMPARE(status, 1);
        QCOMPARE(report["errors"].toInt(), 1);
        QCOMPARE(report["output"][0]["text"].toString(), "count 5, square 9");
        QCOMPARE(test({"--time", "soon"}).first, 2);
        QCOMPARE(test({"--top", "missing"}).first, 1);
    }
};

QTEST_GUILESS_MAIN(BenchTest)
#include "BenchTest.moc"
