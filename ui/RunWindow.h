#pragma once

#include "core/engine/Design.h"

namespace swordsim {

/// Makes the QApplication, and shows the design running until the user closes the window. Gives the exit status.
int runWindow(int& argc, char** argv, DesignPtr design);

} // namespace swordsim
