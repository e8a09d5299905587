#pragma once

#include "core/base/Quoted.h"

#include <string_view>

namespace swordsim::verilog {

/// Verilator does not tell where it was when it had to be stopped. This looks through a preprocessed design for what
/// repeats most: loops, instances, or the bits of a value. It gives that place and some words about it, or else the
/// place of the top and no words.
Quoted costliestPlace(std::string_view text, std::string_view top);

} // namespace swordsim::verilog
