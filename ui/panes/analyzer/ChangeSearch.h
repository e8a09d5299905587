#pragma once

#include "core/engine/View.h"

#include <stop_token>

namespace swordsim {

enum class TimeDirection { Earlier, Later };

/// The last change before `time`, or the first one from `time` on.
std::optional<SimTime> changeIn(const Trace& trace, SimTime time, TimeDirection direction);

/// The nearest change of an expression in the view's history, other than one that has only just happened. It may take
/// long, since it replays what the live trace lacks. Throws Error for a bad source.
std::optional<SimTime> findChange(const View& view, const std::string& source, TimeDirection direction,
                                  const std::stop_token& stop);

} // namespace swordsim
