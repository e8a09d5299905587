#pragma once

#include "ui/panes/analyzer/WaveScene.h"
#include "ui/panes/analyzer/WaveformStore.h"

#include <QCoreApplication>

namespace swordsim {

/// Turns channels into lanes for one redraw, and notes what has to be replayed.
class LaneMaker {
    Q_DECLARE_TR_FUNCTIONS(swordsim::LaneMaker)

public:
    LaneMaker(const View& view, const WaveformStore& store, TimeWindow window, int pixels);

    std::vector<Lane> lanesOf(const std::vector<Channel>& channels);
    const WaveformNeed& need() const { return need_; }
    SimTime pixel() const { return pixel_; }

private:
    void drawSignal(Lane& lane);
    QString bitReading(const Lane& lane, const std::vector<Piece>& pieces) const;
    QString busReading(const Lane& lane, const Coverage& coverage) const;
    void addDecoded(std::vector<Lane>& lanes, Lane lane, const Decoder& decoder);

    const View& view_;
    const WaveformStore& store_;
    TimeWindow window_; ///< Cut to the history.
    SimTime pixel_;
    Trace clock_;
    WaveformNeed need_;
};

} // namespace swordsim
