#pragma once

#include <cstdint>
#include <sstream>
#include <string>

namespace swordsim::schedule {

/// All the pieces, one after another.
template <typename... Pieces>
std::string text(const Pieces&... pieces) {
    std::ostringstream stream;
    (stream << ... << pieces);
    return std::move(stream).str();
}

/// An unsigned literal of C++.
std::string hex(std::uint64_t number);
/// A literal of Verilog with this width.
std::string verilogNumber(int width, std::uint64_t value);
/// A string literal of Verilog or C++, whatever bytes it has.
std::string quoted(const std::string& bytes);

} // namespace swordsim::schedule
