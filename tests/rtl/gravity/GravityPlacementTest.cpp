#include "tests/rtl/gravity/FastGame.h"
#include "tests/rtl/gravity/Scene.h"

#include <QTest>

#include <bitset>
#include <set>

using namespace swordsim;
using namespace swordsim::gravity;

namespace {

/// Makes obstacles enter in quick succession, and takes each one out again at once.
class Dealer : public FastGame {
public:
    Dealer() {
        set("SW1", true);
        tick();
    }

    Obstacle next() {
        write("game.field.gap_q", 12);
        tick(3);
        const std::string slot = "game.field.slots_q[" + std::to_string(dealt_++ % 10) + "].";
        const auto get = [&](const char* name) { return static_cast<int>(read(slot + name)); };
        const Obstacle obstacle{get("active") != 0, get("x"), get("y"), get("width"), get("height"), get("kind")};
        write(slot + "active", 0);
        return obstacle;
    }

private:
    int dealt_ = 0;
};

bool atEdge(const Obstacle& obstacle) {
    return obstacle.y - 20 <= 60 || 460 - (obstacle.y + obstacle.height) <= 60;
}

} // namespace

class GravityPlacementTest : public QObject {
    Q_OBJECT

private slots:
    void usesItsWholeRangesAndNoMore() {
        Dealer dealer;
        std::set<int> widths, heights, gaps;
        int edges = 0;
        for (int count = 0; count < 1200; ++count) {
            const Obstacle obstacle = dealer.next();
            QVERIFY(obstacle.active && obstacle.y >= 20 && obstacle.y + obstacle.height <= 460);
            widths.insert(obstacle.width);
            heights.insert(obstacle.height);
            gaps.insert(static_cast<int>(dealer.read("game.field.gap_q")));
            edges += atEdge(obstacle);
        }
        QCOMPARE(std::pair(*widths.begin(), *widths.rbegin()), std::pair(20, 80));
        QCOMPARE(std::pair(*heights.begin(), *heights.rbegin()), std::pair(20, 150));
        QCOMPARE(std::pair(*gaps.begin(), *gaps.rbegin()), std::pair(80, 180));
        QCOMPARE(dealer.read("game.placement.placed_q"), 1200);
        QCOMPARE(dealer.read("game.placement.at_edge_q"), edges);
    }

    void leansAgainstTheRecord_data() {
        QTest::addColumn<int>("soFar");
        QTest::addColumn<int>("odds");
        QTest::newRow("34%") << 34 << 60;
        QTest::newRow("35%") << 35 << 40;
        QTest::newRow("50%") << 50 << 40;
        QTest::newRow("51%") << 51 << 30;
    }

    void leansAgainstTheRecord() {
        QFETCH(int, soFar);
        QFETCH(int, odds);
        Dealer dealer;
        int edges = 0;
        for (int count = 0; count < 1000; ++count) {
            dealer.write("game.placement.placed_q", 100);
            dealer.write("game.placement.at_edge_q", soFar);
            edges += atEdge(dealer.next());
        }
        // The margin is three standard deviations.
        QVERIFY2(std::abs(edges - odds * 10) < 47, qPrintable(QString("%1 of 1000").arg(edges)));
    }

    void forcesEvery16thToAnUnusedEdge() {
        Dealer dealer;
        std::bitset<8> used;
        int forced = 0;
        for (int count = 1; count <= 64; ++count) {
            // Random placing seldom leaves an edge unused, so the test marks the top and the bottom as unused in turn.
            const bool top = count % 64 < 32;
            if (count % 16 == 0) {
                used.set(top ? 0 : 7, false).set(top ? 7 : 0);
                dealer.write("game.placement.used_q", static_cast<int>(used.to_ulong()));
            }
            const Obstacle obstacle = dealer.next();
            if (count % 16 == 0)
                forced += top ? obstacle.y == 20 : obstacle.y + obstacle.height == 460;
            for (int y = obstacle.y; y < obstacle.y + obstacle.height; ++y)
                used.set((y - 20) / 55);
            if (count % 32 == 0)
                used.reset();
            QCOMPARE(dealer.read("game.placement.used_q"), static_cast<int>(used.to_ulong()));
        }
        QCOMPARE(forced, 4);
    }

    void leavesNoPlaceSafe() {
        Dealer dealer;
        std::array<int, 421> safeFor{};
        for (int count = 0; count < 600; ++count) {
            const Obstacle obstacle = dealer.next();
            for (int y = 20; y <= 420; ++y) {
                safeFor[y] = obstacle.y < y + 40 && obstacle.y + obstacle.height > y ? 0 : safeFor[y] + 1;
                QVERIFY2(safeFor[y] < 64, qPrintable(QString("y %1").arg(y)));
            }
        }
    }

    void drawsAnotherCourseAfterALongerTitle() {
        const auto firstAfter = [](int ticks) {
            FastGame game;
            game.tick(ticks);
            game.set("SW1", true);
            game.tick(20);
            return liveScene(game).obstacles[0];
        };
        QVERIFY(firstAfter(1) == firstAfter(1));
        QVERIFY(firstAfter(1) != firstAfter(2));
    }
};

QTEST_GUILESS_MAIN(GravityPlacementTest)
#include "GravityPlacementTest.moc"
