#include "core/capture/Units.h"

#include "core/model/StateView.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace swordsim {
namespace {

std::string numberText(double number, std::chars_format format, int precision) {
    std::array<char, 64> buffer{};
    return {buffer.data(), std::to_chars(buffer.begin(), buffer.end(), number, format, precision).ptr};
}

/// The power of ten of the first digit, once the number is rounded to `digits` digits.
int magnitude(double number, int digits) {
    return static_cast<int>(std::floor(std::log10(std::abs(number) * (1 + 0.5 * std::pow(10, -digits)))));
}

} // namespace

std::string fixedText(double number, int decimals) {
    return numberText(number, std::chars_format::fixed, decimals);
}

std::string timeText(SimTime time, int digits) {
    if (time == SimTime(0))
        return "0";
    constexpr std::array units{" ps", " ns", " µs", " ms", " s"};
    const auto picoseconds = static_cast<double>(time.count());
    const int unit = std::min(magnitude(picoseconds, digits) / 3, 4);
    return numberText(picoseconds / std::pow(1000, unit), std::chars_format::general, digits) + units[unit];
}

std::string hertzText(double hz) {
    constexpr std::array units{" Hz", " kHz", " MHz", " GHz"};
    const int power = std::clamp(magnitude(hz, 4), 0, 11);
    const int unit = power / 3;
    return fixedText(hz / std::pow(1000, unit), 3 - power % 3) + units[unit];
}

std::string hexText(std::uint8_t byte) {
    static const TypePtr type = Type::bits(8);
    return formatValue(byte, *type, Radix::Hex);
}

} // namespace swordsim
