#include "tests/rtl/dino/DinoRig.h"

#include <QTest>
#include <bit>

using namespace std::chrono_literals;
using namespace swordsim;
using namespace swordsim::dino;

namespace {

std::string state(Rig& rig) {
    return rig.text("game.control.state_q");
}

constexpr unsigned ps2Frame(unsigned byte) {
    return byte << 1 | (std::popcount(byte) % 2 == 0) << 9 | 1 << 10;
}

void sendBits(Rig& rig, unsigned frame, int count, SimTime halfPeriod = 40us) {
    for (int bit = 0; bit < count; ++bit) {
        rig.act(frame >> bit & 1 ? "force PS2_DATA 1" : "force PS2_DATA 0");
        rig.run(halfPeriod / 2);
        rig.act("force PS2_CLK 0");
        rig.run(halfPeriod);
        rig.act("force PS2_CLK 1");
        rig.run(halfPeriod / 2);
    }
    rig.act("force PS2_DATA 1");
    rig.run(1ms);
}

/// Runs of equal times between the buzzer's edges, as "count x hertz".
QStringList halfPeriods(const std::vector<SimTime>& edges) {
    QStringList runs;
    for (std::size_t first = 1, end = 1; first < edges.size(); first = end) {
        const SimTime length = edges[first] - edges[first - 1];
        while (end < edges.size() && std::chrono::abs(edges[end] - edges[end - 1] - length) <= 2us)
            ++end;
        const double hz = 0.5 * static_cast<double>(end - first) / seconds(edges[end - 1] - edges[first - 1]);
        runs << QString("%1 x %2").arg(end - first).arg(qRound(hz));
    }
    return runs;
}

std::vector<std::int64_t> jumpPath(Rig& rig) {
    std::vector<std::int64_t> path;
    tap(rig, "Space");
    for (int tick = 0; tick < 31; ++tick) {
        rig.runUntilChange("game.runner.beat_q", 30ms);
        path.push_back(rig.read("dino_y"));
    }
    return path;
}

} // namespace

class DinoControlsTest : public QObject {
    Q_OBJECT

private slots:
    void damagedFramesAreIgnored_data() {
        QTest::addColumn<unsigned>("frame");
        QTest::addColumn<int>("bits");
        QTest::newRow("parity") << (ps2Frame(0x29) ^ 1 << 9) << 11;
        QTest::newRow("start bit") << (ps2Frame(0x29) | 1) << 11;
        QTest::newRow("stop bit") << (ps2Frame(0x29) ^ 1 << 10) << 11;
        QTest::newRow("broken off") << ps2Frame(0x29) << 6;
        QTest::newRow("self-test passed") << ps2Frame(0xAA) << 11;
        QTest::newRow("prefix") << ps2Frame(0xE0) << 11;
    }

    void damagedFramesAreIgnored() {
        QFETCH(unsigned, frame);
        QFETCH(int, bits);
        for (const auto halfPeriod : {30us, 50us}) {
            Rig rig("dino");
            sendBits(rig, frame, bits, halfPeriod);
            QCOMPARE(state(rig), "FROZEN");
            sendBits(rig, ps2Frame(0x29), 11, halfPeriod);
            QCOMPARE(state(rig), "RUN");
            QCOMPARE(rig.read("key"), 0x29);
        }
    }

    void aTapBetweenTwoTicksJumpsOnce() {
        Rig rig("dino");
        start(rig);
        rig.run(22ms);
        tap(rig, "Space");
        QCOMPARE(rig.read("key"), 0);
        QCOMPARE(rig.read("dino_y"), groundY);
        QVERIFY(rig.runUntilChange("game.runner.jumping_q", 21ms));
        const SimTime takeOff = rig.now();
        rig.run(320ms);
        QCOMPARE(rig.read("dino_y"), groundY - 120);
        QVERIFY(rig.runUntilChange("game.runner.jumping_q", 1s));
        QVERIFY(std::abs(30 / seconds(rig.now() - takeOff) - 47.7) < 0.01);
        rig.run(50ms);
        QCOMPARE(rig.read("dino_y"), groundY);
    }

    void theKeyHeldAtTheCrashMustBeReleased() {
        Rig rig("dino");
        rig.act("keydown A");
        rig.run(70ms);
        crash(rig);
        rig.run(700ms); // the keyboard repeats
        tap(rig, "B");
        rig.run(20ms);
        QCOMPARE(state(rig), "OVER");
        QCOMPARE(rig.leds("sub"), "11001000");
        rig.act("keyup A");
        rig.run(40ms);
        QCOMPARE(state(rig), "OVER");
        QCOMPARE(rig.leds("sub"), "00011000");
        tap(rig, "B");
        rig.run(40ms);
        QCOMPARE(state(rig), "RUN");
        QCOMPARE(rig.read("score"), 0);
        QCOMPARE(rig.read("best"), 1);
        QVERIFY(obstacles(rig).empty());
    }

    void aRestartAtOnceDoesNotCrashAgain() {
        Rig rig("dino");
        start(rig);
        rig.run(10ms);
        crash(rig);
        start(rig);
        QVERIFY(!rig.runUntilChange("game.control.state_q", 50ms));
    }

