#include "tests/rtl/gravity/Scene.h"
#include "tests/support/Rig.h"

#include <QTest>

#include <bitset>

using namespace swordsim;
using namespace swordsim::gravity;

class GravityBoardTest : public QObject {
    Q_OBJECT

private slots:
    void stepsAt60HzAgainstAPictureOf59Hz() {
        Rig rig("gravity");
        rig.act("set SW1 1");
        QVERIFY(rig.runUntilChange("game.field.slots_q[0].x", 1s));
        const SimTime start = rig.now();
        for (int tick = 0; tick < 30; ++tick)
            QVERIFY(rig.runUntilChange("game.field.slots_q[0].x", 20ms));
        QVERIFY(std::chrono::abs(rig.now() - start - 500ms) < 250us);
        QCOMPARE(qRound(rig.monitor().hsHz), 31250);
        QCOMPARE(qRound(rig.monitor().vsHz * 100), 5952);
    }

    void showsTheScoreOnDigitsAndLeds() {
        Rig rig("gravity");
        rig.act("set SW2 1");
        rig.run(1ms);
        for (const char* score : {"0000", "0001", "0002", "0010", "0013", "1234", "5678", "9999"}) {
            rig.write("game.scoring.digits_q", std::stoi(score, nullptr, 16));
            rig.run(50ms);
            QCOMPARE(rig.digits("sub"), score);
            QCOMPARE(rig.leds("sub"), std::bitset<8>(std::stoi(score) % 4).to_string());
        }
    }

    void resetsWithRstnAndKeepsItsSync() {
        Rig rig("gravity");
        rig.act("set SW1 1");
        rig.run(500ms);
        const Obstacle first = liveScene(rig).obstacles[0];
        QVERIFY(first.active);
        rig.write("game.scoring.digits_q", 0x42);
        rig.write("game.lives.hearts_q", 0);
        rig.run(50ms);
        QCOMPARE(rig.text("mode"), "OVER");

        rig.act("press RSTN");
        rig.run(1ms);
        const std::size_t edges = rig.buzzer().size();
        rig.run(100ms);
        QCOMPARE(describe(liveScene(rig)), describe(Scene()));
        QCOMPARE(rig.buzzer().size(), edges);
        QCOMPARE(rig.digits("sub"), "0000");
        QVERIFY(rig.monitor().state == MonitorStatus::State::Locked);

        // SW1 is still up, and the LFSRs are back at their seeds: the same game begins again.
        rig.act("release RSTN");
        rig.run(500ms);
        QCOMPARE(rig.text("mode"), "PLAY");
        QVERIFY(liveScene(rig).obstacles[0] == first);
    }
};

QTEST_GUILESS_MAIN(GravityBoardTest)
#include "GravityBoardTest.moc"
