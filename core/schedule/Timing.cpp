#include "core/schedule/Timing.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace swordsim::schedule {
namespace {

constexpr std::int64_t turn = circuit::Oscillator::turn;
/// The longest period must leave room for sums of a few.
constexpr long double mostUnits = 1e17L;

/// Rates are given in whole hertz or to a few digits, so 33.33333 MHz is not quite a third of 100. This finds the
/// simplest fraction that their ratio can stand for, by continued fractions, and gives its denominator.
std::int64_t denominatorOf(std::int64_t hz, std::int64_t otherHz) {
    const long double ratio = static_cast<long double>(hz) / otherHz;
    const long double tolerance = std::min(6.0L / hz + 6.0L / otherHz, 2e-6L);
    std::int64_t before = 0;
    std::int64_t denominator = 1;
    for (std::int64_t rest = hz % otherHz, divisor = otherHz; rest != 0;) {
        if (std::abs(std::round(ratio * denominator) / denominator / ratio - 1) <= tolerance)
            break;
        before = std::exchange(denominator, divisor / rest * denominator + before);
        divisor = std::exchange(rest, divisor % rest);
    }
    return denominator;
}

} // namespace

Timing::Timing(const std::vector<circuit::Oscillator>& oscillators) {
    const std::int64_t ownHz = oscillators.front().hz;
    const long double slowest =
        static_cast<long double>(ownHz) / std::ranges::min(oscillators, {}, &circuit::Oscillator::hz).hz;
    const auto most = static_cast<std::int64_t>(mostUnits / slowest / turn);
    std::int64_t parts = 1;
    for (const circuit::Oscillator& oscillator : oscillators) {
        const std::int64_t denominator = denominatorOf(ownHz, oscillator.hz);
        const std::int64_t more = denominator / std::gcd(parts, denominator);
        parts *= std::min(more, most / parts);
    }
    for (const circuit::Oscillator& oscillator : oscillators) {
        const std::int64_t denominator = denominatorOf(ownHz, oscillator.hz);
        const long double numerator = std::round(static_cast<long double>(ownHz) / oscillator.hz * denominator);
        const std::int64_t step = std::max(std::llround(numerator * parts / denominator), 1LL);
        const std::int64_t rise = step * oscillator.rise - parts * oscillators.front().rise;
        const std::int64_t period = step * turn;
        waves.push_back(
            {period, (rise % period + period) % period, step * std::clamp<std::int64_t>(oscillator.high, 1, turn - 1)});
    }
}

} // namespace swordsim::schedule
