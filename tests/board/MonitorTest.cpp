#include "core/board/Monitor.h"
#include "core/board/VideoWarnings.h"
#include "core/files/BoardFile.h"

#include <QTest>

using namespace swordsim;
using State = MonitorStatus::State;

namespace {

struct Source {
    std::int64_t hz = 25'000'000;
    VideoAxis across{640, 16, 96, 48};
    VideoAxis down{480, 10, 2, 33};
    bool pulsesHigh = false;
    int clocksPerPixel = 1;
    bool countsFromSync = false; ///< As the course's module does; else from the first visible pixel.
    bool hasVs = true;
    bool blanksLines = true;
    bool blanksFrames = true;
};

int patternAt(int x, int y) {
    return (x * 7 + y * 131 + 1) & 0xFFF;
}

/// A monitor, and a VGA source on its pins.
class Screen {
public:
    explicit Screen(const Source& source) : source_(source), clock_(source.hz), monitor(vga_, clock_) {}

    void runLines(int lines) {
        const VideoAxis& across = source_.across;
        const VideoAxis& down = source_.down;
        const auto inSync = [](int at, const VideoAxis& axis) {
            return at >= axis.total() - axis.lead() && at < axis.total() - axis.backPorch;
        };
        for (const int end = line_ + lines; line_ < end; ++line_) {
            std::vector<std::uint16_t> colours;
            std::vector<std::pair<std::int64_t, PinWord>> changes;
            const int y = (line_ + (source_.countsFromSync ? down.total() - down.lead() : 0)) % down.total();
            for (int count = 0; count < across.total(); ++count) {
                const int x = (count + (source_.countsFromSync ? across.total() - across.lead() : 0)) % across.total();
                const PinWord pins =
                    (inSync(x, across) == source_.pulsesHigh ? vga_->pin("hs").mask() : 0) |
                    (source_.hasVs && inSync(y, down) == source_.pulsesHigh ? vga_->pin("vs").mask() : 0);
                if (pins != pins_)
                    changes.emplace_back(cycle_ + colours.size(), pins ^ std::exchange(pins_, pins));
                const bool isLit =
                    (x < across.visible || !source_.blanksLines) && (y < down.visible || !source_.blanksFrames);
                colours.insert(colours.end(), source_.clocksPerPixel, isLit ? wordOf(patternAt(x, y)) : 0);
            }
            const ColourRun run{cycle_, colours};
            for (const auto& [cycle, changed] : changes)
                monitor.onOutputs(clock_.timeOfCycle(cycle), changed, run);
            cycle_ += std::ssize(colours);
            monitor.paint(now(), run);
        }
    }

    void runFrames(int frames) { runLines(frames * source_.down.total()); }
    SimTime now() const { return clock_.timeOfCycle(cycle_); }
    MonitorStatus status() const { return monitor.status(now()); }

private:
    std::uint16_t wordOf(int rgb) const { return (rgb >> 8) << red_ | (rgb >> 4 & 15) << green_ | (rgb & 15) << blue_; }

    BoardSpec board_ = loadBoard("sword");
    const PartSpec* vga_ = board_.part(PartSpec::Kind::Vga);
    int red_ = vga_->pin("red").bit;
    int green_ = vga_->pin("green").bit;
    int blue_ = vga_->pin("blue").bit;
    Source source_;
    Clock clock_;
    int line_ = 0;
    std::int64_t cycle_ = 0;
    PinWord pins_ = 0;

public:
    Monitor monitor;
};

} // namespace

