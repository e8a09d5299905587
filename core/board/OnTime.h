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
    std::vector<float> shares(SimTime now) const;
    std::size_t bytes() const { return onNanoseconds_.size() * sizeof(std::uint32_t); }

private:
    static constexpr std::int64_t slices = 5;
    static constexpr std::chrono::nanoseconds sliceLength = std::chrono::milliseconds(5);

    void advance(SimTime to);

    std::size_t lamps_;
    std::vector<std::uint32_t> onNanoseconds_; ///< A ring of slices, each with an entry for every lamp.
    std::uint64_t lit_ = 0;
    std::chrono::nanoseconds counted_{};
};

} // namespace swordsim
