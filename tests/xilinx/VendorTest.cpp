#include "core/project/Open.h"
#include "tests/support/Rig.h"

#include <QTest>

using namespace swordsim;

namespace {

/// The inputs that fixtures/vivado gives its cores at pixel x.
struct Stimulus {
    explicit Stimulus(int x)
        : x(x), a((x * 5 + x / 32) % 16), b(x / 3 % 16), d(x * 2731 & 0xFFFF), enable(x % 7 != 3), write(x % 5 < 2),
          clear(x % 97 == 50) {}

    int x, a, b, d;
    bool enable, write, clear;
};

/// What each of its rows must show, by the rules of the product guides.
class ExpectedCores {
public:
    std::array<int, 14> outputs(const Stimulus& in) const {
        return {slow_[1],      fast_,
                writeFirst_,   readFirst_,
                noChange_[2],  narrow_,
                dualOut_[0],   dualOut_[1],
                ramp(in.a, 7), lut_[in.b],
                lutOut_,       count_ | int(count_ == 10) << 5,
                title_[1],     0x800 + 16 * in.a};
    }

    void clock(const Stimulus& in) {
        const int word = in.d & 0xFFF;
        if (in.enable) {
            slow_ = {in.a < 12 ? ramp(in.a, 0xABC) : 0, slow_[0]};
            writeFirst_ = in.write ? word : ram_[in.a];
            readFirst_ = in.clear ? 0x5A5 : ram_[in.a];
            noChange_ = {in.write ? noChange_[0] : ram_[in.a], noChange_[0], noChange_[1]};
            if (in.write)
                ram_[in.a] = word;
        }
        fast_ = 0x101 * in.a;
        title_ = {0xF00 + in.a, title_[0]};

        narrow_ = wide_[in.x % 64 / 4] >> in.x % 4 * 4 & 15;
        const int lanes = (in.write ? 0xFF00 : 0) | (in.enable ? 0xFF : 0);
        wide_[in.a] = (wide_[in.a] & ~lanes) | (in.d & lanes);

        const bool writesB = !in.write && !in.enable;
        dualOut_ = {dual_[in.a], writesB ? in.d >> 4 : dual_[in.b]};
        if (in.write || writesB)
            dual_[in.write ? in.a : in.b] = in.write ? word : in.d >> 4;

        lutOut_ = lut_[in.a];
        if (in.write)
            lut_[in.a] = word;
        count_ = in.clear ? 0 : in.enable ? (count_ + 1) % 20 : count_;
    }

private:
    static int ramp(int address, int fill) { return address < 10 ? 100 + 300 * address : fill; }

    std::array<int, 16> ram_{}, wide_{}, dual_{}, lut_{};
    std::array<int, 3> noChange_{};
    std::array<int, 2> slow_{}, title_{}, dualOut_{};
    int fast_ = 0, writeFirst_ = 0, readFirst_ = 0, narrow_ = 0, lutOut_ = 0, count_ = 0;
};

Opened openFixture(const QString& path, const Choices& choices = {}) {
    return openDesign({.path = SWORDSIM_SOURCE "/tests/xilinx/fixtures/" + path, .choices = choices});
}

QByteArray problemsOf(const Opened& opened) {
    std::string text;
    for (const Problem& problem : opened.findings.problems)
        text += problem.where.text() + ": " + problem.text + "\n";
    return text.c_str();
}

/// How often a counter's clock rises in a millisecond, to the nearest ten.
qint64 kilohertzOf(Rig& rig, const std::string& counter) {
    const std::int64_t before = rig.read(counter);
    rig.run(1ms);
    return (rig.read(counter) - before + 5) / 10 * 10;
}

} // namespace

class VendorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useScratchCache(); }

    void asksForContentsThatItCannotTell() {
        const Opened opened = openFixture("vivado/cores.xpr");
        QVERIFY(!opened.design);
        QVERIFY2(opened.findings.openMemories.size() == 1, problemsOf(opened));
        QCOMPARE(opened.findings.openMemories[0].module, "sky");
        QCOMPARE(opened.findings.openMemories[0].width, 12);
        QCOMPARE(opened.findings.openMemories[0].candidates, (QStringList{"图 片/day.coe", "图 片/night.coe"}));
    }

    void vivadoCoresFollowTheirGuides() {
        const Opened opened = openFixture("vivado/cores.xpr", {.memories = {{"sky", "图 片/night.coe"}}});
        QVERIFY2(opened.design, problemsOf(opened));
        Rig rig(opened.design);
        rig.runFrame();
        const Frame& frame = rig.runFrame();
        QCOMPARE(frame.width, 640);
        ExpectedCores expected;
        for (int x = 0; x < 2 * 800; ++x)
            expected.clock(Stimulus(x % 800));
        for (int x = 0; x < 640; ++x) {
            const std::array rows = expected.outputs(Stimulus(x));
            for (int row = 0; row < std::ssize(rows); ++row)
                QVERIFY2(frame.rgb444(x, 32 + row) == rows[row],
                         qPrintable(QString::asprintf("core %d gives %03x at x = %d, not %03x", row,
                                                      frame.rgb444(x, 32 + row), x, rows[row])));
            expected.clock(Stimulus(x));
        }

        QCOMPARE(qRound(rig.monitor().hsHz), 31250);
        QCOMPARE(kilohertzOf(rig, "other_ticks"), 40'000);
        QCOMPARE(rig.leds("sub"), "00000001");
        rig.act("press RSTN");
        rig.run(40ms);
        QCOMPARE(rig.leds("sub"), "00000000");
    }

    void netlistsPackagedCoresAndPrimitivesDoWhatPlainVerilogDoes() {
        const Opened opened = openFixture("lab/lab.xpr");
        QVERIFY2(opened.design, problemsOf(opened));
        for (const Problem& problem : opened.findings.problems)
            QVERIFY2(problem.severity != Problem::Severity::Warning, problem.text.c_str());
        QCOMPARE(opened.findings.outside.size(), 2);
        Rig rig(opened.design);
        rig.run(100us);
        int comparisons = 0;
        for (const ModuleInstance& instance : opened.design->catalog().instances()) {
            if (instance.module != "same")
                continue;
            ++comparisons;
            QVERIFY2(rig.read(instance.path + ".differences") == 0, instance.path.c_str());
            QVERIFY2(rig.read(instance.path + ".changes") > 100, instance.path.c_str());
        }
        QCOMPARE(comparisons, 22);

        // The project's generic.
        rig.run(30ms);
        QCOMPARE(rig.leds("main"), "0000000000001010");
    }

    void iseProjectRunsOnStandInsAndPrimitives() {
        const Opened opened = openFixture("ise/course.xise");
        QVERIFY2(opened.design, problemsOf(opened));
        QStringList standIns;
        for (const Findings::Core& core : opened.findings.cores)
            if (core.isStandIn)
                standIns.append(core.module.c_str());
        standIns.sort();
        QCOMPARE(standIns, (QStringList{"LEDP2S", "LED_P2S", "SAnti_jitter", "SSeg7_Dev", "Seg7_Dev"}));

        Rig rig(opened.design);
        QCOMPARE(kilohertzOf(rig, "made_ticks"), 65'000);
        QCOMPARE(kilohertzOf(rig, "dcm_ticks"), 8'000);
        QCOMPARE(kilohertzOf(rig, "pll_ticks"), 12'000);
        QCOMPARE(kilohertzOf(rig, "looped_ticks"), 5'000);
        QCOMPARE(kilohertzOf(rig, "gated_ticks"), 0);
        rig.act("set SW8 1");
        const std::int64_t before = rig.read("gated_ticks");
        rig.run(1ms);
        QVERIFY(std::abs(rig.read("gated_ticks") - before - 10'075) <= 1);

        rig.run(35ms);
        QCOMPARE(rig.digits("main"), " 12A.BC00");
        QCOMPARE(rig.digits("sub"), "789.E");
        QCOMPARE(rig.leds("main"), "0000011000000101");
        QCOMPARE(rig.leds("sub"), "00101100");
        QCOMPARE(rig.read("u_receiver.word"), 0x1234);
        QCOMPARE(rig.read("key_ready"), 0);

        for (const char* action : {"set SW1 1", "set SW4 1", "press X0Y3", "press RSTN"})
            rig.act(action);
        rig.run(40ms);
        QCOMPARE(rig.digits("main"), " 12A.BC12");
        QCOMPARE(rig.digits("sub"), "3456");
        QCOMPARE(rig.leds("main"), "1000111000000101");
        QCOMPARE(rig.leds("sub"), "00011010");

        // A rising in[0] now clocks a 1 into the FDCE, and in[2] resets the FDRE.
        for (const char* action : {"set SW4 0", "set SW5 1", "set SW6 1", "set SW4 1"}) {
            rig.act(action);
            rig.run(10us);
        }
        rig.run(35ms);
        QCOMPARE(rig.leds("sub"), "11001011");

        // A key's code is four times its row, plus its column. It is ready until it has been read.
        for (const char* action : {"release X0Y3", "release RSTN", "set SW9 1"})
            rig.act(action);
        rig.run(2ms);
        QCOMPARE(rig.read("key_ready"), 0);
        rig.act("set SW9 0");
        rig.act("press X3Y1");
        rig.run(2ms);
        QCOMPARE(rig.read("key_ready"), 1);
        QCOMPARE(rig.read("key"), 13);
    }
};

QTEST_GUILESS_MAIN(VendorTest)
#include "VendorTest.moc"