class MonitorTest : public QObject {
    Q_OBJECT

private slots:
    void showsEveryPixel_data() {
        QTest::addColumn<Source>("source");
        QTest::newRow("25 MHz") << Source{};
        QTest::newRow("pulses high") << Source{.pulsesHigh = true};
        QTest::newRow("counted from the sync pulse") << Source{.countsFromSync = true};
        QTest::newRow("5.9% slow") << Source{.hz = 23'690'000};
        QTest::newRow("5.9% fast") << Source{.hz = 26'660'000};
        QTest::newRow("four clocks a pixel") << Source{.hz = 100'000'000, .clocksPerPixel = 4};
        QTest::newRow("a pixel and a line too many") << Source{.across = {640, 17, 96, 48}, .down = {480, 11, 2, 33}};
        QTest::newRow("800x600") << Source{40'000'000, {800, 40, 128, 88}, {600, 1, 4, 23}, true};
        QTest::newRow("1024x768") << Source{65'000'000, {1024, 24, 136, 160}, {768, 3, 6, 29}};
        QTest::newRow("1280x720") << Source{74'250'000, {1280, 110, 40, 220}, {720, 5, 5, 20}, true};
        QTest::newRow("1440x900") << Source{106'500'000, {1440, 80, 152, 232}, {900, 3, 6, 25}};
        QTest::newRow("1920x1080") << Source{148'500'000, {1920, 88, 44, 148}, {1080, 4, 5, 36}, true};
        QTest::newRow("640x400 at 70 Hz") << Source{.down = {400, 12, 2, 35}};
        QTest::newRow("720x480") << Source{27'000'000, {720, 16, 62, 60}, {480, 9, 6, 30}};
        QTest::newRow("640x480 at 75 Hz") << Source{31'500'000, {640, 16, 64, 120}, {480, 1, 3, 16}};
        QTest::newRow("800x600 at 72 Hz") << Source{100'000'000, {800, 56, 120, 64}, {600, 37, 6, 23}, true, 2};
        QTest::newRow("1280x800") << Source{83'500'000, {1280, 72, 128, 200}, {800, 3, 6, 22}};
        QTest::newRow("1280x1024") << Source{108'000'000, {1280, 48, 112, 248}, {1024, 1, 3, 38}, true};
    }

    void showsEveryPixel() {
        QFETCH(Source, source);
        Screen screen(source);
        screen.runFrames(3);
        QCOMPARE(screen.status().state, State::Locked);
        QVERIFY(screen.monitor.frame());
        const Frame& frame = *screen.monitor.frame();
        QCOMPARE(QSize(frame.width, frame.height), QSize(source.across.visible, source.down.visible));
        int wrong = 0;
        for (int y = 0; y < frame.height; ++y)
            for (int x = 0; x < frame.width; ++x)
                wrong += frame.rgb444(x, y) != patternAt(x, y) ? 1 : 0;
        QCOMPARE(wrong, 0);
        QCOMPARE(frame.pixel(0, 0), 0xFF000011);
        QVERIFY(screen.status().lit);
        QVERIFY(videoWarnings(screen.status()).empty());
    }

    void noModeIsTakenForAnother() {
        for (const VideoMode& mode : videoModes())
            for (const double speed : {0.98, 0.993, 1.0, 1.01, 1.02})
                for (const int clocksPerPixel : {1, 2, 4}) {
                    const double pixels = mode.horizontal.total();
                    const SyncTiming timing{mode.lineHz() * speed, 1.0 * mode.vertical.total(),
                                            mode.horizontal.sync / pixels, 1.0 * mode.vertical.sync,
                                            pixels * clocksPerPixel};
                    QVERIFY2(lockedMode(timing) == &mode,
                             qPrintable(
                                 QString("%1 wide at %2 Hz").arg(mode.horizontal.visible).arg(mode.frameHz() * speed)));
                }
    }

