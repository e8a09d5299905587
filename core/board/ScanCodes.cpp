#include "core/board/ScanCodes.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace swordsim {
namespace {

// clang-format off
constexpr auto keys = std::to_array<ScanCode>({
    {"A", 0x1C}, {"B", 0x32}, {"C", 0x21}, {"D", 0x23}, {"E", 0x24}, {"F", 0x2B}, {"G", 0x34}, {"H", 0x33}, {"I", 0x43},
    {"J", 0x3B}, {"K", 0x42}, {"L", 0x4B}, {"M", 0x3A}, {"N", 0x31}, {"O", 0x44}, {"P", 0x4D}, {"Q", 0x15}, {"R", 0x2D},
    {"S", 0x1B}, {"T", 0x2C}, {"U", 0x3C}, {"V", 0x2A}, {"W", 0x1D}, {"X", 0x22}, {"Y", 0x35}, {"Z", 0x1A},
    {"1", 0x16}, {"2", 0x1E}, {"3", 0x26}, {"4", 0x25}, {"5", 0x2E},
    {"6", 0x36}, {"7", 0x3D}, {"8", 0x3E}, {"9", 0x46}, {"0", 0x45},
    {"F1", 0x05}, {"F2", 0x06}, {"F3", 0x04}, {"F4", 0x0C}, {"F5", 0x03}, {"F6", 0x0B},
    {"F7", 0x83}, {"F8", 0x0A}, {"F9", 0x01}, {"F10", 0x09}, {"F11", 0x78}, {"F12", 0x07},
    {"Up", 0x75, true}, {"Down", 0x72, true}, {"Left", 0x6B, true}, {"Right", 0x74, true},
    {"Space", 0x29}, {"Enter", 0x5A}, {"Esc", 0x76}, {"Backspace", 0x66}, {"Tab", 0x0D}, {"CapsLock", 0x58},
    {"LeftShift", 0x12}, {"RightShift", 0x59}, {"LeftCtrl", 0x14}, {"RightCtrl", 0x14, true},
    {"LeftAlt", 0x11}, {"RightAlt", 0x11, true},
    {"Insert", 0x70, true}, {"Delete", 0x71, true}, {"Home", 0x6C, true}, {"End", 0x69, true},
    {"PageUp", 0x7D, true}, {"PageDown", 0x7A, true},
    {"Grave", 0x0E}, {"Minus", 0x4E}, {"Equals", 0x55}, {"LeftBracket", 0x54}, {"RightBracket", 0x5B},
    {"Backslash", 0x5D}, {"Semicolon", 0x4C}, {"Apostrophe", 0x52}, {"Comma", 0x41}, {"Period", 0x49}, {"Slash", 0x4A},
    {"Keypad0", 0x70}, {"Keypad1", 0x69}, {"Keypad2", 0x72}, {"Keypad3", 0x7A}, {"Keypad4", 0x6B}, {"Keypad5", 0x73},
    {"Keypad6", 0x74}, {"Keypad7", 0x6C}, {"Keypad8", 0x75}, {"Keypad9", 0x7D}, {"KeypadEnter", 0x5A, true},
    {"KeypadPlus", 0x79}, {"KeypadMinus", 0x7B}, {"KeypadStar", 0x7C}, {"KeypadSlash", 0x4A, true},
    {"KeypadPeriod", 0x71}, {"NumLock", 0x77}, {"ScrollLock", 0x7E},
});
// clang-format on

template <typename Matches>
const ScanCode* findKeyThat(const Matches& matches) {
    const auto* found = std::ranges::find_if(keys, matches);
    return found == keys.end() ? nullptr : found;
}

} // namespace

const ScanCode* findKey(std::string_view name) {
    const auto lower = [](unsigned char c) { return std::tolower(c); };
    return findKeyThat([&](const ScanCode& key) { return std::ranges::equal(key.name, name, {}, lower, lower); });
}

const ScanCode* findKey(std::uint8_t code, bool extended) {
    return findKeyThat([&](const ScanCode& key) { return key.code == code && key.extended == extended; });
}

} // namespace swordsim
