#include "tests/schedule/RandomDesign.h"
#include "core/files/Files.h"
#include "core/project/PlainLoopProcess.h"
#include "tests/support/Rig.h"

#include <QTemporaryDir>
#include <QTest>

using namespace swordsim;

namespace {

constexpr std::int64_t cycles = 60'000;

/// Moments far enough apart for time to jump between them, and some that follow each other.
std::vector<std::int64_t> checkpoints(std::mt19937& random) {
    std::vector<std::int64_t> moments{1};
    while (moments.back() < cycles)
        moments.push_back(moments.back() + 1 + random() % (random() % 4 == 0 ? 4000 : 3));
    return moments;
}

std::vector<Event> switching(std::mt19937& random, Clock clock) {
    std::vector<Event> events;
    for (std::int64_t cycle = 100; cycle < cycles; cycle += 1 + random() % 4000) {
        const int lever = static_cast<int>(random() % RandomDesign::switches);
        const std::string name = "SW" + std::to_string(lever);
        const bool isReset = lever == RandomDesign::switches - 1;
        events.push_back({clock.timeOfCycle(cycle), {Action::Kind::Set, name, isReset || random() % 2 == 0}});
        cycle += isReset ? random() % 40 + 1 : 0;
        if (isReset)
            events.push_back({clock.timeOfCycle(cycle), {Action::Kind::Set, name, 0}});
    }
    return events;
}

} // namespace

/// The schedule against the plain Verilated model. SWORDSIM_RANDOM_SEEDS=100-2000 runs other designs than the usual
/// few.
class RandomDesignTest : public QObject {
    Q_OBJECT

private slots:
    void givesThePlainModelsPinsAndRegisters_data() {
        QTest::addColumn<int>("seed");
        const QStringList range = qEnvironmentVariable("SWORDSIM_RANDOM_SEEDS", "1-6").split('-');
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
        QCOMPARE(
            errorOf([&] { design = buildForTest(folder.path(), variant, {.withPlainLoop = true, .observed = names}); }),
            "no error");

        std::mt19937 random(seed);
        const std::vector<Event> events = switching(random, design->clock());
        PlainLoopProcess plain(folderOfTestBuild(variant), design->clock());
        Simulation simulation(design, events);
        simulation.setChannels({"@inputs"});
        simulation.startHashingPins();
        // A second run has one signal in the analyzer, and is saved, restored and edited on the way.
        Simulation watching(design, events);
        // The wire of an oscillator that clocks nothing is no signal.
        std::vector<std::size_t> shown;
        for (std::size_t i = 0; i < names.size(); ++i)
            if (design->catalog().find(names[i].substr(0, names[i].find('['))))
                shown.push_back(i);
        QVERIFY(shown.size() + 1 >= names.size());
        const std::size_t watched = shown[random() % shown.size()];
        watching.setChannels({names[watched]});

        PlainLoopProcess::Report expected;
        for (const std::int64_t cycle : checkpoints(random)) {
            const SimTime time = design->clock().timeOfCycle(cycle);
            simulation.runUntil(time);
            watching.runUntil(time);
            expected = plain.follow(simulation.recorder().trace("@inputs"), PlainLoopProcess::Mode::Hashed,
                                    std::ssize(names) + 2);
            const Trace& trace = watching.recorder().trace(names[watched]);
            QCOMPARE(static_cast<std::uint64_t>(trace[trace.size() - 1].value), expected.words[watched + 2]);
            for (const std::size_t i : shown)
                for (const Simulation* run : {&simulation, &watching}) {
                    const auto value = static_cast<std::uint64_t>(design->expression(names[i]).evaluate(run->state()));
                    QVERIFY2(value == expected.words[i + 2], qPrintable(QString("after %1 cycles %2 is %3, not %4")
                                                                            .arg(cycle)
                                                                            .arg(names[i].c_str())
                                                                            .arg(value)
                                                                            .arg(expected.words[i + 2])));
                }
            if (const std::string& name = names[shown[random() % shown.size()]]; random() % 8 == 0 && design->canEdit(name)) {
                Simulation edited(design, watching.events(), watching.save());
                edited.act({Action::Kind::Edit, name, design->expression(name).evaluate(edited.state())});
                Snapshot after = edited.save();
                --after.eventsApplied;
                watching.restore(after);
            }
        }
        QCOMPARE(simulation.takePinHash(), expected.hash);
        for (const QString& built : {variant, variant + "-work"})
            QDir(folderOfTestBuild(built)).removeRecursively();
    }
};

QTEST_GUILESS_MAIN(RandomDesignTest)
#include "RandomDesignTest.moc"
