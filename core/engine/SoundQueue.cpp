#include "core/engine/SoundQueue.h"

#include "core/board/SoundSynth.h"

#include <algorithm>

namespace swordsim {
namespace {

constexpr std::size_t perMillisecond = SoundSynth::sampleRate / 1000;
/// After a gap, this many samples are collected before playing goes on, so that one late batch makes no second gap.
constexpr std::size_t cushion = 40 * perMillisecond;
/// More than this means that the sound card runs slow or not at all.
constexpr std::size_t mostQueued = 250 * perMillisecond;

} // namespace

void SoundQueue::push(std::span<const std::int16_t> samples) {
    const std::scoped_lock lock(mutex_);
    samples_.insert(samples_.end(), samples.begin(), samples.end());
    if (samples_.size() > mostQueued)
        samples_.erase(samples_.begin(), samples_.end() - 2 * cushion);
}

void SoundQueue::pull(std::span<std::int16_t> out) {
    const std::scoped_lock lock(mutex_);
    flowing_ = flowing_ || samples_.size() >= cushion + std::min(out.size(), mostQueued / 2);
    const auto count = static_cast<std::ptrdiff_t>(flowing_ ? std::min(out.size(), samples_.size()) : 0);
    std::fill(std::copy_n(samples_.begin(), count, out.begin()), out.end(), 0);
    samples_.erase(samples_.begin(), samples_.begin() + count);
    flowing_ = flowing_ && count == std::ssize(out);
}

void SoundQueue::clear() {
    const std::scoped_lock lock(mutex_);
    samples_.clear();
    flowing_ = false;
}

} // namespace swordsim
