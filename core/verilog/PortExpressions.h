#pragma once

#include <string>

namespace swordsim::verilog {

/// Rewrites each module whose header gives a port another name than the signals behind it, as in `.a(i)` or
/// `.a({high, low})`, and keeps every line in its place. Throws Error.
std::string withoutPortExpressions(std::string_view text);

} // namespace swordsim::verilog
