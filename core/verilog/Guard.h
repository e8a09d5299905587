#pragma once

#include <string>
#include <string_view>

namespace swordsim::verilog {

/// Drops comments, attributes and what stands between translate_off and translate_on, but no line. Of Verilator's own
/// comments, only those that turn warnings off and on stay.
std::string withoutComments(std::string_view text);

/// Throws Error, with file and line, if preprocessed text could bring in C++, run a command or touch a file.
void refuseWhatLeavesTheChip(std::string_view text);

} // namespace swordsim::verilog
