#include "ui/bench/RedrawBench.h"

#include "ui/common/Theme.h"
#include "ui/panes/analyzer/LaneMaker.h"
#include "ui/panes/analyzer/WavePlot.h"

#include <QElapsedTimer>

namespace swordsim {

double measureRedrawsPerSecond(const ViewPtr& view) {
    constexpr int redrawsAtEachScale = 8;
    std::vector<Channel> channels;
    SimTime longest = view->design->clock().period();
    for (const auto& [source, trace] : view->channels) {
        channels.push_back(Channel::of(*view->design, source));
        channels.back().colour = static_cast<int>(channels.size() % theme().traces.size());
        if (!channels.back().isClock)
            longest = std::max(longest, trace.to() - trace.from());
    }

    const WaveformStore nothingReplayed([] {});
    WavePlot plot;
    plot.setFixedSize(1600, 400);
    plot.show();
    const auto redraw = [&](TimeWindow window) {
        LaneMaker maker(*view, nothingReplayed, window, plot.places().waves.width());
        plot.showScene({.window = window, .zero = window.from, .present = view->now, .lanes = maker.lanesOf(channels)},
                       0);
        plot.repaint();
        QCoreApplication::processEvents();
    };
    redraw({view->now - longest, view->now}); // Loads the fonts.

    double slowest = std::numeric_limits<double>::infinity();
    for (SimTime span = longest; span >= view->design->clock().period(); span /= 2) {
        QElapsedTimer timer;
        timer.start();
        for (int step = 0; step < redrawsAtEachScale; ++step) {
            const SimTime to = view->now - span * step / 50;
            redraw({to - span, to});
        }
        slowest = std::min(slowest, redrawsAtEachScale * 1e9 / static_cast<double>(timer.nsecsElapsed()));
    }
    return slowest;
}

} // namespace swordsim
