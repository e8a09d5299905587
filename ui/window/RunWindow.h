#pragma once

#include "core/design/Design.h"

#include <QCoreApplication>

namespace swordsim {

/// A QApplication with our name and look. Throws Error if there is no display.
std::unique_ptr<QCoreApplication> makeWindowApplication(int& argc, char** argv);
/// Shows the design running until the user closes the window. Gives the exit status. With a `project`, that is built
/// meanwhile and takes the design's place.
int runWindow(DesignPtr design, const QString& project = {});

} // namespace swordsim
