#include "core/engine/Timeline.h"
#include "core/engine/Replay.h"
#include "core/files/Script.h"
#include "core/project/BuiltIn.h"

#include <QTest>

#include <random>

using namespace swordsim;
using namespace std::chrono_literals;

namespace {

/// Every register and memory, as text. Unlike the raw memory, it is the same in both builds of a design.
std::string stateOf(const Simulation& simulation) {
    const Catalog& catalog = simulation.design().catalog();
    const StateView state = simulation.model().state();
    std::string bytes;
    for (int i = 0; i < std::ssize(catalog.all()); ++i)
        if (catalog[i].holdsState())
            bytes.append(reinterpret_cast<const char*>(&state.memory()[state.layout()[i]]), catalog[i].type->bytes());
    return bytes;
}

void compare(const Simulation& one, const Simulation& other) {
    QCOMPARE(one.now(), other.now());
    QVERIFY(stateOf(one) == stateOf(other));
    QVERIFY(one.boardView() == other.boardView());
    QCOMPARE(one.monitor().frames(), other.monitor().frames());
    QCOMPARE(!one.monitor().frame(), !other.monitor().frame());
    if (one.monitor().frame())
        QVERIFY(one.monitor().frame()->pixels == other.monitor().frame()->pixels);
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void anySeekingEndsAsTheStraightRunDoes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("actions");
        QTest::addColumn<QString>("wire");
        QTest::newRow("gravity") << "gravity" << QStringList{"set SW1 1", "set SW1 1",     "set SW0 1",
                                                             "set SW0 0", "edit hearts 1", "edit score 97"}
                                 << "x";
        QTest::newRow("board-test") << "board-test"
                                    << QStringList{"press X1Y2",    "release X1Y2", "keydown Up",     "keyup Up",
                                                   "uart 55 0A 80", "set SW9 1",    "edit presses 42"}
                                    << "picture.x";
    }

    void anySeekingEndsAsTheStraightRunDoes() {
        QFETCH(QString, name);
        QFETCH(QStringList, actions);
        QFETCH(QString, wire);
        const DesignPtr design = loadBuiltIn(name);
        for (const unsigned seed : {1, 2}) {
            std::mt19937_64 random(seed);
            const auto upTo = [&](SimTime most) { return SimTime(random() % (most.count() + 1)); };
            Timeline timeline(design);
            for (int move = 0; move < 40; ++move) {
                const auto choice = random() % 10;
                if (choice < 4)
                    timeline.runUntil(timeline.now() + upTo(80ms));
                else if (choice < 7)
                    timeline.act(parseAction(actions[static_cast<qsizetype>(random() % actions.size())], *design));
                else if (choice == 7)
                    timeline.seek(timeline.history().end() - upTo(timeline.history().end() / 3));
                else if (choice == 8)
                    timeline.seek(std::max(timeline.now() - design->clock().period(), SimTime(0)));
                else
                    timeline.setChannels(random() % 2 == 0 ? std::vector{wire.toStdString()}
                                                           : std::vector<std::string>{});
            }
            Simulation straight(design, timeline.history().events());
            straight.runUntil(timeline.now());
            QVERIFY(straight.events().size() > 3);
            compare(timeline.simulation(), straight);
        }
    }

    void aWaveformMadeAfterwardsEqualsTheLiveOne() {
        const DesignPtr design = loadBuiltIn("gravity");
        const std::vector<std::string> sources{"@HS",     "@SW1",     "mode",  "timing.x_q",
                                               "visible", "line_clk", "red_o", "clk_i"};
        Timeline timeline(design);
        timeline.setChannels(sources);
        timeline.runUntil(95ms);
        timeline.act({Action::Kind::Set, "SW1", 1});
        timeline.runUntil(110ms);

        std::size_t compared = 0;
        QVERIFY(replay(design, timeline.history(), sources, 90ms, 110ms, [&](const std::vector<Trace>& piece) {
            for (std::size_t i = 0; i < sources.size(); ++i) {
                const Trace& live = timeline.simulation().recorder().trace(sources[i]);
                const SimTime from = piece[0].from();
                const std::size_t first = piece[i].countUpTo(from);
                const std::size_t liveFirst = live.countUpTo(from);
                if (piece[i].valueAt(from) != live.valueAt(from) ||
                    piece[i].size() - first != live.countUpTo(piece[i].to() - SimTime(1)) - liveFirst)
                    return false;
                for (std::size_t k = 0; first + k < piece[i].size(); ++k, ++compared)
                    if (piece[i][first + k] != live[liveFirst + k])
                        return false;
            }
            return true;
        }));
        QVERIFY(compared > 1'500'000);
    }

    void inputInThePastStartsANewFuture() {
        Timeline timeline(loadBuiltIn("gravity"));
        timeline.runUntil(100ms);
        timeline.act({Action::Kind::Set, "SW1", 1});
        timeline.runUntil(200ms);
        const Trace& modes = timeline.machines()[0];
        QCOMPARE(modes.size(), 2U);

        timeline.seek(60ms);
        QCOMPARE(modes.size(), 2U);
        QCOMPARE(timeline.history().end(), 200ms);
        timeline.act({Action::Kind::Set, "SW0", 1});
        QCOMPARE(timeline.history().end(), 60ms);
        timeline.runUntil(200ms);
        QCOMPARE(modes.size(), 1U);
        QCOMPARE(timeline.history().events().size(), 1U);
    }

    void aFullHistoryIsThinnedOutBeforeTheOldestGoes() {
        const DesignPtr design = loadBuiltIn("gravity");
        // There is room for only the fewest states, as with a very large memory.
        Timeline timeline(design, 1);
        const History& history = timeline.history();
        timeline.runUntil(50ms);
        const std::size_t oneState = history.bytes() / 2;
        timeline.runUntil(3500ms);
        QVERIFY(history.bytes() < 9 * oneState);
        QVERIFY(history.begin() > 0s && history.begin() < 2500ms);
        QVERIFY(history.snapshotBefore(history.end() - 1ms).time >= history.end() - 200ms);
        timeline.seek(history.begin());
        QVERIFY(timeline.simulation().monitor().frame());

        // A jump into a wide gap leaves a state behind, from which the next step back is quick.
        const SimTime moment = history.begin() + 300ms;
        QVERIFY(history.snapshotBefore(moment).time < moment - 200ms);
        timeline.seek(moment);
        QVERIFY(history.snapshotBefore(moment).time > moment - 100ms);
    }

    void aConditionStopsOnItsClock() {
        Timeline timeline(loadBuiltIn("gravity"));
        timeline.setCondition("timing.x_q == 5 && timing.y_q == 2");
        QVERIFY(!timeline.runUntil(1s));
        QCOMPARE(timeline.now(), (2 * 800 + 5) * 40ns);
        QVERIFY(!timeline.runUntil(1s));
        QCOMPARE(timeline.now(), ((525 + 2) * 800 + 5) * 40ns);
    }
};

QTEST_GUILESS_MAIN(TimelineTest)
#include "TimelineTest.moc"
