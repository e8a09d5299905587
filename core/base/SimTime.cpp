#include "core/base/SimTime.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace swordsim {
namespace {

struct Unit {
    std::string_view name;
    std::size_t decimals;
};
constexpr std::array<Unit, 5> units{{{"ps", 0}, {"ns", 3}, {"us", 6}, {"ms", 9}, {"s", 12}}};
// Far inside the 106 days that 64 bits hold, so that adding to a time is safe.
constexpr SimTime longest = std::chrono::hours(24 * 30);

} // namespace

SimTime parseTime(std::string_view text) {
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
    const auto* unit = std::ranges::find(units, text.substr(number.size()), &Unit::name);
    if (unit == units.end() || number.empty() || number == "." || std::ranges::count(number, '.') > 1)
        throw Error(translated("'%1' is not a time: write a number and s, ms, us or ns, such as 1.5s", text));

    const std::size_t point = std::min(number.find('.'), number.size());
    std::string fraction(number.substr(std::min(point + 1, number.size())));
    fraction.resize(unit->decimals, '0');
    const std::string digits = "0" + std::string(number.substr(0, point)) + fraction;
    std::int64_t picoseconds = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), picoseconds).ec != std::errc() ||
        SimTime(picoseconds) > longest)
        throw Error(translated("'%1' is longer than the limit of 30 days", text));
    return SimTime(picoseconds);
}

std::string exactTime(SimTime time) {
    // Adding a second and dropping the first digit again keeps the leading zeros of the fraction.
    std::string fraction = std::to_string(std::pico::den + time.count() % std::pico::den).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return std::to_string(time.count() / std::pico::den) + (fraction.empty() ? "" : "." + fraction) + "s";
}

} // namespace swordsim
