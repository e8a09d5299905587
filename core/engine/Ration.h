#pragma once

#include <chrono>

namespace swordsim {

/// Limits how often a job runs that copies all of a design's memory, so that it takes only a small share of the time.
/// There is no limit unless that memory is large.
class Ration {
public:
    using Duration = std::chrono::steady_clock::duration;

    explicit Ration(std::size_t memoryBytes) : isLarge_(memoryBytes > largestSmallMemory) {}

    /// Counts time that was spent on other work. The job is allowed again once there has been enough of that.
    void add(Duration spent) { owed_ = std::max(owed_ - spent, Duration(0)); }
    bool allows() const { return owed_ == Duration(0); }

    template <typename Job>
    void run(const Job& job) {
        const auto began = std::chrono::steady_clock::now();
        job();
        if (isLarge_)
            owed_ = timesAsLong * (std::chrono::steady_clock::now() - began);
    }

private:
    static constexpr std::size_t largestSmallMemory = 8 << 20;
    static constexpr int timesAsLong = 12;

    bool isLarge_;
    Duration owed_{};
};

} // namespace swordsim
