#pragma once

#include "core/capture/Reduce.h"
#include "ui/panes/analyzer/Channel.h"

#include <array>

namespace swordsim {

/// One row of the plot, at screen resolution.
struct Lane {
    enum class Kind { Bit, Bus, Analog, Decoded };

    Kind kind = Kind::Bit;
    int index = 0; ///< Of its channel.
    std::shared_ptr<const Channel> channel;
    QString label;
    QString reading;
    std::vector<Run> runs;
    bool isExact = true;  ///< The runs count every change.
    std::int64_t low = 0; ///< The extremes of an analog lane.
    std::int64_t high = 0;
    std::vector<Annotation> annotations;
    std::vector<TimeWindow> unknown;
};

/// Everything that one redraw shows.
struct WaveScene {
    TimeWindow window;
    SimTime zero{}; ///< Of the ruler.
    std::optional<SimTime> present;
    std::optional<SimTime> marker; ///< In a recording, the moment whose values the readings give.
    std::optional<SimTime> trigger;
    std::optional<std::array<SimTime, 2>> cursors;
    QString status;
    std::string selection;    ///< The source of the channel to mark.
    bool isForExport = false; ///< Names and readings then get all the room that they need.
    std::vector<Lane> lanes;
};

} // namespace swordsim
