#pragma once

#include "core/project/Harness.h"
#include "core/toolchain/ModelCompiler.h"

namespace swordsim {

/// Gives the harness the rates of the clocks that anything in the design reads, and lists them in the findings. The
/// first is the simulation's own clock: the pixel clock if there is one, and else the fastest. Throws Error.
void chooseClocks(Harness& harness, const ModelCompiler& compiler, Findings& findings);

/// If the design's own line rate shows that another clock is the pixel clock, puts that first and gives true.
bool correctPixelClock(Harness& harness, const QString& builtFolder);

/// The design's signals, with the board's clock marked as the simulation's own, or left out if it stands still.
std::vector<Signal> signalsOf(const Harness& harness);

} // namespace swordsim
