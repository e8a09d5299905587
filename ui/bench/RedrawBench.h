#pragma once

#include "core/engine/View.h"

namespace swordsim {

/// Shows the view's channels in a plot of 1600x400, and zooms and pans through every scale from all that they hold to
/// one clock. Gives the rate at the slowest scale, painting included. It needs a QApplication.
double measureRedrawsPerSecond(const ViewPtr& view);

} // namespace swordsim
