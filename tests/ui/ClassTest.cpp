#include "tests/support/Rig.h"
#include "tests/ui/Teacher.h"

#include <fstream>
#include <unistd.h>

using namespace swordsim;
using namespace std::chrono_literals;

namespace {

constexpr int actionsInARound = 40;
constexpr int roundsByDefault = 8;
constexpr std::array linkSchemes{"file", "http", "https"};

const int minutes = qEnvironmentVariableIntValue("SWORDSIM_CLASS_MINUTES");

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

/// Lets go, plays on from the end of the history, and pauses. Gives what is wrong then.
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

} // namespace

/// A whole class in the real window. SWORDSIM_CLASS_MINUTES and SWORDSIM_CLASS_SEED make it longer, or another.
class ClassTest : public QObject {
    Q_OBJECT

public:
    /// Qt Test's own watchdog ends a window that hangs, with a stack trace.
    static void initMain() { qputenv("QTEST_FUNCTION_TIMEOUT", QByteArray::number((minutes + 10) * 60'000)); }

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
        qputenv("XDG_DATA_HOME", QFile::encodeName(desk.file("data")));
        Teacher teacher(desk, qEnvironmentVariableIntValue("SWORDSIM_CLASS_SEED"));
        int switches = 0;
        connect(&desk.workbench(), &Workbench::designChanged, this, [&] {
            ++switches;
            QVERIFY2(isSilent(*desk.workbench().sound()), "a tone outlasts its design");
        });
        rebuild(desk, teacher);
        rebuild(desk, teacher);
        desk.window().project().openBuiltIn("gravity");

        QElapsedTimer clock;
        clock.start();
        std::vector<double> memory;
        for (int minute = 0; minutes > 0 ? minute < minutes : memory.size() < roundsByDefault;) {
            QStringList done;
            for (int i = 0; i < actionsInARound; ++i)
                done << teacher.act();
            const QString wrong = audit(desk, teacher);
            QVERIFY2(wrong.isEmpty(),
                     qPrintable(wrong + " in " + desk.window().windowTitle() + ", after " + done.join(", ")));
            memory.push_back(residentMegabytes());
            if (clock.elapsed() / 60'000 > minute)
                qInfo("minute %d: %.0f MB, %zu actions, %d designs", ++minute, memory.back(),
                      memory.size() * actionsInARound, switches);
        }

        // History and waveforms come and go; a leak raises the floor.
        const auto quarter = std::max<std::ptrdiff_t>(std::ssize(memory) / 4, 1);
        QVERIFY(std::ssize(memory) >= 2 * quarter);
        const double earlier = *std::min_element(memory.end() - 2 * quarter, memory.end() - quarter);
        const double later = *std::min_element(memory.end() - quarter, memory.end());
        qInfo("least memory: %.0f MB in the third quarter, %.0f MB in the fourth", earlier, later);
        // In a short run, panes and dialogs are still being shown for the first time.
        QVERIFY(later < earlier * (minutes >= 20 ? 1.1 : 1.5));
    }
};

QTEST_MAIN(ClassTest)
#include "ClassTest.moc"
