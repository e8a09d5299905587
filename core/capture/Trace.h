#pragma once

#include "core/base/SimTime.h"

#include <memory>
#include <optional>
#include <vector>

namespace swordsim {

/// From `time` on, the signal has `value`.
struct Sample {
    SimTime time{};
    std::int64_t value = 0;

    bool operator==(const Sample&) const = default;
};

/// One signal's changes from from() up to, but not including, to(). The first sample is the value at from(), not an
/// edge. Copies share all but the newest samples, so they are cheap, and safe to hand to another thread.
class Trace {
public:
    /// Ten seconds of HS, or a frame and a half of a signal that changes on every clock.
    static constexpr std::size_t liveCapacity = 640 * 1024;

    /// Beyond about `capacity` samples the oldest go.
    explicit Trace(std::size_t capacity) : capacity_(capacity) {}
    Trace() = default;
    /// A clock's edges from time 0. They are computed, so there may be billions: search, and never walk through them.
    static Trace ofClock(Clock clock);

    /// Times must not decrease. A value equal to the last is left out; one at the same time replaces it.
    void append(SimTime time, std::int64_t value);
    void extendTo(SimTime time) { to_ = time; }
    /// Forgets everything from `time` on.
    void truncate(SimTime time);
    /// Frees what lies wholly before `time`, in whole chunks. The value at `time` stays known.
    void forgetBefore(SimTime time);

    bool empty() const { return size() == 0; }
    std::size_t size() const;
    Sample operator[](std::size_t index) const;
    SimTime from() const { return empty() ? to_ : (*this)[0].time; }
    SimTime to() const { return to_; }
    bool covers(SimTime from, SimTime to) const { return !empty() && this->from() <= from && to <= to_; }
    /// How many samples lie at or before `time`.
    std::size_t countUpTo(SimTime time) const;
    std::optional<std::int64_t> valueAt(SimTime time) const;

private:
    static constexpr std::size_t chunkSize = 2048;

    std::size_t capacity_ = liveCapacity;
    std::vector<std::shared_ptr<const std::vector<Sample>>> chunks_;
    std::vector<Sample> newest_;
    SimTime to_{};
    std::optional<Clock> clock_;
};

} // namespace swordsim
