#pragma once

#include "core/base/SimTime.h"

#include <vector>

namespace swordsim {

/// For how much of the last 20 ms or so each of up to 64 lamps was on: about what an eye averages over.
class OnTime {
public:
    explicit OnTime(std::size_t lamps) : lamps_(lamps), onNanoseconds_(lamps * slices) {}

    void set(SimTime when, std::uint64_t lit);
    /// From 0 to 1 for each lamp.
    std::vector<float> shares(SimTime when) const;
    std::size_t bytes() const { return onNanoseconds_.size() * sizeof(std::uint32_t); }

private:
    static constexpr std::int64_t slices = 5;
    static constexpr std::chrono::nanoseconds sliceLength = std::chrono::milliseconds(5);

    /// Starts the slices up to the one that this moment lies in.
    void advance(std::chrono::nanoseconds to);

    std::size_t lamps_;
    /// A ring of slices, each with an entry for every lamp. A lit lamp is counted up to the end of the present slice in
    /// advance, so that a change costs nothing for the lamps that stay as they are.
    std::vector<std::uint32_t> onNanoseconds_;
    std::uint64_t lit_ = 0;
    std::size_t slice_ = 0; ///< Where the present slice starts in the ring.
    std::chrono::nanoseconds sliceEnd_ = sliceLength;
};

} // namespace swordsim