    void warnsOfWhatARealMonitorWouldDoWrong_data() {
        QTest::addColumn<Source>("source");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const Source& source, const QString& warning) {
            QTest::newRow(name) << source << warning;
        };
        row("V porches swapped", {.down = {480, 33, 2, 10}}, "shifted up by 23 lines");
        row("H porches swapped", {.across = {640, 48, 96, 16}}, "shifted to the left by 32 pixels");
        row("no front porch", {.hz = 100'000'000, .across = {640, 1, 96, 63}, .clocksPerPixel = 4},
            "to the right by 15 pixels");
        row("three pixels late", {.across = {640, 13, 96, 51}}, "");
        row("521 lines", {.down = {480, 10, 2, 29}}, "");
        row("no blanking", {.blanksLines = false, .blanksFrames = false}, "not black during blanking");
        row("no vertical blanking", {.blanksFrames = false}, "not black during vertical blanking");
        row("short HS", {.across = {640, 16, 48, 96}}, "HS pulse lasts 48 pixels, but it should last 96");
        row("HS a pixel too long", {.across = {640, 16, 97, 47}}, "");
        row("long VS", {.down = {480, 10, 10, 25}}, "VS pulse lasts 10 lines");
        row("VS a line too long", {.down = {480, 10, 3, 32}}, "");
        row("twice the clock", {.hz = 50'000'000}, "pixel clock is about 25 MHz");
        row("too many lines", {.down = {480, 60, 2, 33}}, "A frame has 575 lines");
    }

    void warnsOfWhatARealMonitorWouldDoWrong() {
        QFETCH(Source, source);
        QFETCH(QString, warning);
        Screen screen(source);
        screen.runFrames(3);
        const std::vector<std::string> warnings = videoWarnings(screen.status());
        QCOMPARE(warnings.size(), warning.isEmpty() ? 0U : 1U);
        QVERIFY2(warning.isEmpty() || QString(warnings[0].c_str()).contains(warning),
                 warnings.empty() ? "" : warnings[0].c_str());
    }

    void aVsPulseOfLessThanALineGetsAWarning() {
        MonitorStatus status{.state = State::Locked, .mode = &videoModes().front()};
        status.timing = {.lineHz = 31250, .linesPerFrame = 525, .hsShare = 0.12, .vsLines = 1};
        QVERIFY(videoWarnings(status).empty());
        status.timing.vsLines = 2.0 / 800;
        QVERIFY(videoWarnings(status).at(0).starts_with("The VS pulse is shorter than a line"));
    }

    void saysOutOfRange_data() {
        QTest::addColumn<Source>("source");
        QTest::newRow("6.1% slow") << Source{.hz = 23'630'000};
        QTest::newRow("6.1% fast") << Source{.hz = 26'720'000};
        QTest::newRow("half the clock") << Source{.hz = 12'500'000};
        QTest::newRow("twice the clock") << Source{.hz = 50'000'000};
        QTest::newRow("too many lines") << Source{.down = {480, 60, 2, 33}};
    }

    void saysOutOfRange() {
        QFETCH(Source, source);
        Screen screen(source);
        screen.runFrames(3);
        const MonitorStatus status = screen.status();
        QCOMPARE(status.state, State::OutOfRange);
        QVERIFY(std::abs(status.hsHz - source.hz / 800.0) < 0.01);
        QVERIFY(std::abs(status.vsHz - source.hz / 800.0 / source.down.total()) < 0.01);
        QCOMPARE(status.mode->horizontal.visible, 640);
        QCOMPARE(status.frames, 0);
    }

    void saysNoSignal() {
        Screen withoutVs(Source{.hasVs = false});
        withoutVs.runFrames(3);
        QCOMPARE(withoutVs.status().state, State::NoSignal);

        Screen stopped({});
        stopped.runFrames(3);
        QCOMPARE(stopped.monitor.status(stopped.now() + std::chrono::milliseconds(1)).state, State::NoSignal);
    }

    void knowsWhereTheBeamIsAndWhenAPixelWasDrawn() {
        Screen screen({});
        screen.runLines(3 * 525 + 100);
        QCOMPARE(screen.status().beam->x, 799);
        QCOMPARE(screen.status().beam->y, 99);
        const Clock clock(25'000'000);
        QCOMPARE(clock.cyclesBefore(screen.monitor.frame()->timeOf(10, 20)), (2 * 525 + 20) * 800 + 10 + 1);
    }
};

QTEST_GUILESS_MAIN(MonitorTest)
#include "MonitorTest.moc"
