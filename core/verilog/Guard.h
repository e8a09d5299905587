#pragma once

#include "core/verilog/Purpose.h"

#include <string>
#include <string_view>

namespace swordsim::verilog {

/// Drops comments, attributes and, for a board, what stands between translate_off and translate_on, but no line. Of
/// Verilator's own comments, only those that turn warnings off and on stay.
std::string withoutComments(std::string_view text, Purpose purpose = Purpose::Board);

/// Throws Error, with file and line, if preprocessed text could bring in C++ or run a command.
void refuseForeignCode(std::string_view text);
/// The same, and also if it could touch a file or ask for a random number.
void refuseWhatLeavesTheChip(std::string_view text);

} // namespace swordsim::verilog
