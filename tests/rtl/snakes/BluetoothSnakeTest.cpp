#include "tests/rtl/snakes/SnakeScreen.h"

#include <QTest>

using namespace swordsim;

/// The states, menu, serial line, LEDs and faults of snake-bluetooth.
class BluetoothSnakeTest : public QObject {
    Q_OBJECT

    /// Drives the receive pin bit by bit, so that the frame can be wrong.
    static void send(Rig& rig, int byte, bool stopBit, double baud = 9600) {
        const int frame = stopBit << 9 | byte << 1;
        for (int bit = 0; bit < 10; ++bit) {
            rig.act("force UART_RX " + std::to_string(frame >> bit & 1));
            rig.run(fromSeconds(1 / baud));
        }
        rig.act("force UART_RX free");
        rig.run(200us);
    }

    static std::string ledsOf(Rig& rig) {
        rig.run(60ms);
        return rig.leds("main");
    }

    static void faultRows() {
        QTest::addColumn<bool>("raised");
        QTest::newRow("switch down") << false;
        QTest::newRow("switch up") << true;
    }

    static bool setFault(Rig& rig, const std::string& name) {
        QFETCH(bool, raised);
        rig.act("set " + name + (raised ? " 1" : " 0"));
        return raised;
    }

private slots:
    void walksThroughItsStates() {
        SnakePlayer player(Snake::Bluetooth, Pace::Fast);
        Rig& rig = player.rig();
        QCOMPARE(ledsOf(rig), "0000000000000000");
        const Frame& title = freshFrame(rig);
        QCOMPARE(count(title, black, {0, 340, 640, 140}), 640 * 140);
        QVERIFY(count(title, green, {64, 64, 512, 192}) > 2000);
        QVERIFY(count(title, white, {96, 288, 448, 16}) > 500);
        player.tap(Way::Right);
        QCOMPARE(rig.text("state"), "IDLE");
        player.tap(Way::Down);
        rig.act("set SW0 1");
        QCOMPARE(ledsOf(rig), "1000000000000000");
        QCOMPARE(rig.text("state"), "MENU");

        player.tap(Way::Up);
        rig.act("uart 04");
        QCOMPARE(ledsOf(rig), "0100000000000100");
        QCOMPARE(rig.text("state"), "READY");
        const Frame& ready = freshFrame(rig);
        for (const int x : {15, 16, 17})
            QVERIFY(count(ready, green, {x * 20, 240, 20, 24}) > 80);

        player.tap(Way::Right);
        player.tap(Way::Up);
        rig.act("uart 03");
        QCOMPARE(ledsOf(rig), "0010000000000011");
        QCOMPARE(rig.text("direction"), "STOP");
        QVERIFY(player.cubes().front() == (Cell{17, 10}));

        rig.act("uart 04 F4");
        QCOMPARE(ledsOf(rig), "0010000111110100");
        rig.run(250ms);
        rig.act("uart 01");
        QCOMPARE(ledsOf(rig), "0011000000000001");
        QCOMPARE(rig.text("state"), "PLAY");
        QVERIFY(player.cubes().front() == (Cell{31, 10}));

        rig.act("set SW2 1");
        rig.run(1ms);
        QCOMPARE(rig.text("state"), "READY");
        QVERIFY(player.cubes() == (std::deque<Cell>{{17, 10}, {16, 10}, {15, 10}}));
    }

    void ledsShowEachDirection() {
        SnakePlayer player(Snake::Bluetooth, Pace::Real);
        player.begin(2);
        for (const auto& [way, leds] : {std::pair{Way::Up, "1000"}, {Way::Left, "0010"}, {Way::Down, "0100"}}) {
            player.steer(way);
            QCOMPARE(ledsOf(player.rig()).substr(4, 4), leds);
            player.step();
        }
    }

