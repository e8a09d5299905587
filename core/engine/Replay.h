#pragma once

#include "core/capture/Trace.h"
#include "core/design/Design.h"
#include "core/engine/History.h"

#include <functional>

namespace swordsim {

/// Gets the waveforms piece by piece, in time order: one trace for each source, all over the same short stretch.
/// False cancels the replay.
using ReplaySink = std::function<bool(const std::vector<Trace>& piece)>;

/// Makes the waveforms of a stretch of the past again, exact to the clock, on the calling thread and with a model of
/// its own. The stretch is cut to the history and widened to whole clocks. A clock's trace always starts at time 0.
/// False if cancelled. Throws Error for a bad source.
bool replay(const DesignPtr& design, const History& history, const std::vector<std::string>& sources, SimTime from,
            SimTime to, const ReplaySink& sink);

} // namespace swordsim
