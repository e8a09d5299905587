#include "ui/bench/WindowBench.h"

#include "core/base/System.h"
#include "core/engine/Simulation.h"
#include "core/project/BuiltDesign.h"
#include "ui/bench/RedrawBench.h"
#include "ui/panes/monitor/MonitorPane.h"
#include "ui/window/MainWindow.h"

#include <QtWidgets>

#include <ctime>

namespace swordsim {
namespace {

using namespace std::chrono_literals;

double millisecondsBetween(WallTime from, WallTime to = WallTime::clock::now()) {
    return std::chrono::duration<double, std::milli>(to - from).count();
}

void idle(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

class WindowBench {
public:
    explicit WindowBench(const QString& built) : built_(built) {
        settings_.setValue("sound/muted", true);
        workbench_.open(loadDesign(built));
        window_.show();
        await([this] { return showsPictures() || view().now > 200ms; });
    }

    bool showsPictures() const { return monitor_.picturesShown() > 0; }

    double switchMilliseconds() {
        const WallTime began = WallTime::clock::now();
        workbench_.open(loadDesign(built_));
        await([this, before = monitor_.picturesShown()] { return monitor_.picturesShown() > before; });
        return millisecondsBetween(began);
    }

    void play(const BenchPlay& played, SimTime length, QJsonObject& figures) {
        const int epoch = view().epoch;
        workbench_.send(command::Play{played.events});
        await([&] { return view().epoch != epoch && view().now >= played.midGame; });

        const WallTime began = WallTime::clock::now();
        const SimTime from = view().now;
        const std::int64_t pictures = monitor_.picturesShown();
        await([&] { return view().now >= from + length / 2; });
        figures["memory_halfway_mb"] = os::peakMegabytes();
        await([&] { return view().now >= from + length; });
        const double spent = millisecondsBetween(began) / 1000;
        figures["speed"] = seconds(view().now - from) / spent;
        figures["pictures_per_s"] = static_cast<double>(monitor_.picturesShown() - pictures) / spent;
        figures["memory_mb"] = os::peakMegabytes();
    }

    /// The worst of twenty clicks on a switch that no game uses. Empty if the board lacks that switch.
    std::optional<double> clickMilliseconds() {
        const QList<QAbstractButton*> buttons = window_.findChildren<QAbstractButton*>();
        const auto found = std::ranges::find(buttons, QString("SW8"), &QWidget::accessibleName);
        if (found == buttons.end())
            return std::nullopt;
        const QWidget& lever = **found;
        const QPointF at = lever.mapTo(&window_, lever.rect().center());
        double worst = 0;
        for (int click = 0; click < 20; ++click) {
            idle(23ms);
            const WallTime began = WallTime::clock::now();
            for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
                QCoreApplication::postEvent(
                    window_.windowHandle(),
                    new QMouseEvent(type, at, window_.mapToGlobal(at), Qt::LeftButton,
                                    type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, {}));
            await([&] { return view().actedAt > began; });
            worst = std::max(worst, millisecondsBetween(began, view().actedAt));
        }
        return worst;
    }

    double pausedPercent() {
        workbench_.send(command::Pause{});
        await([this] { return !view().running; });
        idle(300ms);
        const std::clock_t before = std::clock();
        idle(1s);
        return 100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    }

    /// With the default channels and the registers that come first in the design, 16 in all.
    double redrawsPerSecond() {
        const Design& design = *workbench_.design();
        std::vector<std::string> sources = defaultSources(design.board());
        for (const Signal& signal : std::span(design.catalog().all()).subspan(Catalog::FirstOfDesign))
            if (sources.size() < 16 && signal.kind == Signal::Kind::Register && signal.type->width <= 64)
                sources.push_back(signal.path);
        const SimTime from = view().now;
        workbench_.send(command::SetChannels{sources});
        workbench_.send(command::Step{command::Step::Unit::Frame, 30});
        await([&] { return view().now > from && !view().progress; });
        return measureRedrawsPerSecond(workbench_.view());
    }

private:
    const View& view() const { return *workbench_.view(); }

    void await(const std::function<bool()>& condition) {
        while (!workbench_.view() || !condition()) {
            if (!window_.isVisible())
                throw Error("the window was closed");
            if (workbench_.view() && !view().notice.empty())
                throw Error(view().notice);
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    QString built_;
    QTemporaryDir folder_;
    QSettings settings_{folder_.filePath("settings.ini"), QSettings::IniFormat};
    Workbench workbench_;
    MainWindow window_{workbench_, settings_};
    const MonitorPane& monitor_ = *window_.findChild<MonitorPane*>();
};

} // namespace

QJsonObject measureWindow(const QString& folder, const BenchPlay& play, SimTime length) {
    WindowBench bench(folder);
    QJsonObject figures;
    if (bench.showsPictures())
        figures["switch_ms"] = bench.switchMilliseconds();
    bench.play(play, length, figures);
    if (const std::optional<double> click = bench.clickMilliseconds())
        figures["click_ms"] = *click;
    figures["paused_cpu_percent"] = bench.pausedPercent();
    figures["redraws_per_s"] = bench.redrawsPerSecond();
    return figures;
}

} // namespace swordsim
