#include "tests/support/Rig.h"
#include "tests/ui/Explorer.h"
#include "tests/ui/Teacher.h"
#include "ui/window/BenchView.h"

#include <fstream>
#include <malloc.h>
#include <unistd.h>

using namespace swordsim;
using namespace std::chrono_literals;

namespace {

constexpr int actionsInARound = 40;
constexpr int actionsForEachExploration = 10;
constexpr int roundsByDefault = 8;
constexpr std::array linkSchemes{"file", "http", "https"};

const int minutes = qEnvironmentVariableIntValue("SWORDSIM_CLASS_MINUTES");
const int seed = qEnvironmentVariableIntValue("SWORDSIM_CLASS_SEED");
const QString tuneFolder = SWORDSIM_SOURCE "/tests/engine/fixtures/tune";

/// Each project takes seconds to build, so a short class has only one.
QStringList studentsProjects() {
    QStringList folders{tuneFolder};
    if (minutes > 0)
        for (const char* fixture : {"benches/fixtures/lab", "design/fixtures/arcade", "project/fixtures/messy",
                                    "xilinx/fixtures/ise", "xilinx/fixtures/vivado"})
            folders << SWORDSIM_SOURCE "/tests/" + QString(fixture);
    return folders + qEnvironmentVariable("SWORDSIM_CLASS_PROJECTS").split(':', Qt::SkipEmptyParts);
}

/// Unlike the resident memory, this does not depend on what the allocator keeps in reserve.
double allocatedMegabytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

double residentMegabytes() {
    double size = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> size >> resident;
    return resident * getpagesize() / 1e6;
}

bool isSilent(SoundQueue& sound) {
    std::array<std::int16_t, 480> samples{};
    sound.pull(samples);
    return std::ranges::count(samples, 0) == std::ssize(samples);
}

QString buttonsDown(Desk& desk) {
    QStringList names;
    for (const QAbstractButton* button : desk.window().findChildren<QAbstractButton*>())
        if (button->isDown())
            names << button->accessibleName();
    return names.join(", ");
}

/// Waits for a view that suits. A build may end meanwhile and start the design anew, so `order` is given again then.
void awaitView(Desk& desk, const char* what, const std::function<void()>& order,
               const std::function<bool(const View&)>& suits) {
    DesignPtr ordered;
    // While a bench has the window, each step of a build pauses the design that is left on the board.
    const QObject listener;
    const Project& project = desk.window().project();
    QObject::connect(&project, &Project::changed, &listener, [&] { ordered.reset(); });
    QObject::connect(&project, &Project::progressed, &listener, [&] { ordered.reset(); });
    const auto arrived = [&] {
        if (!desk.workbench().view())
            return false;
        if (std::exchange(ordered, desk.workbench().design()) != desk.workbench().design())
            order();
        return suits(desk.view());
    };
    if (!QTest::qWaitFor(arrived, 60'000))
        qFatal("%s never %s; it says '%s' and '%s', and these are down: %s", desk.workbench().design()->name().c_str(),
               what, qPrintable(desk.notice()), qPrintable(desk.shown("Status")), qPrintable(buttonsDown(desk)));
}

/// Releases all keys, plays on from the end of the history, and pauses. Gives what is wrong then, or an empty text.
QString audit(Desk& desk, Teacher& teacher) {
    Workbench& workbench = desk.workbench();
    teacher.letGo();
    workbench.send(command::Autoplay{false});
    const auto pause = [&] { workbench.send(command::Pause{}); };
    const auto paused = [](const View& view) { return !view.running && !view.progress; };
    awaitView(desk, "paused", pause, paused);

    // A very short press is held for 50 ms.
    std::optional<SimTime> from;
    const auto playOn = [&] {
        from.reset();
        workbench.send(command::PauseWhen{});
        workbench.send(command::Seek{never});
        teacher.runInRealTime();
    };
    awaitView(desk, "ran on", playOn, [&](const View& view) {
        // A lesson's script may still hold a button.
        const std::vector<Event>& events = view.history.events();
        if (!view.running || view.now < view.history.end() || (!events.empty() && events.back().when > view.now))
            return false;
        from = std::min(from.value_or(view.now), view.now);
        return view.now > *from + 60ms;
    });
    for (const auto* names : {&desk.view().board.held, &desk.view().board.keys})
        if (!names->empty())
            return QString::fromStdString(*names->begin() + " is stuck, with these down: ") + buttonsDown(desk);
    if (desk.view().board.mouseButtons != 0)
        return "a mouse button is stuck";

    awaitView(desk, "paused again", pause, paused);
    if (!isSilent(*workbench.sound()))
        return "a tone outlasts the pause";
    teacher.runInRealTime();
    return desk.window().isVisible() ? "" : "the window has gone";
}

void rebuild(Desk& desk, Teacher& teacher) {
    const DesignPtr before = desk.workbench().design();
    teacher.editOnDisk();
    const Project& project = desk.window().project();
    const auto rebuilt = [&] { return desk.workbench().design() != before && project.isRunning(); };
    QVERIFY(QTest::qWaitFor([&] { return rebuilt() || project.state() == Project::State::Failed; }, 300'000));
    QVERIFY2(rebuilt(), qPrintable(desk.shown("Build")));
}

/// Runs as fast as it can until `isFarEnough`, and pauses.
void runOn(Desk& desk, const std::function<bool(const View&)>& isFarEnough) {
    desk.workbench().send(command::SetSpeed{command::SetSpeed::unlimited});
    desk.workbench().send(command::Run{});
    QVERIFY(QTest::qWaitFor([&] { return desk.workbench().view() && isFarEnough(desk.view()); }, 1'800'000));
    desk.workbench().send(command::Pause{});
    desk.await([&] { return !desk.view().running && desk.shown("Status").contains("Paused"); });
}

} // namespace

/// A whole class in the real window. SWORDSIM_CLASS_MINUTES sets its length, and SWORDSIM_CLASS_SEED its random
/// actions. SWORDSIM_CLASS_PROJECTS adds folders of projects, with colons between them.
class ClassTest : public QObject {
    Q_OBJECT

public:
    /// Qt Test's own watchdog ends a window that hangs, with a stack trace.
    static void initMain() { qputenv("QTEST_FUNCTION_TIMEOUT", QByteArray::number((minutes + 30) * 60'000)); }

public slots:
    void ignoreLink(const QUrl& /*link*/) {}

private slots:
    void cleanupTestCase() {
        for (const char* scheme : linkSchemes)
            QDesktopServices::unsetUrlHandler(scheme);
    }

    void survivesAClass() {
        useScratchCache();
        for (const char* scheme : linkSchemes)
            QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
        Desk desk("gravity");
        Teacher teacher(desk, seed);
        Explorer explorer(desk, seed, studentsProjects());
        int switches = 0;
        connect(&desk.workbench(), &Workbench::designChanged, this, [&] {
            ++switches;
            QVERIFY2(isSilent(*desk.workbench().sound()), "a tone outlasts its design");
        });
        rebuild(desk, teacher);
        rebuild(desk, teacher);
        for (int kind = 0; kind < Explorer::kindsOfAction; ++kind)
            explorer.act();
        const BenchSession& bench = desk.window().findChild<BenchView*>()->session();
        if (minutes == 0)
            QTRY_VERIFY_WITH_TIMEOUT(bench.recording(), 60'000);
        desk.window().project().openBuiltIn("gravity");

        QElapsedTimer clock;
        clock.start();
        std::vector<double> memory;
        for (int minute = 0; minutes > 0 ? minute < minutes : memory.size() < roundsByDefault;) {
            QStringList done;
            for (int i = 0; i < actionsInARound; ++i) {
                if (i % actionsForEachExploration == 0)
                    done << explorer.act();
                done << teacher.act();
            }
            const QString wrong = audit(desk, teacher);
            QVERIFY2(wrong.isEmpty(),
                     qPrintable(wrong + " in " + desk.window().windowTitle() + ", after " + done.join(", ")));
            memory.push_back(residentMegabytes());
            if (clock.elapsed() / 60'000 > minute)
                qInfo("minute %d: %.0f MB, %zu actions, %d designs", ++minute, memory.back(),
                      memory.size() * actionsInARound, switches);
        }

        // Memory rises and falls with the history and the waveforms. Only a leak raises its lowest value.
        const auto quarter = std::max<std::ptrdiff_t>(std::ssize(memory) / 4, 1);
        QVERIFY(std::ssize(memory) >= 2 * quarter);
        const double earlier = *std::min_element(memory.end() - 2 * quarter, memory.end() - quarter);
        const double later = *std::min_element(memory.end() - quarter, memory.end());
        qInfo("least memory: %.0f MB in the third quarter, %.0f MB in the fourth", earlier, later);
        // In a short run, panes and dialogs are still being shown for the first time.
        QVERIFY(later < earlier * (minutes >= 20 ? 1.1 : 1.5));
    }

    void memoryStandsStillOnceTheHistoryIsFull_data() {
        QTest::addColumn<bool>("isGame");
        QTest::newRow("a student's project") << false;
        // A game's history takes minutes to fill.
        if (minutes > 0)
            QTest::newRow("a game that plays by itself") << true;
    }

    /// A class changes designs too often to fill a history, so here one design is left running.
    void memoryStandsStillOnceTheHistoryIsFull() {
        QFETCH(const bool, isGame);
        const DesignPtr tune = buildForTest(tuneFolder, "tune");
        Desk desk("gravity");
        Workbench& workbench = desk.workbench();
        if (isGame) {
            workbench.send(command::Autoplay{true});
        } else {
            workbench.open(tune);
            workbench.act({Action::Kind::Set, "SW0", 1});
        }
        runOn(desk, [](const View& view) { return view.history.begin() > 5s; });
        const double before = allocatedMegabytes();
        const double residentBefore = residentMegabytes();

        // No pane may hold on to this history, neither one that has replayed a part of it nor a hidden one.
        desk.dock("analyzer").raise();
        workbench.send(command::Seek{desk.view().history.begin() + 1s});
        desk.await([&] { return desk.view().now < desk.view().history.end(); });
        QTest::qWait(300);
        desk.dock("analyzer").close();
        desk.dock("monitor").close();
        const SimTime full = desk.view().history.end();
        workbench.send(command::Seek{full});

        const SimTime end = full + (isGame ? 10min : 4min);
        runOn(desk, [&](const View& view) { return view.now > end; });
        qInfo("allocated: %.1f MB, then %.1f MB; resident: %.0f MB, then %.0f MB", before, allocatedMegabytes(),
              residentBefore, residentMegabytes());
        // The game's inputs are kept from power-on, for its recording.
        QVERIFY(allocatedMegabytes() < before + (isGame ? 4 : 2));
    }
};

QTEST_MAIN(ClassTest)
#include "ClassTest.moc"
