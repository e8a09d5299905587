#include "tests/rtl/snakes/SnakeScreen.h"

#include <QTest>

#include <random>
#include <set>

using namespace swordsim;
using Outcome = SnakeModel::Outcome;

/// The rules that the three snakes share.
class SnakeRulesTest : public QObject {
    Q_OBJECT

    static Snake snake() {
        QFETCH_GLOBAL(Snake, game);
        return game;
    }
    static int hardest() { return snake() == Snake::Classic ? 0 : 2; }

private slots:
    void initTestCase_data() {
        QTest::addColumn<Snake>("game");
        QTest::newRow("classic") << Snake::Classic;
        QTest::newRow("levels") << Snake::Levels;
        QTest::newRow("bluetooth") << Snake::Bluetooth;
    }

    void followsTheModelInRandomPlay() {
        std::map<Outcome, int> outcomes;
        int waitingTurns = 0;
        for (int round = 0; round < 3; ++round) {
            std::mt19937 random(round);
            SnakePlayer player(snake(), Pace::Fast);
            player.begin(std::min(round, hardest()));
            for (int game = 0; game < 4 && player.agrees(); ++game) {
                // It hunts until it is long enough to bite itself; every other game then runs on into the edge.
                while (player.agrees() && !player.model().dead()) {
                    if (player.model().meals() < 3) {
                        ++outcomes[player.hunt()];
                        continue;
                    }
                    const int most = game % 2 == 0 || random() % 8 == 0 ? std::min(player.pressesInStep(), 3) : 0;
                    for (int presses = random() % (most + 1); presses > 0; --presses)
                        player.steer(allWays[random() % 4]);
                    waitingTurns += player.model().turnWaits();
                    ++outcomes[player.step()];
                }
                player.beginAgain();
            }
            QVERIFY2(player.agrees(), player.difference());
        }
        QVERIFY(outcomes[Outcome::Ate] >= 30);
        QVERIFY(outcomes[Outcome::LeftField] > 0);
        QVERIFY(outcomes[Outcome::BitItself] > 0);
        QVERIFY(waitingTurns > 0);
    }

    void growsToItsLimitAndNoFurther() {
        SnakePlayer player(snake(), Pace::Fast);
        player.begin(hardest());
        const int meals = snake() == Snake::Classic ? 100 : 22;
        std::set<int> columns;
        while (player.agrees() && !player.model().dead() && player.model().meals() < meals) {
            player.hunt();
            columns.insert(player.food().x);
        }
        QVERIFY2(player.agrees(), player.difference());
        QCOMPARE(player.model().meals(), meals);
        QCOMPARE(player.rig().read("length"), snake() == Snake::Bluetooth ? 20 : 16);
        QVERIFY(columns.size() > 8);
    }

    void crashesAtEachEdge() {
        SnakePlayer player(snake(), Pace::Fast);
        player.begin(hardest());
        for (const Way way : allWays) {
            player.steer(way == Way::Left ? Way::Down : way);
            player.step();
            player.steer(way);
            while (player.agrees() && !player.model().dead())
                player.step();
            QVERIFY2(player.agrees(), player.difference());
            QVERIFY(!player.rules().contains(player.cubes().front().next(way)));
            player.beginAgain();
        }
    }

    void foodPassesOverTheBody() {
        SnakePlayer player(snake(), Pace::Fast);
        player.begin();
        for (int meal = 0; meal < 10; ++meal)
            player.feed();
        // At the next meal the counter is put on the tail, with the whole body before it.
        const Cell head = player.cubes().front().next(Way::Right);
        const Cell tail = player.cubes().back();
        player.putFood(head);
        QVERIFY(player.rig().runUntilChange("game.field.food.placing_q", 1s));
        player.rig().write("game.field.food.counter_q", tail.x << 6 | tail.y);
        QVERIFY(player.rig().runUntilChange("game.field.food.food_q", 1s));
        QVERIFY(player.food() == head.next(Way::Right));
    }

    void twoQuickTurnsTakeTwoSteps() {
        SnakePlayer player(snake(), Pace::Fast);
        player.begin();
        player.feed();
        const Cell head = player.cubes().front();
        player.steer(Way::Up);
        player.steer(Way::Left);
        player.step();
        QVERIFY(player.cubes().front() == (Cell{head.x, head.y - 1}));
        player.step();
        QVERIFY(player.cubes().front() == (Cell{head.x - 1, head.y - 1}));
        player.steer(Way::Right);
        player.step();
        QVERIFY(player.cubes().front() == (Cell{head.x - 2, head.y - 1}));
        QVERIFY2(player.agrees(), player.difference());
    }

    void headMayFollowTheTailButNotBiteIt() {
        for (const int length : {4, 5}) {
            SnakePlayer player(snake(), Pace::Fast);
            player.begin();
            while (player.agrees() && player.rig().read("length") < length)
                player.feed();
            player.putFood({1, 1});
            for (int turn = 0; turn < 8 && !player.model().dead(); ++turn) {
                player.steer(std::array{Way::Down, Way::Left, Way::Up, Way::Right}[turn % 4]);
                player.step();
            }
            QVERIFY2(player.agrees(), player.difference());
            QCOMPARE(player.rig().read("game.field.dead_q"), length == 5);
        }
    }

    void stepsTakeTheirTrueTime() {
        for (int level = 0; level <= hardest(); ++level) {
            SnakePlayer player(snake(), Pace::Real);
            player.begin(level);
            player.steer(Way::Down);
            player.step();
            player.step();
            QVERIFY2(player.agrees(), player.difference());
            QCOMPARE(player.cubes().front().y, player.rules().start.y + 2);
        }
    }

    void pictureShowsTheRegisters() {
        SnakePlayer player(snake(), Pace::Real);
        player.begin(hardest());
        // All eight kinds of bend, and a straight cube in each direction.
        for (const char letter : std::string_view("RDRUURDDDDLDLULL")) {
            player.steer(allWays[std::string_view("UDLR").find(letter)]);
            player.feed();
            const Frame& frame = freshFrame(player.rig());
            QVERIFY2(player.agrees(), player.difference());
            QVERIFY(readField(frame, snake()) == expectedField(snake(), player.cubes(), player.food()));
            QVERIFY(cubesJoin(frame, snake(), player.cubes()));
            int pure = 0;
            for (const int colour : {black, blue, green, cyan, red, magenta, yellow, white})
                pure += count(frame, colour);
            QCOMPARE(pure, 640 * 480);
        }
        QVERIFY(!player.model().dead());
    }

    void resetRestartsAndKeepsTheSync() {
        SnakePlayer player(snake(), Pace::Real);
        player.begin(hardest());
        player.feed();
        Rig& rig = player.rig();
        rig.act("set SW0 0");
        rig.act("press RSTN");
        rig.run(60ms);
        QVERIFY(rig.monitor().state == MonitorStatus::State::Locked);
        rig.act("release RSTN");
        rig.run(5ms);
        QCOMPARE(rig.text("state"), (std::array{"START", "RESTART", "IDLE"}[static_cast<int>(snake())]));
        QVERIFY(player.cubes() == SnakeModel(player.rules()).body());
        QCOMPARE(rig.read(snake() == Snake::Bluetooth ? "level" : "score"), 0);
    }
};

QTEST_GUILESS_MAIN(SnakeRulesTest)
#include "SnakeRulesTest.moc"
