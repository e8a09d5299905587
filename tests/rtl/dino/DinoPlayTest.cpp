#include "core/files/Script.h"
#include "core/project/BuiltIn.h"
#include "tests/rtl/dino/DinoRig.h"

#include <QTest>
#include <random>
#include <set>

using namespace std::chrono_literals;
using namespace swordsim;
using namespace swordsim::dino;

namespace {

constexpr Timing tenfold{2096us, 300us, 7us, 72ms};

Rig tenfoldRig() {
    return Rig("dino", {{"TickUs", 2096}, {"FirstStepUs", 300}, {"SpeedUpUs", 7}, {"GapUs", 72'000}, {"CloudHz", 240}});
}

/// Registers are compared between two edges of the game's clock.
constexpr auto betweenEdges = 500ns;

/// Jumps, ducks or runs on, from what the registers say, by the real keys.
class Player {
public:
    void play(Rig& rig, const std::vector<Obstacle>& field) {
        std::string wanted;
        const auto next = std::find_if(field.begin(), field.end(), [](const Obstacle& o) { return o.x > 50; });
        if (next != field.end() && next->kind == middleFlyer) {
            wanted = next->x < 220 ? "S" : "";
        } else if (next != field.end() && next->kind != highFlyer && rig.read("dino_y") == groundY) {
            // The top of the jump, 16.5 ticks after the key goes down, should be over the obstacle's middle.
            const int distance = obstacleSprite(next->kind, next->x).box.center().x() - 72;
            wanted = distance * Micros(rig.read("step_us")) < tenfold.tick * 33 / 2 ? "Space" : "";
        }
        if (wanted == held_)
            return;
        if (!held_.empty())
            rig.act("keyup " + held_);
        if (!wanted.empty())
            rig.act("keydown " + wanted);
        held_ = wanted;
    }

private:
    std::string held_;
};

/// Presses and releases keys at random, two at a time at most.
class Masher {
public:
    explicit Masher(unsigned seed) : random_(seed) {}

    void play(Rig& rig, RunnerRules& rules) {
        static const std::vector<std::string> keys = {"Up", "Space", "W", "I", "Down", "S", "K", "Down", "A", "Left"};
        for (int event = 0; event < 2 && random_() % 4 == 0; ++event) {
            const std::string key =
                held_.size() + random_() % 2 < 2 ? keys[random_() % keys.size()] : held_[random_() % held_.size()];
            if (std::erase(held_, key)) {
                rig.act("keyup " + key);
                rules.keyUp(key);
            } else {
                held_.push_back(key);
                rig.act("keydown " + key);
                rules.keyDown(key);
            }
        }
    }

    void letGo(Rig& rig) {
        for (const std::string& key : std::exchange(held_, {}))
            rig.act("keyup " + key);
        rig.run(30ms);
    }

private:
    std::mt19937 random_;
    std::vector<std::string> held_;
};

} // namespace

class DinoPlayTest : public QObject {
    Q_OBJECT

private slots:
    void randomPlayFollowsTheRules_data() {
        QTest::addColumn<unsigned>("seed");
        QTest::newRow("seed 1") << 1U;
        QTest::newRow("seed 2") << 2U;
    }

    void randomPlayFollowsTheRules() {
        QFETCH(unsigned, seed);
        const Timing timing;
        Rig rig("dino");
        rig.run(seed * 1234us);
        Masher masher(seed);
        int best = 0;
        for (int run = 0; run < 2; ++run) {
            start(rig);
            const SimTime began = rig.now();
            RunnerRules runner;
            WorldRules world(timing);
            runner.keyDown("Enter");
            runner.keyUp("Enter");
            SimTime lastTouch = -1s;
            SimTime lastFree{};
            // The registers are read twelve times in a tick, so that no step of the world is missed.
            for (int look = 1;; ++look) {
                const Micros time = timing.tick * look / 12;
                QVERIFY2(time < 10s, "random play should have crashed by now");
                rig.run(began + time + betweenEdges - rig.now());
                if (rig.text("game.control.state_q") != "RUN")
                    break;
                const auto field = obstacles(rig);
                world.advanceTo(time, field);
                if (look % 12 == 0) {
                    runner.tick();
                    masher.play(rig, runner);
                }
                QCOMPARE(rig.read("dino_y"), runner.y());
                QCOMPARE(rig.read("ducking") != 0, runner.ducking());
                QCOMPARE(field, world.obstacles());
                QCOMPARE(rig.read("score"), world.score());
                QVERIFY(rig.read("best") == std::max(best, world.score()) || world.steps() % 20 == 0);

                auto touch = RunnerRules::Touch::None;
                for (const Obstacle& obstacle : field)
                    touch = std::max(touch, runner.touches(obstacle));
                if (touch != RunnerRules::Touch::None)
                    lastTouch = time;
                if (touch != RunnerRules::Touch::All)
                    lastFree = time;
                QVERIFY2(time - lastFree < 25ms, "a touch that a whole picture showed was missed");
            }
            QVERIFY2(rig.now() - began - lastTouch < 10ms, "it crashed into nothing");
            best = std::max(best, static_cast<int>(rig.read("score")));
            masher.letGo(rig);
            QCOMPARE(rig.read("best"), best);
        }
    }

    void playerClearsEveryKindThroughTwoNightsToTopSpeed() {
        Rig rig = tenfoldRig();
        start(rig);
        const SimTime began = rig.now();
        WorldRules world(tenfold);
        Player player;
        std::set<int> cleared;
        std::set<std::int64_t> greys;
        for (Micros time = 500us; world.score() < 1650 || cleared.size() < 9; time += 500us) {
            QVERIFY2(time < 20s, "some kind of obstacle never came");
            rig.run(began + time + betweenEdges - rig.now());
            const auto field = obstacles(rig);
            world.advanceTo(time, field);
            QCOMPARE(field, world.obstacles());
            QCOMPARE(rig.read("score"), world.score());
            QCOMPARE(rig.read("step_us"), world.stepTime().count());
            QCOMPARE(rig.read("sky"), world.sky());
            greys.insert(rig.read("sky"));
            if (!field.empty()) {
                // At this pace the beam would miss most touches, so look for them here.
                const Sprite runner = runnerSprite(rig.read("ducking") ? Pose::DuckA : Pose::Leap, rig.read("dino_y"));
                QVERIFY(!runner.touches(obstacleSprite(field[0].kind, field[0].x)));
                if (field[0].x < 50)
                    cleared.insert(field[0].kind);
            }
            player.play(rig, field);
        }
        QCOMPARE(rig.text("game.control.state_q"), "RUN");
        QCOMPARE(rig.read("step_us"), 160);
        QCOMPARE(greys.size(), 16U);
    }

    void kindsComeWithTheirChances() {
        Rig rig = tenfoldRig();
        rig.act("set SW0 1");
        start(rig);
        rig.run(betweenEdges);
        constexpr int draws = 4000;
        std::map<int, int> counts;
        for (int draw = 0; draw < draws; ++draw) {
            for (const char* name : {"slots_q", "gap_us_q", "empty_q"})
                rig.write(std::string("game.obstacles.") + name, 0);
            QVERIFY(rig.runUntilChange("game.pace.steps_q", 1ms));
            const auto field = obstacles(rig);
            ++counts[field.empty() ? 0 : field[0].kind];
        }
        QCOMPARE(counts.size(), 10U);
        for (const auto& [kind, count] : counts) {
            const double chanceOfObstacle = kind < lowFlyer ? 0.0667 : 0.0167;
            const double chance = kind == 0 ? 0.55 : chanceOfObstacle;
            QVERIFY2(std::abs(count - draws * chance) < 3.5 * std::sqrt(draws * chance * (1 - chance)),
                     qPrintable(QString("kind %1 came %2 times").arg(kind).arg(count)));
        }
    }

    void cloudsKeepTheirDistanceAndStripsVary() {
        Rig rig = tenfoldRig();
        rig.act("set SW0 1");
        start(rig);
        std::set<std::int64_t> heights;
        std::set<std::int64_t> strips;
        while (rig.now() < 3s) {
            rig.run(50ms);
            std::set<std::int64_t> lefts;
            for (int i = 0; i < 4; ++i) {
                const std::string slot = "game.scenery.clouds_q[" + std::to_string(i) + "]";
                if (rig.read(slot + ".active")) {
                    lefts.insert(rig.read(slot + ".x"));
                    heights.insert(rig.read(slot + ".y"));
                }
            }
            QVERIFY(lefts.size() >= 2 && *lefts.begin() > -92);
            QVERIFY(std::adjacent_find(lefts.begin(), lefts.end(), [](auto a, auto b) { return b - a < 92 + 114; }) ==
                    lefts.end());
            strips.insert(rig.read("game.scenery.ground_q.bumpy"));
        }
        QVERIFY(heights.size() > 3 && *heights.begin() >= 200 && *heights.rbegin() <= 231);
        QCOMPARE(strips.size(), 4U);
    }

    void theDemoIsStillRunningWhenTheBenchmarkEnds() {
        const DesignPtr design = loadBuiltIn("dino");
        Rig rig(design);
        const Script demo = readScript(SWORDSIM_SOURCE "/rtl/games/dino/demo.script", *design);
        for (const Event& event : demo.events) {
            if (event.when > 5500ms)
                break;
            rig.run(event.when - rig.now());
            rig.simulation().act(event.action);
        }
        rig.run(5500ms - rig.now());
        QCOMPARE(rig.read("score"), 90);
    }

    void obstaclesAtTrueSpeed_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("key");
        QTest::addColumn<bool>("survives");
        for (const int kind : {1, 2, 3, 5, 6, 7, lowFlyer, middleFlyer, highFlyer}) {
            QTest::addRow("run at %d", kind) << kind << "A" << (kind == highFlyer);
            if (kind == 1 || kind >= 7) {
                QTest::addRow("jump %d", kind) << kind << "Space" << (kind != highFlyer);
                QTest::addRow("duck %d", kind) << kind << "S" << (kind >= middleFlyer);
            }
        }
    }

    void obstaclesAtTrueSpeed() {
        QFETCH(int, kind);
        QFETCH(QString, key);
        QFETCH(bool, survives);
        Rig rig("dino");
        start(rig);
        const int width = obstacleSprite(kind, 0).box.width();
        // A jump is timed to peak over the obstacle, but into the high flyer.
        const int x = key == "Space" && kind != highFlyer ? 72 + 115 + width / 2 : 112 + width;
        place(rig, {kind, x});
        rig.act("keydown " + key.toStdString());
        QCOMPARE(!rig.runUntilChange("game.control.state_q", (x - 45) * 3ms), survives);
    }
};

QTEST_GUILESS_MAIN(DinoPlayTest)
#include "DinoPlayTest.moc"
