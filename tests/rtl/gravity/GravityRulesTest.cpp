#include "tests/rtl/gravity/FastGame.h"
#include "tests/rtl/gravity/Rules.h"

#include <QTest>

#include <random>
#include <set>

using namespace swordsim;
using namespace swordsim::gravity;

namespace {

/// Steps the RTL and the rules side by side.
struct Pair {
    FastGame game;
    Rules rules;

    /// Returns how they differ after the tick, or nothing.
    std::string tick(int switches, bool pullUp) {
        game.set("SW0", pullUp);
        game.set("SW1", switches & 1);
        game.set("SW2", switches & 2);
        game.tick();

        const Scene scene = liveScene(game);
        std::optional<Obstacle> entered;
        for (std::size_t slot = 0; slot < scene.obstacles.size(); ++slot)
            if (scene.obstacles[slot].active && !rules.scene.obstacles[slot].active)
                entered = scene.obstacles[slot];
        const std::string broken = rules.tick(switches, pullUp, entered);
        if (broken.empty() && scene == rules.scene && game.read("speed") == rules.speed &&
            game.read("safe_ticks") == rules.safeTicks)
            return "";
        return broken + "\nRTL:   " + describe(scene) + "\nRules: " + describe(rules.scene);
    }
};

} // namespace

class GravityRulesTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheRulesInRandomPlay_data() {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3})
            QTest::addRow("seed %d", seed) << seed;
    }

    void followsTheRulesInRandomPlay() {
        QFETCH(int, seed);
        std::mt19937 random(seed);
        Pair pair;
        pair.game.tick(seed * 7);

        int switches = 1;
        bool pullUp = false;
        int deadTicks = 0;
        int deaths = 0;
        int bestScore = 0;
        std::set<std::string> modes;
        for (int tick = 0; tick < 3000; ++tick) {
            pullUp ^= random() % 25 == 0;
            if (random() % (switches == 1 && deadTicks == 0 ? 120 : 8) == 0)
                switches = 1 + static_cast<int>(random() % 3);
            const std::string difference = pair.tick(deadTicks == 40 ? 0 : switches, pullUp);
            QVERIFY2(difference.empty(), ("tick " + std::to_string(tick) + ": " + difference).c_str());

            deadTicks = pair.rules.scene.hearts == 0 ? deadTicks + 1 : 0;
            deaths += deadTicks == 1;
            bestScore = std::max(bestScore, pair.rules.scene.score);
            modes.insert(pair.rules.scene.mode);
        }
        // The play must have gone far enough to mean something.
        QCOMPARE(modes.size(), 4U);
        QVERIFY(deaths >= 2);
        QVERIFY(bestScore > 10);
    }

    void touchesOnlyWhenRectanglesOverlap_data() {
        QTest::addColumn<int>("x");
        QTest::addColumn<int>("y");
        QTest::addColumn<int>("hearts");
        // The block is 20x20, and the player's first step takes it to (160, 221).
        QTest::newRow("just ahead") << 200 << 230 << 5;
        QTest::newRow("front") << 199 << 230 << 4;
        QTest::newRow("just behind") << 140 << 230 << 5;
        QTest::newRow("back") << 141 << 230 << 4;
        QTest::newRow("just above") << 170 << 201 << 5;
        QTest::newRow("head") << 170 << 202 << 4;
        QTest::newRow("just below") << 170 << 261 << 5;
        QTest::newRow("feet") << 170 << 260 << 4;
    }

    void touchesOnlyWhenRectanglesOverlap() {
        QFETCH(int, x);
        QFETCH(int, y);
        QFETCH(int, hearts);
        FastGame game;
        game.set("SW2", true);
        game.tick();
        place(game, 5, {true, x + 4, y, 20, 20, 0});
        game.set("SW1", true);
        game.set("SW2", false);
        game.tick();
        QCOMPARE(game.read("hearts"), hearts);
    }

    void stopsTheScoreAt9999() {
        Pair pair;
        QCOMPARE(pair.tick(1, false), "");
        pair.game.write("game.scoring.digits_q", 0x9997);
        pair.rules.scene.score = 9997;
        for (int tick = 0; tick < 500; ++tick) {
            pair.game.write("game.lives.hearts_q", 5);
            pair.rules.scene.hearts = 5;
            QCOMPARE(pair.tick(1, false), "");
        }
        QCOMPARE(pair.game.read("score"), 9999);
    }

    void waitsForAFreeSlot() {
        FastGame game;
        game.set("SW1", true);
        game.tick();
        place(game, 0, {true, 100, 20, 20, 20, 0});
        game.tick(55);
        QCOMPARE(liveScene(game).obstacles[0].x, -120);
        QVERIFY(!liveScene(game).obstacles[1].active);
        game.tick(2);
        QCOMPARE(liveScene(game).obstacles[0].x, 640);
        QCOMPARE(game.read("score"), 1);
    }
};

QTEST_GUILESS_MAIN(GravityRulesTest)
#include "GravityRulesTest.moc"
