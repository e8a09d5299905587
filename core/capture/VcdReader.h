#pragma once

#include "core/capture/Recording.h"

namespace swordsim {

constexpr std::int64_t largestVcd = std::int64_t{128} << 20;

/// Reads a value change dump, also one that breaks off in its last line. Times are rounded to picoseconds. Throws
/// Error, with `file` and the line.
Recording readVcd(std::string_view text, const std::string& file);

} // namespace swordsim
