#pragma once

#include "core/verilog/Modules.h"

#include <functional>

namespace swordsim::verilog {

/// Gives a name's value, if it is a known constant.
using ValueOfName = std::function<std::optional<double>(std::string_view)>;

/// What plain arithmetic on numbers and names comes to, with no limit on its width. Nothing for any other expression.
/// It serves messages only: Verilator works out the values that a design runs with.
std::optional<double> constantValue(const Code& code, Range range, const ValueOfName& valueOfName);

} // namespace swordsim::verilog