    void menuMovesOnePlaceAPress() {
        SnakePlayer player(Snake::Bluetooth, Pace::Real);
        const std::initializer_list<std::pair<Way, int>> presses{{Way::Down, 0},  {Way::Left, 0},  {Way::Right, 1},
                                                                 {Way::Right, 2}, {Way::Right, 2}, {Way::Left, 1},
                                                                 {Way::Left, 0}};
        for (const auto& [way, chosen] : presses) {
            player.tap(way);
            const Frame& frame = freshFrame(player.rig());
            for (int place = 0; place < 3; ++place)
                QCOMPARE(count(frame, place == chosen ? black : blue, {220 + 80 * place, 220, 40, 40}), 1600);
            QCOMPARE(count(frame, white, {0, 200, 640, 80}), 640 * 80 - 3 * 1600);
        }
        player.rig().act("press X4Y2");
        player.wait(300ms);
        QCOMPARE(player.rig().text("level"), "MEDIUM");
    }

    void ignoresOtherBytes() {
        SnakePlayer player(Snake::Bluetooth, Pace::Real);
        Rig& rig = player.rig();
        player.begin();
        for (int byte = 0; byte < 256; ++byte) {
            if (byte >= 1 && byte <= 4)
                continue;
            send(rig, byte, true);
            QCOMPARE(rig.read("last_byte"), byte);
            QCOMPARE(rig.text("direction"), "STOP");
        }
    }

    void ignoresBrokenFramesAndRecovers() {
        SnakePlayer player(Snake::Bluetooth, Pace::Real);
        Rig& rig = player.rig();
        player.begin();
        send(rig, 0x55, true);
        send(rig, 0x01, false);
        for (const SimTime low : {25us, 5000us}) { // a glitch, and a break
            rig.act("force UART_RX 0");
            rig.run(low);
            rig.act("force UART_RX free");
            rig.run(2ms);
        }
        QCOMPARE(rig.read("last_byte"), 0x55);
        QCOMPARE(rig.text("direction"), "STOP");
        send(rig, 0x01, true);
        QCOMPARE(rig.text("direction"), "UP");
    }

    void acceptsABaudRateThatIs3PercentOff() {
        SnakePlayer player(Snake::Bluetooth, Pace::Real);
        player.wait(1ms);
        for (int byte = 0x50; byte < 0x90; ++byte) {
            send(player.rig(), byte, true, byte % 2 == 0 ? 9600 * 1.03 : 9600 * 0.97);
            QCOMPARE(player.rig().read("last_byte"), byte);
        }
    }

    void faultGrowsByTwo_data() { faultRows(); }
    void faultGrowsByTwo() {
        SnakePlayer player(Snake::Bluetooth, Pace::Fast);
        const bool raised = setFault(player.rig(), "SW15");
        player.begin();
        for (int meal = 1; meal <= 10; ++meal) {
            player.feed();
            QCOMPARE(player.rig().read("length"), std::min(20, 3 + meal * (raised ? 2 : 1)));
        }
    }

    void faultDrivesTheFoodIntoTheCorner_data() { faultRows(); }
    void faultDrivesTheFoodIntoTheCorner() {
        SnakePlayer player(Snake::Bluetooth, Pace::Fast);
        const bool raised = setFault(player.rig(), "SW14");
        player.begin(2);
        int below = 0;
        while (player.agrees() && !player.model().dead() && player.model().meals() < 15 && player.food() != Cell{0, 0})
            if (player.hunt() == SnakeModel::Outcome::Ate)
                below += player.food().y > player.cubes().front().y;
        QVERIFY2(player.agrees(), player.difference());
        QCOMPARE(below == 0, raised);
        QCOMPARE(player.food() == (Cell{0, 0}), raised);
    }

    void faultDrawsGhostsAtBends_data() { faultRows(); }
    void faultDrawsGhostsAtBends() {
        SnakePlayer player(Snake::Bluetooth, Pace::Real);
        const bool raised = setFault(player.rig(), "SW13");
        player.begin(2);
        player.putFood({2, 2});
        player.steer(Way::Up);
        player.step();
        std::map<Cell, int> expected = expectedField(Snake::Bluetooth, {{17, 9}, {17, 10}, {16, 10}}, {2, 2});
        if (raised)
            expected[{16, 9}] = green;
        QVERIFY(readField(freshFrame(player.rig()), Snake::Bluetooth) == expected);
    }
};

QTEST_GUILESS_MAIN(BluetoothSnakeTest)
#include "BluetoothSnakeTest.moc"
