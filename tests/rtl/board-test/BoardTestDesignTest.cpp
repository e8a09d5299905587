#include "tests/support/Rig.h"

#include <QTest>
#include <bitset>

using namespace std::chrono_literals;
using namespace swordsim;

class BoardTestDesignTest : public QObject {
    Q_OBJECT

private slots:
    void eachSwitchLightsItsLamps() {
        Rig rig("board-test");
        unsigned word = 0;
        for (int i = 0; i < 16; ++i) {
            rig.act("set SW" + std::to_string(i) + " 1");
            word |= 1U << i;
            rig.run(50ms);
            QCOMPARE(rig.leds("main"), std::bitset<16>(word).to_string());
            QCOMPARE(rig.leds("sub"), std::bitset<8>(word).to_string());
            QCOMPARE(rig.digits("main"), QString::asprintf("%04X.00.00", word).toStdString());
            QCOMPARE(rig.runFrame().rgb444(64 + 20 * (15 - i) + 8, 346), 0xFC2);
        }
    }

    void eachKeyPlaysItsNote() {
        Rig rig("board-test");
        const int majorScale[] = {0, 2, 4, 5, 7, 9, 11};
        for (int key = 0; key < 20; ++key) {
            const int row = key / 4;
            const int column = key % 4;
            const std::string name = "X" + std::to_string(row) + "Y" + std::to_string(column);
            const std::size_t first = rig.buzzer().size();
            rig.act("press " + name);
            rig.run(45ms);
            QCOMPARE(rig.runFrame().rgb444(448 + 32 * column + 18, 336 + 24 * row + 10), 0xFC2);
            QCOMPARE(rig.digits("sub"), QString::asprintf("%d%d.%02d", row, column, key + 1).toStdString());
            const int semitonesAboveA4 = key / 7 * 12 + majorScale[key % 7] - 9;
            const double hz = 5 / seconds(rig.buzzer().at(first + 10) - rig.buzzer().at(first));
            QVERIFY(std::abs(hz - 440 * std::exp2(semitonesAboveA4 / 12.0)) < 1.5);
            rig.act("release " + name);
            rig.run(25ms);
        }
        const std::size_t edges = rig.buzzer().size();
        rig.run(20ms);
        QCOMPARE(rig.buzzer().size(), edges);
    }

    void bytesAreShownAndEchoed() {
        Rig rig("board-test");
        rig.act("keydown A");
        rig.act("uart 00 FF 55 A3");
        rig.run(50ms);
        QCOMPARE(rig.digits("main"), "0000.1C.A3");
        std::vector<int> echoed;
        for (const SerialByte& byte : rig.simulation().boardView().uart) {
            if (!byte.toDesign)
                echoed.push_back(byte.value);
        }
        QCOMPARE(echoed, (std::vector{0x00, 0xFF, 0x55, 0xA3}));
    }

    void resetLightsEveryLampAndClears() {
        Rig rig("board-test");
        rig.act("uart 42");
        rig.run(5ms);
        rig.act("press RSTN");
        rig.run(50ms);
        QCOMPARE(rig.digits("main"), "8.8.8.8.8.8.8.8.");
        QCOMPARE(rig.digits("sub"), "8.8.8.8.");
        QCOMPARE(rig.leds("main") + rig.leds("sub"), std::string(24, '1'));
        rig.act("release RSTN");
        rig.run(50ms);
        QCOMPARE(rig.digits("main"), "0000.00.00");
    }

    void pictureHasBorderBarsAndRamps() {
        Rig rig("board-test");
        const Frame& frame = rig.runFrame();
        for (const auto& [x, y] : {std::pair(0, 100), std::pair(639, 100), std::pair(100, 0), std::pair(100, 479)}) {
            QCOMPARE(frame.rgb444(x, y), 0xFFF);
            QCOMPARE(frame.rgb444(std::clamp(x, 1, 638), std::clamp(y, 1, 478)), 0x123);
        }
        const int bars[] = {0xFFF, 0xFF0, 0x0FF, 0x0F0, 0xF0F, 0xF00, 0x00F, 0x000};
        const int ramps[] = {0x100, 0x010, 0x001, 0x111};
        for (int u = 0; u < 512; ++u) {
            QCOMPARE(frame.rgb444(64 + u, 100), bars[u / 64]);
            for (int i = 0; i < 4; ++i)
                QCOMPARE(frame.rgb444(64 + u, 170 + 32 * i), u / 32 * ramps[i]);
        }
    }
};

QTEST_GUILESS_MAIN(BoardTestDesignTest)
#include "BoardTestDesignTest.moc"
