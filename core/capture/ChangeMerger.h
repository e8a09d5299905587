#pragma once

#include "core/capture/TimeWindow.h"
#include "core/capture/Trace.h"

#include <functional>

namespace swordsim {

/// The stretch that a replay's piece is about. A clock's trace is longer, so this is what all the traces share.
TimeWindow stretchOf(const std::vector<Trace>& piece);

/// Goes through the changes of several signals in time order, piece after piece.
class ChangeMerger {
public:
    /// `changed` lists the signals that have a new value at `time`: all of them the first time.
    using Visitor = std::function<void(SimTime time, const std::vector<std::size_t>& changed)>;

    void limitTo(SimTime from, SimTime to);
    void add(const std::vector<Trace>& piece, const Visitor& visit);

    const std::vector<std::int64_t>& values() const { return values_; }
    /// How far the pieces have reached; nothing before the first.
    std::optional<SimTime> end() const { return values_.empty() ? std::nullopt : std::optional(reached_); }

private:
    SimTime reached_{};
    SimTime limit_ = SimTime::max();
    std::vector<std::int64_t> values_;
};

} // namespace swordsim
