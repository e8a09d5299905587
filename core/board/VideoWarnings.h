#pragma once

#include "core/board/Frame.h"

#include <string>

namespace swordsim {

/// What a real monitor would do wrong with a signal that has both HS and VS, and the likely cause.
std::vector<std::string> videoWarnings(const MonitorStatus& status);

} // namespace swordsim
