#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace swordsim {

/// Simulated time since power-on. Whole picoseconds, because a design has no clock, one or several.
using SimTime = std::chrono::duration<std::int64_t, std::pico>;

constexpr SimTime never = SimTime::max();

constexpr double seconds(SimTime time) {
    return std::chrono::duration<double>(time).count();
}

constexpr SimTime fromSeconds(double seconds) {
    return std::chrono::round<SimTime>(std::chrono::duration<double>(seconds));
}

/// Reads a number and a unit, such as "1.5ms", without rounding. Throws Error.
SimTime parseTime(std::string_view text);

/// The exact time, in a form that parseTime() reads back.
std::string exactTime(SimTime time);

/// A clock whose rising edges are the even edges, the first of them at time 0.
class Clock {
public:
    explicit constexpr Clock(std::int64_t hz = 1) : hz_(hz) {}

    constexpr std::int64_t hz() const { return hz_; }
    constexpr SimTime period() const { return timeOfCycle(1); }
    constexpr SimTime timeOfEdge(std::int64_t edge) const {
        return SimTime(static_cast<std::int64_t>(Wide(edge) * halfSecond / hz_));
    }
    constexpr SimTime timeOfCycle(std::int64_t cycle) const { return timeOfEdge(2 * cycle); }
    /// How many edges come before `time`.
    constexpr std::int64_t edgesBefore(SimTime time) const {
        return static_cast<std::int64_t>((Wide(time.count()) * hz_ + halfSecond - 1) / halfSecond);
    }
    /// How many cycles start before `time`.
    constexpr std::int64_t cyclesBefore(SimTime time) const { return (edgesBefore(time) + 1) / 2; }

private:
    __extension__ using Wide = __int128;
    static constexpr std::int64_t halfSecond = std::pico::den / 2;

    std::int64_t hz_;
};

} // namespace swordsim
