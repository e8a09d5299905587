#include "core/benches/BenchRun.h"
#include "core/capture/VcdWriter.h"
#include "tests/support/Rig.h"

#include <QTemporaryFile>
#include <QTest>

#include <random>

using namespace swordsim;

namespace {

QString textAt(const Recording& recording, const std::string& path, SimTime time, Radix radix = Radix::Natural) {
    const Recording::Variable* variable = recording.find(path);
    if (!variable)
        return "no such signal";
    const RecordedWave& wave = recording.waves[variable->wave];
    const bool isSigned = variable->kind == Recording::Variable::Kind::Integer;
    return wave.text(wave.trace().valueAt(time).value_or(0), radix, isSigned).c_str();
}

} // namespace

class VcdReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatOtherToolsWrite() {
        const Recording recording =
            readVcd("\xEF\xBB\xBF$version a tool $end\r\n$timescale\r\n 100 fs\r\n$end\r\n"
                    "$scope module tb $end $var wire 12 ! bus[11:0] $end $var reg 1 a1 q [3] $end\n"
                    "$var real 64 # level $end $var integer 32 $ count $end $var event 1 e done $end\n"
                    "$scope module dut $end $var wire 12 ! same [11:0] $end $var reg 1 ? late $end\n"
                    "$upscope $end $upscope $end $enddefinitions $end\n"
                    "#100 $dumpvars bZ ! Ua1 r0.25 # b11111111111111111111111111111110 $ $end\n"
                    "#200 $comment #5 $end bx10 ! Ha1 1e\n"
                    "#300 b0z0000zzzz ! 1? 1e\n"
                    "#400 b101 !\n#500 b1",
                    "other.vcd");
        QVERIFY(recording.begin == SimTime(10) && recording.end == SimTime(50));
        QCOMPARE(textAt(recording, "tb.bus", SimTime(10)), "Z");
        QCOMPARE(textAt(recording, "tb.dut.same", SimTime(20), Radix::Binary), "XXXXXXXXXX10");
        QCOMPARE(textAt(recording, "tb.bus", SimTime(30)), "X0Z");
        QCOMPARE(textAt(recording, "tb.bus", SimTime(50)), "5");
        QCOMPARE(textAt(recording, "tb.q[3]", SimTime(19)) + textAt(recording, "tb.q[3]", SimTime(20)), "X1");
        QCOMPARE(textAt(recording, "tb.dut.late", SimTime(29)) + textAt(recording, "tb.dut.late", SimTime(30)), "X1");
        QCOMPARE(textAt(recording, "tb.level", SimTime(40)), "0.25");
        QCOMPARE(textAt(recording, "tb.count", SimTime(40)), "-2");
        QCOMPARE(textAt(recording, "tb.done", SimTime(30)), "2");
        QCOMPARE(recording.outermost().size(), 5U);
    }

    void readsBackWhatWeWrite() {
        std::mt19937_64 random(12);
        const std::vector<VcdSignal> variables{{"bit", 1}, {"byte", 8}, {"word", 64}};
        std::vector<Trace> traces(variables.size());
        for (std::size_t index = 0; index < traces.size(); ++index) {
            for (SimTime time{}; time < 1us; time += SimTime(1 + random() % 500))
                traces[index].append(time, static_cast<std::int64_t>(random() >> (64 - variables[index].width)));
            traces[index].extendTo(1us);
        }
        std::string text;
        VcdWriter writer([&](std::string_view more) { text += more; }, "top", variables);
        writer.add(traces);
        writer.finish();

        const Recording recording = readVcd(text, "ours.vcd");
        for (std::size_t index = 0; index < traces.size(); ++index) {
            QCOMPARE(recording.waves[index].trace().size(), traces[index].size());
            for (std::size_t at = 0; at < traces[index].size(); ++at) {
                const Sample sample = traces[index][at];
                QCOMPARE(textAt(recording, "top." + variables[index].name, sample.time),
                         QString::number(static_cast<quint64>(sample.value)));
            }
        }
    }

    void namesTheLineOfAFault() {
        const auto errorIn = [](const std::string& text) { return errorOf([&] { readVcd(text, "f.vcd"); }); };
        const std::string header = "$var wire 2 ! a $end\n$enddefinitions $end\n";
        QVERIFY(errorIn("\nmodule a;\n").startsWith("f.vcd:2: this is not a VCD file"));
        QVERIFY(errorIn("").contains("ends before $enddefinitions"));
        QVERIFY(errorIn("$timescale 1 day $end").startsWith("f.vcd:1: '1day' is not a time scale"));
        QVERIFY(errorIn("$var wire 9999999 ! a $end").contains("is not a width"));
        QVERIFY(errorIn(header + "#5\n#4\n").startsWith("f.vcd:4: this time is earlier"));
        QVERIFY(errorIn(header + "#999999999999999999\n").startsWith("f.vcd:3: this time is past the limit"));
        QVERIFY(errorIn(header + "1?\n").startsWith("f.vcd:3: no $var has the code '?'"));
        QVERIFY(errorIn(header + "b12 !\n").startsWith("f.vcd:3: '12' is not a value"));

        QTemporaryFile large;
        QVERIFY(large.open() && large.resize(largestVcd + 1));
        QVERIFY(errorOf([&] { readWaves(large.fileName()); }).contains("limit"));
    }
};

QTEST_GUILESS_MAIN(VcdReaderTest)
#include "VcdReaderTest.moc"
