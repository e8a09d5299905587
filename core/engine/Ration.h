#pragma once

#include <chrono>

namespace swordsim {

/// Keeps a job that handles all of a design's memory to a small share of the time. It holds nothing back unless that
/// memory is large.
class Ration {
public:
    using Duration = std::chrono::steady_clock::duration;

    explicit Ration(std::size_t memoryBytes) : isLarge_(memoryBytes > largestSmallMemory) {}

    /// Counts time that was spent on anything else.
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
