#include "core/capture/Measure.h"

#include <array>
#include <cmath>

namespace swordsim {
namespace {

constexpr std::size_t periodsMeasured = 9;
constexpr double tolerance = 0.025; // Under half a semitone.

struct Period {
    SimTime length;
    SimTime high;
};

} // namespace

std::optional<Measurement> measure(const Trace& trace, TimeWindow window) {
    const SimTime end = std::min(window.to, trace.to());
    const std::size_t count = trace.countUpTo(end);
    std::vector<Period> periods;
    // Sample 0 is no edge, so a period takes samples 1 to 3 at the least.
    for (std::size_t after = count; after >= 4 && periods.size() < periodsMeasured; after -= 2) {
        const Sample first = trace[after - 3];
        const Sample middle = trace[after - 2];
        const Sample last = trace[after - 1];
        periods.push_back(
            {last.time - first.time, first.value != 0 ? middle.time - first.time : last.time - middle.time});
    }
    if (periods.empty())
        return std::nullopt;

    // The median leaves out a rest, or the odd period where one note gives way to the next.
    std::ranges::sort(periods, {}, &Period::length);
    const SimTime median = periods[(periods.size() - 1) / 2].length;
    const SimTime lastEdge = trace[count - 1].time;
    if (lastEdge < window.from && end - lastEdge > median)
        return std::nullopt;

    Period sum{};
    std::size_t agreeing = 0;
    for (const Period& period : periods) {
        if (std::chrono::abs(period.length - median) <= scaled(median, tolerance)) {
            sum = {sum.length + period.length, sum.high + period.high};
            ++agreeing;
        }
    }
    return Measurement{static_cast<double>(agreeing) / seconds(sum.length), seconds(sum.high) / seconds(sum.length),
                       2 * agreeing > periods.size()};
}

std::optional<Note> noteOf(double hz) {
    if (hz < 20 || hz > 20'000)
        return std::nullopt;
    constexpr std::array names{"C", "C♯", "D", "D♯", "E", "F", "F♯", "G", "G♯", "A", "A♯", "B"};
    constexpr int semitonesToA4 = 4 * 12 + 9;
    const double exact = semitonesToA4 + 12 * std::log2(hz / 440);
    const auto nearest = static_cast<int>(std::lround(exact));
    return Note{names[nearest % 12] + std::to_string(nearest / 12),
                static_cast<int>(std::lround(100 * (exact - nearest)))};
}

} // namespace swordsim
