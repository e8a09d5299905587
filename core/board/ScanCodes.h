#pragma once

#include <cstdint>
#include <string_view>

namespace swordsim {

/// A key in PS/2 scan-code set 2.
struct ScanCode {
    std::string_view name; ///< As scripts and design.toml spell it: "A", "1", "Up", "Space", "F1", "LeftShift".
    std::uint8_t code;
    bool extended = false;
};

constexpr std::uint8_t extendedPrefix = 0xE0;
constexpr std::uint8_t releasePrefix = 0xF0;

/// Letter case does not matter. Both give null for a key that there is not.
const ScanCode* findKey(std::string_view name);
const ScanCode* findKey(std::uint8_t code, bool extended);

} // namespace swordsim
