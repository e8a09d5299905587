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
    /// The readings are the values at `marker`.
    LaneMaker(const Recording& recording, SimTime marker, TimeWindow window, int pixels);

    /// With cursors, the readings are the values under them.
    std::vector<Lane> lanesOf(const std::vector<Channel>& channels, std::optional<std::array<SimTime, 2>> cursors = {});
    const WaveformNeed& need() const { return need_; }
    SimTime pixel() const { return pixel_; }

private:
    std::vector<Piece> piecesOf(const Channel& channel) const;
    void drawSignal(Lane& lane, const std::vector<Piece>& pieces);
    QString readingOf(const Lane& lane, const std::vector<Piece>& pieces) const;
    QString bitReading(const Lane& lane, const std::vector<Piece>& pieces) const;
    void addDecoded(std::vector<Lane>& lanes, Lane lane, const Decoder& decoder);

    const View* view_ = nullptr; ///< This and the store are null for a recording.
    const WaveformStore* store_ = nullptr;
    TimeWindow window_; ///< Cut to what is known.
    SimTime marker_{};
    SimTime pixel_;
    Trace clock_;
    WaveformNeed need_;
};

} // namespace swordsim
