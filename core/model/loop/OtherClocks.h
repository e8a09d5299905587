#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace swordsim {

__extension__ using Wide = __int128;

/// The clocks beside the simulation's own, whose rate is SWORDSIM_HZ. All rise at time 0, and their edges come in their
/// true order. That follows from the number of our own edge alone, so a saved state needs nothing of it.
class OtherClocks {
public:
    struct Clock {
        std::uint8_t* level;
        std::int64_t hz;
        /// From our present edge to its next one. Our half period is `hz` long, and its own SWORDSIM_HZ.
        std::int64_t wait = 0;
    };

    OtherClocks(std::vector<Clock> clocks, std::int64_t edge) : clocks_(std::move(clocks)) {
        for (Clock& clock : clocks_) {
            clock.wait = static_cast<std::int64_t>((SWORDSIM_HZ - Wide(edge) * clock.hz % SWORDSIM_HZ) % SWORDSIM_HZ);
            mostEdges_ += 2 * (clock.hz / SWORDSIM_HZ + 1);
        }
    }

    std::size_t mostEdgesInACycle() const { return mostEdges_; }

    /// Toggles the clocks whose edges come with our own, or else those that come next before our following one. If
    /// there are none of the second kind, it moves on to that edge and gives false.
    bool toggleNext(bool withOurs) {
        const auto sooner = [](const Clock& one, const Clock& other) {
            return one.wait * other.hz < other.wait * one.hz;
        };
        const Clock next = withOurs ? Clock{nullptr, 1} : *std::ranges::min_element(clocks_, sooner);
        const bool isDue = next.wait < next.hz;
        for (Clock& clock : clocks_)
            if (!isDue) {
                clock.wait -= clock.hz;
            } else if (!sooner(next, clock)) {
                *clock.level ^= 1;
                clock.wait += SWORDSIM_HZ;
            }
        return isDue;
    }

private:
    std::vector<Clock> clocks_;
    std::size_t mostEdges_ = 2;
};

} // namespace swordsim
