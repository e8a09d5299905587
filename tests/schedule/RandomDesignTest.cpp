#include "tests/schedule/RandomDesign.h"
#include "core/files/Files.h"
#include "core/project/PlainLoopProcess.h"
#include "tests/support/Rig.h"

#include <QTemporaryDir>
#include <QTest>

using namespace swordsim;

namespace {

/// A slow own clock gets fewer, since each of its cycles has many edges of the others.
std::int64_t cyclesOf(Clock clock) {
    return std::min<std::int64_t>(40'000, clock.hz() / 500);
}

/// Moments far enough apart for time to jump between them, and some that follow each other.
std::vector<std::int64_t> checkpoints(std::mt19937& random, Clock clock) {
    std::vector<std::int64_t> moments{1};
    while (moments.back() < cyclesOf(clock)) {
        const unsigned longestGap = random() % 4 == 0 ? 4000 : 3;
        moments.push_back(moments.back() + 1 + static_cast<int>(random() % longestGap));
    }
    return moments;
}

std::vector<Event> switching(std::mt19937& random, Clock clock) {
    // A third of the inputs come just before a rising edge, a third while the clock is high, and a third while it is
    // low.
    const auto within = [&](std::int64_t cycle) {
        return clock.timeOfCycle(cycle) + static_cast<int>(random() % 3) * clock.period() / 3;
    };
    std::vector<Event> events;
    for (std::int64_t cycle = 100; cycle < cyclesOf(clock); cycle += 1 + static_cast<int>(random() % 4000)) {
        const int lever = static_cast<int>(random() % RandomDesign::switches);
        const std::string name = "SW" + std::to_string(lever);
        const bool isReset = lever == RandomDesign::switches - 1;
        events.push_back({within(cycle), {Action::Kind::Set, name, isReset || random() % 2 == 0 ? 1 : 0}});
        if (!isReset)
            continue;
        cycle += 1 + static_cast<int>(random() % 40);
        events.push_back({within(cycle), {Action::Kind::Set, name, 0}});
    }
    return events;
}

/// What the analyzer shows of a signal while it is the only one there, and all others may sleep.
Trace waveformOf(const std::string& name, const DesignPtr& design, const std::vector<Event>& events, SimTime end) {
    Simulation simulation(design, events);
    simulation.setChannels({name});
    simulation.runUntil(end);
    return simulation.recorder().trace(name);
}

/// Saves a run, writes a register's own value into the copy, and goes on from there. No result may change by that.
void editAndRestore(Simulation& run, const DesignPtr& design, const std::string& name) {
    Simulation edited(design, run.events(), run.save());
    edited.act({Action::Kind::Edit, name, design->expression(name).evaluate(edited.state())});
    Snapshot after = edited.save();
    --after.eventsApplied;
    run.restore(after);
}

} // namespace

/// The schedule against the plain Verilated model. SWORDSIM_RANDOM_SEEDS=100-2000 runs other designs than the usual
/// few.
class RandomDesignTest : public QObject {
    Q_OBJECT

private slots:
    void givesThePlainModelsPinsAndRegisters_data() {
        QTest::addColumn<int>("seed");
        const QStringList range = qEnvironmentVariable("SWORDSIM_RANDOM_SEEDS", "1-5").split('-');
        for (int seed = range.front().toInt(); seed <= range.back().toInt(); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void givesThePlainModelsPinsAndRegisters() {
        QFETCH(int, seed);
        const RandomDesign made(seed);
        const std::vector<std::string> names = made.observed();
        const QTemporaryDir folder;
        writeFile(folder.filePath("top.sv"), made.verilog());
        writeFile(folder.filePath("design.toml"), RandomDesign::manifest());
        DesignPtr design;
        const QString variant = QString::number(seed);
        const BuildOptions options{.withPlainLoop = true, .observed = names};
        QCOMPARE(errorOf([&] { design = buildForTest(folder.path(), variant, options); }), "no error");

        std::mt19937 random(seed);
        const std::vector<Event> events = switching(random, design->clock());
        const std::vector<std::int64_t> moments = checkpoints(random, design->clock());
        std::map<std::size_t, Trace> waveforms;
        for (std::size_t i = 0; i < names.size(); ++i) {
            // The wires of an oscillator that clocks nothing are no signals.
            if (design->catalog().find(names[i].substr(0, names[i].find('['))))
                waveforms[i] = waveformOf(names[i], design, events, design->clock().timeOfCycle(moments.back()));
            else
                QVERIFY2(made.isClock(names[i]), names[i].c_str());
        }

        PlainLoopProcess plain(folderOfTestBuild(variant), design->clock());
        Simulation straight(design, events);
        straight.setChannels({"@inputs"});
        straight.startHashingPins();
        Simulation edited(design, events);
        PlainLoopProcess::Report expected;
        for (const std::int64_t cycle : moments) {
            const SimTime time = design->clock().timeOfCycle(cycle);
            straight.runUntil(time);
            edited.runUntil(time);
            expected = plain.follow(straight.recorder().trace("@inputs"), PlainLoopProcess::Mode::Hashed,
                                    static_cast<int>(names.size()) + 2);
            const bool hasEvent = std::ranges::count(events, time, &Event::when) > 0;
            for (const auto& [index, waveform] : waveforms) {
                const Expression signal = design->expression(names[index]);
                const auto wanted = static_cast<std::int64_t>(expected.words[index + 2]);
                where_ = QString("%1 after %2 cycles").arg(names[index].c_str()).arg(cycle);
                QCOMPARE(signal.evaluate(straight.state()), wanted);
                QCOMPARE(signal.evaluate(edited.state()), wanted);
                if (!hasEvent)
                    QCOMPARE(waveform.valueAt(time - SimTime(1)).value_or(-1), wanted);
            }
            const std::size_t chosen = random() % (8 * names.size());
            if (waveforms.contains(chosen) && design->canEdit(names[chosen]))
                editAndRestore(edited, design, names[chosen]);
        }
        where_ = "the pins";
        QCOMPARE(straight.takePinHash(), expected.hash);
        for (const QString& built : {variant, variant + "-work"})
            QDir(folderOfTestBuild(built)).removeRecursively();
    }

    void cleanup() {
        if (QTest::currentTestFailed())
            qWarning() << "Last compared:" << where_;
    }

private:
    QString where_;
};

QTEST_GUILESS_MAIN(RandomDesignTest)
#include "RandomDesignTest.moc"
