#include "core/engine/Engine.h"
#include "tests/engine/Driving.h"
#include "tests/support/Rig.h"

#include <QTest>

#include <fstream>
#include <sys/resource.h>
#include <unistd.h>

using namespace swordsim;

namespace {

/// While this object lives, the process can get only `moreBytes` of memory beyond what it has.
class MemoryLimit {
public:
    explicit MemoryLimit(std::size_t moreBytes) {
        std::size_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        getrlimit(RLIMIT_AS, &before_);
        const rlimit tight{pages * getpagesize() + moreBytes, before_.rlim_max};
        setrlimit(RLIMIT_AS, &tight);
    }
    ~MemoryLimit() { setrlimit(RLIMIT_AS, &before_); }

private:
    rlimit before_{};
};

[[gnu::noinline]] int useStack(int depth) {
    std::array<volatile char, 512> frame{};
    return depth == 0 ? 0 : useStack(depth - 1) + frame[depth % frame.size()];
}

ViewPtr awaitView(Engine& engine, const std::function<bool(const View&)>& suits) {
    ViewPtr view;
    const bool came = QTest::qWaitFor([&] { return (view = engine.view()) && suits(*view); }, 120'000);
    if (!came)
        throw Error("the engine never got there");
    return view;
}

} // namespace

/// Whatever a design does, the program goes on. It is run under each Verilator that we know.
class DemandingDesignTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { design_ = buildForTest("tests/engine/fixtures/demanding", "demanding"); }

    void dividesWideValues() {
        Rig rig(design_);
        rig.run(1us);
        rig.act("set SW1 1");
        rig.act("set SW1 0");
        // These are the lowest bits of what Python's whole numbers give.
        QCOMPARE(rig.read("quotient"), 0x0A63C5F7);
        QCOMPARE(rig.read("remainder"), 0x8E934691);
        QCOMPARE(rig.read("signed_quotient"), 0x60F56AB1);
    }

    void anEndlessLoopWithAHeavyBodyIsNamed() {
        Timeline timeline(design_);
        timeline.restart({{1us, setSwitch(2)}});
        const QString error = errorOf([&] { timeline.runUntil(2us); });
        QVERIFY2(error.contains("never ends; see demanding.sv:3"), qPrintable(error));
        timeline.act(setSwitch(0));
        QVERIFY(timeline.runUntil(2us));
    }

    void aCrashOrAFullStackIsAnError() {
        Model model(design_->library(), 0);
        const SavedModel saved = model.save();
        const auto* level = reinterpret_cast<const std::uint8_t*>(model.state().memory().data());
        level += model.state().layout()[design_->expression("clk").place().value_or(Place()).signal];
        model.watch({design_->expression("clk").place().value_or(Place()).signal});
        const auto runWith = [&](bool (*onWatch)(void*, std::uint32_t)) {
            std::array watches{abi::Watch{level, 1, 0}};
            std::array<abi::PinChange, 64> changes{};
            abi::Batch batch{.cycles = 4, .watches = watches, .onWatch = onWatch, .changes = changes};
            model.restore(saved);
            return errorOf([&] { model.run(batch); });
        };
        QVERIFY(
            runWith([](void* null, std::uint32_t) { return *static_cast<volatile bool*>(null); }).contains("crashed"));
        QVERIFY(runWith([](void*, std::uint32_t) { return useStack(1 << 30) != 0; }).contains("crashed"));
        QCOMPARE(runWith([](void*, std::uint32_t) { return false; }), "no error");
    }

    /// Without the interruption, the engine would take an hour to end.
    void anEngineEndsWhileItsDesignComputes() {
        auto engine = std::make_unique<Engine>(design_, nullptr);
        engine->send(command::Play{{{50ms, setSwitch(3)}}, 1s});
        engine->send(command::Seek{1s});
        awaitView(*engine, [](const View&) { return true; });
        QTest::qWait(1000);
        QVERIFY(engine->view()->now < 51ms);
        engine.reset();
    }

    void aPauseEndsAComputationOfHours() {
        Engine engine(design_, nullptr);
        engine.send(command::PauseWhen{"noise != 1"});
        engine.send(command::Play{{{50ms, setSwitch(0)}, {51ms, setSwitch(0, 0)}, {52ms, setSwitch(3)}}, 1s});
        awaitView(engine, [](const View& it) { return it.now >= 50ms && !it.running; });
        engine.send(command::Seek{1s});
        QTest::qWait(1000);
        // As a user does, it asks again when nothing happens.
        const ViewPtr last = engine.view();
        awaitView(engine, [&](const View& it) {
            engine.send(command::Pause{});
            return &it != last.get() && !it.progress;
        });
        QVERIFY2(engine.view()->now < 53ms, std::to_string(seconds(engine.view()->now)).c_str());
        engine.send(command::Seek{51ms});
        const ViewPtr back = awaitView(engine, [](const View& it) { return it.now == 51ms && !it.progress; });
        QCOMPARE(valueIn(back, "sum"), 1);
    }

    void aRunEndsBeforeItsTimeOverflows() {
        Transport transport(buildForTest("tests/engine/fixtures/idle", "idle"), nullptr);
        transport.obey(command::SetSpeed{command::SetSpeed::unlimited});
        const ViewPtr view = after(transport, command::Run{});
        QVERIFY2(view->notice.find("30 days") != std::string::npos, view->notice.c_str());
        // Its recording can be opened again.
        QCOMPARE(parseTime(exactTime(view->now)), 30 * 24h);
    }

    void aLackOfMemoryIsToldAndTheRunGoesOnLater() {
        Engine engine(design_, nullptr);
        awaitView(engine, [](const View&) { return true; });
        {
            const MemoryLimit limit(16 << 20);
            engine.send(command::Run{});
            awaitView(engine,
                      [](const View& it) { return it.notice.find("memory") != std::string::npos && !it.running; });
        }
        const SimTime stopped = engine.view()->now;
        engine.send(command::Run{});
        QVERIFY(awaitView(engine, [&](const View& it) { return it.now > stopped; })->notice.empty());
    }

    void aBusyMemoryKeepsItsHistory() {
        Timeline timeline(design_);
        timeline.act(setSwitch(0));
        const Expression word = design_->expression("word");
        timeline.runUntil(200ms);
        const std::int64_t before = timeline.simulation().evaluate(word);
        timeline.runUntil(400ms);
        QCOMPARE(timeline.history().begin(), 0s);
        timeline.seek(200ms);
        QCOMPARE(timeline.simulation().evaluate(word), before);
        // The present and the next values of the memory are saved only once.
        QVERIFY(timeline.simulation().save().model.bytes() < 33U << 20);
    }

private:
    DesignPtr design_;
};

QTEST_GUILESS_MAIN(DemandingDesignTest)
#include "DemandingDesignTest.moc"
