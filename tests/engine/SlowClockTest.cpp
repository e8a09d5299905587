#include "core/engine/Replay.h"
#include "tests/engine/Driving.h"
#include "tests/support/Rig.h"

#include <QTest>

#include <random>

using namespace swordsim;

namespace {

using Unit = command::Step::Unit;

/// "2600:1 3000:0" for a signal that rises at 2.6 s and falls at 3 s.
QString changesOf(const Trace& trace) {
    QStringList changes;
    for (std::size_t i = 1; i < trace.size(); ++i)
        changes << QString("%1:%2").arg(seconds(trace[i].time) * 1000).arg(trace[i].value);
    return changes.join(' ');
}

QString linesOf(const ConsoleLines& lines) {
    QStringList texts;
    for (const ConsoleLine& line : *lines)
        texts << QString("%1 %2").arg(line.text.c_str()).arg(line.when / 1ms);
    return texts.join(", ");
}

} // namespace

/// Inputs between two edges, steps by any clock, and undo. The clock rises each half second, and falls in between.
class SlowClockTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { design_ = buildForTest("tests/engine/fixtures/slow", "slow"); }

    void anInputComesAtItsOwnTimeHoweverTheRunIsCut() {
        const std::vector<std::string> sources{"@SW0", "led[0]", "latched", "on_fall", "on_rise", "@D2"};
        const QStringList expected{"2600:1 3800:0", "2600:1 3800:0", "2600:1 4000:0",
                                   "2750:1 4250:0", "3000:1 4000:0", "3000:1 4000:0"};
        std::mt19937 random(1);
        for (const int longestCut : {5000, 300, 7}) {
            Timeline timeline(design_);
            timeline.setChannels(sources);
            timeline.restart({{2600ms, setSwitch(0)}, {3800ms, setSwitch(0, 0)}});
            while (timeline.now() < 5s)
                timeline.runUntil(timeline.now() + static_cast<int>(1 + random() % longestCut) * 1ms);
            QStringList live;
            for (const std::string& source : sources)
                live << changesOf(timeline.simulation().recorder().trace(source));
            QCOMPARE(live, expected);

            QStringList replayed;
            replay(design_, timeline.history(), sources, 0s, 5s, [&](const std::vector<Trace>& piece) {
                std::ranges::transform(piece, std::back_inserter(replayed), changesOf);
                return true;
            });
            QCOMPARE(replayed, expected);

            timeline.seek(1s);
            timeline.seek(5s);
            QCOMPARE(linesOf(timeline.console().lines()), "fall 2750, rise 3000");
        }
    }

    void aClickBetweenTwoEdgesLightsTheLampsAtOnce() {
        Transport transport(design_, nullptr);
        transport.obey(command::Play{{}, 2600ms});
        QCOMPARE(after(transport, command::Seek{2600ms})->now, 2600ms);
        transport.obey(command::Act{setSwitch(0)});
        transport.obey(command::Run{});
        ViewPtr view = transport.takeView();
        for (; !view || view->now < 2650ms; view = transport.takeView())
            transport.advance();
        QVERIFY(view->now < 3s);
        view = after(transport, command::Seek{2650ms});
        QCOMPARE(view->history.events().back().when, 2600ms);
        QCOMPARE(valueIn(view, "led"), 0b1001);
        const auto lit = [](const auto& part) { return std::ranges::count(part.second, 1.0F) == 2; };
        QVERIFY(std::ranges::any_of(view->board.glow, lit));
    }

    void aStateSavedWhileTheClockIsHighGoesOnAlike() {
        Simulation first(design_, {{2700ms, setSwitch(0)}});
        first.runUntil(2600ms);
        Simulation second(design_, first.events(), first.save());
        second.runUntil(2800ms);
        QCOMPARE(second.evaluate(design_->expression("led")), 0b1101);
    }

    void listsEachClockOnceAndNoReset() {
        QStringList ticks;
        for (const DesignClock& clock : clocksOf(*design_))
            ticks << clock.tick.c_str();
        QCOMPARE(ticks.join(' '), "cpu_clk !divider[3] on_fall on_rise sw[2]");
    }

    void stepsFollowAnyClockBothWays() {
        Transport transport(design_, nullptr);
        transport.obey(command::FollowClock{DesignClock{"cpu_clk", "cpu_clk"}});
        // It rises with the second of every four cycles.
        int pc = 0;
        for (const int count : {1, 1, 3, -1, -2, 9000, -8000, 1}) {
            pc += count;
            const ViewPtr view = after(transport, command::Step{Unit::Clock, count});
            QVERIFY2(view->notice.empty(), view->notice.c_str());
            QCOMPARE(view->now, pc * 2s - 1s);
            QCOMPARE(valueIn(view, "pc"), pc % 256);
        }
        transport.obey(command::FollowClock{});
        QCOMPARE(after(transport, command::Step{Unit::Clock, -1})->now, pc * 2s - 1500ms);
    }

    void aClockThatStandsStillMovesNothing() {
        Transport transport(design_, nullptr);
        after(transport, command::Step{Unit::Clock, 4});
        transport.obey(command::FollowClock{DesignClock{"sw[2]", "sw[2]"}});
        for (const int count : {1, -1}) {
            const ViewPtr view = after(transport, command::Step{Unit::Clock, count});
            QVERIFY2(view->notice.starts_with("'sw[2]'"), view->notice.c_str());
            QCOMPARE(view->now, 2s);
            QCOMPARE(view->history.end(), 2s);
        }
    }

    void inputsInThePastCanBeUndoneAndRedone() {
        Transport transport(design_, nullptr);
        const std::vector<Event> played{{2600ms, setSwitch(0)}, {8s, setSwitch(2)}};
        transport.obey(command::Play{played, 10s});
        QVERIFY(!after(transport, command::Seek{10s})->canUndo);
        after(transport, command::Seek{5s});
        QCOMPARE(after(transport, command::Act{setSwitch(1)})->history.end(), 5s);
        after(transport, command::Seek{1s});
        const ViewPtr cut = after(transport, command::Act{setSwitch(3)});
        QVERIFY(cut->canUndo && cut->console->empty());

        QCOMPARE(after(transport, command::Undo{})->history.end(), 5s);
        const ViewPtr back = after(transport, command::Undo{});
        QCOMPARE(back->now, 5s);
        QVERIFY(back->epoch != cut->epoch && !back->canUndo);
        QVERIFY(back->history.events() == played);
        QCOMPARE(linesOf(back->console), "fall 2750, rise 3000");
        const ViewPtr end = after(transport, command::Seek{never});
        QCOMPARE(end->now, 10s);
        QCOMPARE(valueIn(end, "10 * pc + presses"), 51);

        const ViewPtr again = after(transport, command::Redo{});
        QCOMPARE(again->history.end(), 5s);
        QCOMPARE(valueIn(again, "sw"), 0b0011);
        QVERIFY(!after(transport, command::Restart{})->canUndo);
    }

    void anInputDoesNotCopyThoseBeforeIt() {
        Timeline timeline(design_);
        std::vector<History> copies;
        std::set<const Event*> storages;
        for (int i = 0; i < 1000; ++i) {
            timeline.act(setSwitch(3, i % 2));
            storages.insert(copies.emplace_back(timeline.history()).events().begin());
        }
        QVERIFY(storages.size() < 10);
        QCOMPARE(copies[499].events().size(), 500U);
        QCOMPARE(copies[499].events().back().action, setSwitch(3));
    }

private:
    DesignPtr design_;
};

QTEST_GUILESS_MAIN(SlowClockTest)
#include "SlowClockTest.moc"
