#pragma once

#include "core/board/BoardView.h"
#include "core/board/Frame.h"
#include "core/design/Design.h"

namespace swordsim {

/// Why the monitor has no signal, in whole sentences. Empty if it has one, if the design has no VGA pins, and while the
/// first pulses may still come. It looks through the circuit, so it is not meant to be asked for every view.
std::string whyNoSignal(const Design& design, SimTime now, const BoardView& board, const MonitorStatus& monitor,
                        const StateView& state);

/// All that the real monitor, digits and serial terminal would do wrong at this moment, each with its likely cause.
std::vector<std::string> warningsAbout(const Design& design, SimTime now, const BoardView& board,
                                       const MonitorStatus& monitor, const StateView& state);

} // namespace swordsim
