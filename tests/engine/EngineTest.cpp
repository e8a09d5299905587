#include "core/engine/Engine.h"
#include "core/engine/Speaker.h"
#include "core/project/BuiltIn.h"

#include <QTest>

#include <complex>
#include <numbers>

using namespace swordsim;
using namespace std::chrono_literals;
using Unit = command::Step::Unit;

/// An engine, and the window's side of it.
class Viewer {
public:
    explicit Viewer(const QString& design) : engine(loadBuiltIn(design), nullptr, sound) {}

    /// The first view seen that satisfies `holds`.
    template <typename Holds>
    ViewPtr until(const Holds& holds) {
        for (const auto giveUp = std::chrono::steady_clock::now() + 2min; std::chrono::steady_clock::now() < giveUp;) {
            if (ViewPtr view = engine.view(); view && holds(*view))
                return view;
            std::this_thread::sleep_for(1ms);
        }
        throw std::runtime_error("the engine never got there");
    }

    ViewPtr after(const Command& command, SimTime now) {
        engine.send(command);
        return until([&](const View& view) { return view.now == now && !view.running && !view.progress; });
    }

    std::shared_ptr<SoundQueue> sound = std::make_shared<SoundQueue>();
    Engine engine;
};

namespace {

constexpr SimTime frame = 16800us;

double strengthAt(std::span<const std::int16_t> samples, double hz) {
    using std::numbers::pi;
    std::complex<double> sum;
    for (std::size_t i = 0; i < samples.size(); ++i)
        sum += std::polar(1 - std::cos(2 * pi * i / samples.size()), 2 * pi * hz * i / 48000) *
               static_cast<double>(samples[i]);
    return std::abs(sum) / static_cast<double>(samples.size());
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void stepsByClockLineAndFrameBothWays() {
        Viewer viewer("gravity");
        const ViewPtr start = viewer.after(command::Step{Unit::Frame, 1}, 16683200ns);
        viewer.after(command::Seek{0s}, 0s);
        viewer.after(command::Step{Unit::Clock, 1'000'000}, 40ms);
        QVERIFY(viewer.after(command::Step{Unit::Frame, 2}, 40ms + 2 * frame)->painting);
        viewer.after(command::Step{Unit::Line, -1}, 40ms + 2 * frame - 32us);
        const ViewPtr view = viewer.after(command::Step{Unit::Clock, -1}, 40ms + 2 * frame - 32040ns);
        QCOMPARE(view->history.end(), 40ms + 2 * frame);
        QCOMPARE(view->epoch, start->epoch);

        const ViewPtr drawn =
            viewer.after(command::Seek{view->frame->timeOf(30, 40)}, view->frame->timeOf(30, 40) + 20ns);
        QCOMPARE(drawn->monitor.beam->x, 30);
        QCOMPARE(drawn->monitor.beam->y, 40);
    }

    void pauseFinishesThePictureAndStopsTheSound() {
        Viewer viewer("gravity");
        viewer.engine.send(command::Run{});
        viewer.until([](const View& view) { return view.now > 150ms; });
        viewer.engine.send(command::SetSpeed{1});
        viewer.engine.send(command::Pause{});
        const ViewPtr view = viewer.until([](const View& it) { return !it.running && !it.progress; });
        QVERIFY(view->frame && !view->painting);
        std::vector<std::int16_t> samples(480, 1);
        viewer.sound->pull(samples);
        QCOMPARE(std::ranges::count(samples, 0), 480);
    }

    void hostKeysMoveSwitchesTogether() {
        Viewer viewer("gravity");
        for (const char* key : {"Enter", "P"}) {
            viewer.engine.send(command::HostKey{key, true});
            viewer.engine.send(command::HostKey{key, true});
            viewer.engine.send(command::HostKey{key, false});
        }
        const ViewPtr view = viewer.after(command::Step{Unit::Clock, 1}, 40ns);
        QVERIFY(view->board.raised == decltype(view->board.raised){"SW2"});
        viewer.engine.send(command::Restart{});
        QVERIFY(viewer.until([&](const View& it) { return it.epoch != view->epoch; })->board.raised.contains("SW2"));
    }

    void aClickIsHeldLongEnoughForADebouncer() {
        Viewer viewer("board-test");
        viewer.engine.send(command::Act{{Action::Kind::Press, "X0Y0"}});
        viewer.engine.send(command::Act{{Action::Kind::Release, "X0Y0"}});
        const ViewPtr view = viewer.after(command::Step{Unit::Clock, 2'000'000}, 80ms);
        QVERIFY(view->board.held.empty());
        QCOMPARE(view->design->expression("presses").evaluate(view->state->state()), 1);
    }

    void noKeyStaysStuckAfterAJump() {
        Viewer viewer("board-test");
        viewer.engine.send(command::HostKey{"A", true});
        viewer.after(command::Step{Unit::Clock, 250'000}, 10ms);
        viewer.after(command::Seek{5ms}, 5ms);
        viewer.engine.send(command::ReleaseAll{});
        const ViewPtr past = viewer.after(command::Seek{6ms}, 6ms);
        QVERIFY(past->board.keys.contains("A"));
        QCOMPARE(past->history.end(), 10ms);
        QVERIFY(viewer.after(command::Step{Unit::Clock, 250'000}, 16ms)->board.keys.empty());
    }

    void pausesWhenAConditionHoldsAndRefusesABadOne() {
        Viewer viewer("gravity");
        viewer.engine.send(command::PauseWhen{"no_such_q"});
        viewer.until([](const View& view) { return view.notice.find("no_such_q") != std::string::npos; });
        viewer.engine.send(command::PauseWhen{"mode == PLAY"});
        viewer.engine.send(command::Play{{{20ms, {Action::Kind::Set, "SW1", 1}}}, 1s});
        const ViewPtr view =
            viewer.until([](const View& it) { return it.notice.find("mode == PLAY") != std::string::npos; });
        QVERIFY(!view->running);
        QCOMPARE(view->machines[0][1].time + 40ns, view->now);
    }

    void aLongSeekShowsProgressAndCanBeCancelled() {
        Viewer viewer("board-test");
        viewer.engine.send(command::Play{{}, 1h});
        viewer.engine.send(command::Seek{1h});
        viewer.until([](const View& view) { return view.progress.has_value(); });
        viewer.engine.send(command::Run{});
        viewer.engine.send(command::Pause{});
        const ViewPtr stopped = viewer.until([](const View& view) { return !view.progress; });
        QVERIFY(stopped->now < 1h && !stopped->running);

        viewer.engine.send(command::Seek{1ms, true});
        QVERIFY(viewer.until([](const View& view) { return view.running; })->now >= 1ms);
    }

    void slowMotionKeepsTheTruePitch() {
        Viewer viewer("board-test");
        viewer.engine.send(command::Act{{Action::Kind::Press, "X1Y1"}});
        viewer.after(command::Step{Unit::Clock, 1'500'000}, 60ms);
        viewer.engine.send(command::SetSpeed{1e-3});
        viewer.engine.send(command::Run{});
        std::vector<std::int16_t> samples(2400);
        viewer.until([&](const View&) {
            viewer.sound->pull(samples);
            return std::ranges::count(samples, 0) < 100;
        });
        QVERIFY(strengthAt(samples, 440) > 5000);
    }

    void highNotesDoNotAlias() {
        Speaker speaker;
        const std::vector<std::int16_t> samples = speaker.hold(5000, 200ms);
        // The seventh and ninth harmonics would fold down to these.
        for (const double alias : {13000, 3000})
            QVERIFY(strengthAt(samples, alias) < strengthAt(samples, 5000) / 1000);
        QVERIFY(std::abs(strengthAt(samples, 15000) / strengthAt(samples, 5000) - 1 / 3.0) < 0.08);
    }
};

QTEST_GUILESS_MAIN(EngineTest)
#include "EngineTest.moc"
