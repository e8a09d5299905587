#include "tests/rtl/snakes/SnakeScreen.h"

#include <QTest>

using namespace swordsim;

/// The states, screens and digits of snake-classic and snake-levels.
class WalledSnakesTest : public QObject {
    Q_OBJECT

    static constexpr Patch totalLine{96, 320, 448, 16};

    static bool near(SimTime time, SimTime expected) { return std::chrono::abs(time - expected) < 5ms; }

    /// Scores one apple, then runs into the top wall.
    static void crash(SnakePlayer& player) {
        player.feed();
        player.putFood({30, 20});
        player.steer(Way::Up);
        while (player.agrees() && !player.model().dead())
            player.step();
    }

    /// Whether the snake is on the screen just after and just before each half second since the crash: "-" or "S".
    static std::string blinks(SnakePlayer& player, Snake snake) {
        std::string seen;
        for (int half = 0; half < 8; ++half) {
            for (const SimTime offset : {5ms, 440ms}) {
                player.rig().run(player.lastStep() + half * 500ms + offset - player.rig().now());
                seen += readField(freshFrame(player.rig()), snake).contains(player.cubes()[1]) ? 'S' : '-';
            }
        }
        return seen;
    }

    /// The pixels of one digit of the total, 0 being the hundreds.
    static std::vector<bool> totalDigit(const Frame& frame, int place) {
        std::vector<bool> lit(256);
        for (int i = 0; i < 256; ++i)
            lit[i] = frame.rgb444(totalLine.x + 16 * (16 + place) + i % 16, totalLine.y + i / 16) == white;
        return lit;
    }

private slots:
    void anyArrowSetsOffToTheRight() {
        for (const Snake snake : {Snake::Classic, Snake::Levels}) {
            for (const Way way : allWays) {
                SnakePlayer player(snake, Pace::Fast);
                player.rig().act("set SW1 1");
                player.wait(7s);
                player.tap("X0Y0");
                QCOMPARE(player.rig().text("state"), "START");
                player.tap(way);
                QCOMPARE(player.rig().text("state"), "PLAY");
                player.wait(250ms);
                QVERIFY(player.cubes() == (std::deque<Cell>{{11, 5}, {10, 5}, {9, 5}}));
            }
        }
    }

    void everyKeyCountsAfter30MsButNotAfterAGlitch() {
        SnakePlayer player(Snake::Classic, Pace::Real);
        Rig& rig = player.rig();
        const std::string keys = "keypad.scan.settle.steady_q";
        for (int key = 0; key < 20; ++key) {
            const std::string name = "X" + std::to_string(key / 4) + "Y" + std::to_string(key % 4);
            rig.act("press " + name);
            rig.run(3ms);
            rig.act("release " + name);
            QVERIFY(!rig.runUntilChange(keys, 20ms));
            rig.act("press " + name);
            rig.run(30ms);
            QCOMPARE(rig.read(keys), 1 << key);
            rig.act("release " + name);
            rig.run(20ms);
            QCOMPARE(rig.read(keys), 0);
        }
    }

    void classicBlinksThreeTimesAndRestartsAfter4s() {
        SnakePlayer player(Snake::Classic, Pace::Real);
        Rig& rig = player.rig();
        player.begin();
        QCOMPARE(rig.digits("sub"), "0000");
        crash(player);
        QVERIFY2(player.agrees(), player.difference());
        QCOMPARE(blinks(player, Snake::Classic), "--SS--SS--SSSSSS");
        QCOMPARE(rig.digits("sub"), "0001");

        QVERIFY(rig.runUntilChange("game.control.state_q", 1s));
        QCOMPARE(rig.text("state"), "RESTART");
        QVERIFY(near(rig.now() - player.lastStep(), 4s));
        QVERIFY(rig.runUntilChange("game.control.state_q", 1ms));
        QCOMPARE(rig.text("state"), "START");
        rig.run(50ms);
        QCOMPARE(rig.digits("sub"), "0000");
    }

    void levelsWelcomesFor6sThenShowsTheMenu() {
        SnakePlayer player(Snake::Levels, Pace::Real);
        Rig& rig = player.rig();
        rig.run(100ms);
        const Frame welcome = freshFrame(rig);
        QVERIFY(count(welcome, yellow, {64, 40, 512, 192}) > 5000);
        rig.act("set SW0 1");
        QVERIFY(!rig.runUntilChange("game.control.state_q", 5900ms - rig.now()));
        QVERIFY(freshFrame(rig).pixels == welcome.pixels);
        rig.act("set SW0 0");
        QVERIFY(rig.runUntilChange("game.control.waited_q", 1s));
        QVERIFY(near(rig.now(), 6s));

        constexpr Patch mediumLine{96, 352, 448, 16};
        QCOMPARE(count(welcome, white, mediumLine), 0);
        QVERIFY(count(freshFrame(rig), white, mediumLine) > 500);
        QCOMPARE(rig.text("state"), "RESTART");
        rig.act("set SW0 1");
        rig.run(1ms);
        QCOMPARE(rig.text("state"), "START");
    }

    void levelIsTheHighestSwitchAsPlayBegins() {
        for (int switches = 1; switches < 8; ++switches) {
            SnakePlayer player(Snake::Levels, Pace::Fast);
            for (int i = 0; i < 3; ++i)
                player.rig().act("set SW" + std::to_string(i) + " " + std::to_string(switches >> i & 1));
            player.begin(switches >= 4 ? 2 : switches / 2);
            for (int i = 0; i < 3; ++i)
                player.rig().act("set SW" + std::to_string(i) + " " + std::to_string(~switches >> i & 1));
            player.feed();
            player.feed();
            QVERIFY2(player.agrees(), player.difference());
        }
    }

    void levelsBlinksFor3sAndTakesAKeyAfter4s() {
        SnakePlayer player(Snake::Levels, Pace::Real);
        Rig& rig = player.rig();
        player.begin(2);
        crash(player);
        QVERIFY2(player.agrees(), player.difference());
        QCOMPARE(blinks(player, Snake::Levels), "--SS--SS--SSSSSS");
        QCOMPARE(rig.digits("sub"), "0004");
        QVERIFY(rig.runUntilChange("game.control.waited_q", 1s));
        QVERIFY(near(rig.now() - player.lastStep(), 4s));

        const Frame& frame = freshFrame(rig);
        QVERIFY(totalDigit(frame, 0) == totalDigit(frame, 1) && totalDigit(frame, 1) != totalDigit(frame, 2));
        QCOMPARE(rig.text("state"), "DIE");
        player.tap("X2Y3");
        QCOMPARE(rig.text("state"), "RESTART");
    }

    void levelsEndsAt100Points() {
        for (int level = 0; level < 3; ++level) {
            SnakePlayer player(Snake::Levels, Pace::Fast);
            Rig& rig = player.rig();
            player.begin(level);
            while (player.agrees() && rig.text("state") == "PLAY")
                player.hunt();
            QVERIFY2(player.agrees(), player.difference());
            QCOMPARE(player.model().meals(), 100 >> level);

            const std::deque<Cell> cubes = player.cubes();
            player.wait(3900ms);
            player.tap(Way::Up);
            rig.run(50ms);
            QCOMPARE(rig.text("state"), "DIE");
            QVERIFY(player.cubes() == cubes);
            QCOMPARE(rig.digits("sub"), "0100");
            QVERIFY(count(freshFrame(rig), white, totalLine) > 500);
        }
    }
};

QTEST_GUILESS_MAIN(WalledSnakesTest)
#include "WalledSnakesTest.moc"
