#pragma once

#include <cstdint>
#include <deque>
#include <mutex>
#include <span>

namespace swordsim {

/// Carries 48 kHz mono samples from the engine's thread to the sound card's, and absorbs the jitter between the two.
class SoundQueue {
public:
    void push(std::span<const std::int16_t> samples);
    /// Always fills `out`, with silence where there is nothing to play.
    void pull(std::span<std::int16_t> out);
    void clear();

private:
    std::mutex mutex_;
    std::deque<std::int16_t> samples_;
    bool flowing_ = false;
};

} // namespace swordsim