    void aCrashInTheAirLeavesItThere() {
        Rig rig("dino");
        start(rig);
        tap(rig, "W");
        rig.run(25ms);
        crash(rig);
        const auto y = rig.read("dino_y");
        const auto field = obstacles(rig);
        rig.run(100ms);
        QVERIFY(y < groundY);
        QCOMPARE(rig.read("dino_y"), y);
        QCOMPARE(obstacles(rig), field);
    }

    void theCheatFloatsAndNothingHits() {
        Rig rig("dino");
        start(rig);
        rig.act("set SW0 1");
        place(rig, {7, 130});
        tap(rig, "Space");
        rig.run(300ms);
        QCOMPARE(state(rig), "RUN");
        QCOMPARE(rig.read("dino_y"), 100);
        rig.act("set SW0 0");
        rig.run(1ms);
        QCOMPARE(rig.read("dino_y"), groundY);
    }

    void ledsShowTheKeyThatCounts() {
        Rig rig("dino");
        for (const auto& [action, leds] : {std::pair("keydown Up", "01000000"), std::pair("keydown Down", "10000000"),
                                           std::pair("keyup Down", "01000000"), std::pair("keyup Up", "00000000"),
                                           std::pair("press RSTN", "00100000")}) {
            rig.act(action);
            rig.run(50ms);
            QCOMPARE(rig.leds("sub"), leds);
        }
    }

    void digitsShowBestAndScoreWhichWraps() {
        Rig rig("dino");
        rig.run(40ms);
        QCOMPARE(rig.digits("main"), "0000.0000");
        rig.write("game.score.best_q", 0x5678);
        rig.write("game.score.points.digits_q", 0x1234);
        rig.run(50ms);
        QCOMPARE(rig.digits("main"), "5678.1234");
        QCOMPARE(rig.digits("sub"), "1234");
        rig.write("game.score.points.digits_q", 0x9999);
        start(rig);
        rig.run(115ms);
        QCOMPARE(rig.digits("main"), "9999.0000");
        rig.act("press RSTN");
        rig.run(50ms);
        rig.act("release RSTN");
        rig.run(1ms);
        QCOMPARE(rig.digits("main"), "0000.0000");
        QCOMPARE(state(rig), "FROZEN");
        QCOMPARE(rig.monitor().state, MonitorStatus::State::Locked);
    }

    void cloudsDrift24PixelsASecond() {
        Rig rig("dino");
        const auto x = rig.read("game.scenery.clouds_q[1].x");
        start(rig);
        rig.run(505ms);
        QCOMPARE(rig.read("game.scenery.clouds_q[1].x"), x - 12);
    }

    // A sound's last low half has no edge at its end, so it is not counted.
    void jumpSounds() {
        Rig rig("dino");
        tap(rig, "Space");
        rig.run(100ms);
        QCOMPARE(halfPeriods(rig.buzzer()), QStringList{"37 x 514"});
    }

    void eachHundredPointsChime() {
        Rig rig("dino");
        rig.write("game.score.points.digits_q", 0x0298);
        start(rig);
        rig.run(119ms);
        QVERIFY(rig.buzzer().empty());
        rig.run(400ms);
        QCOMPARE(halfPeriods(rig.buzzer()), (QStringList{"81 x 514", "342 x 767"}));
    }

    void crashSounds() {
        Rig rig("dino");
        start(rig);
        crash(rig);
        rig.run(200ms);
        // Two silent periods of 64 Hz are as long as half a period of 16 Hz.
        QCOMPARE(halfPeriods(rig.buzzer()), (QStringList{"5 x 64", "1 x 16", "9 x 64"}));
    }

    void faultUnsignedSpeedSinksTheRunner() {
        Rig rig("dino");
        rig.act("set SW15 1");
        start(rig);
        const auto faulty = jumpPath(rig);
        QCOMPARE(faulty[0], groundY + 17);
        QCOMPARE(faulty[1], groundY + 17 + 18);
        QVERIFY(faulty.back() != groundY);
        rig.act("set SW15 0");
        rig.runUntilChange("game.runner.beat_q", 30ms);
        const auto sound = jumpPath(rig);
        QCOMPARE(*std::max_element(sound.begin(), sound.end()), groundY);
        QCOMPARE(sound.back(), groundY);
    }

    void faultHalfClockPutsTheMonitorOutOfRange() {
        Rig rig("dino");
        for (const bool up : {false, true, false}) {
            rig.act(up ? "set SW13 1" : "set SW13 0");
            rig.run(150ms);
            QCOMPARE(rig.monitor().state, up ? MonitorStatus::State::OutOfRange : MonitorStatus::State::Locked);
            QCOMPARE(qRound(rig.monitor().hsHz), up ? 15'625 : 31'250);
            QCOMPARE(qRound(rig.monitor().vsHz * 100), up ? 2976 : 5952);
        }
    }
};

QTEST_GUILESS_MAIN(DinoControlsTest)
#include "DinoControlsTest.moc"
