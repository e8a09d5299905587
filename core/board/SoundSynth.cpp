#include "core/board/SoundSynth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace swordsim {
namespace {

constexpr int taps = 32;
constexpr int phases = 256;
// An edge between two phases gets a blend of their kernels. Rounding it would make a PWM carrier whistle.
constexpr int blends = 256;
constexpr double cutoff = 19000.0 / SoundSynth::sampleRate;
constexpr float stepHeight = 16000;
// A buzzer cannot hold a level: this lets one die away within some 20 ms.
constexpr float leak = 0.998F;

using Kernel = std::array<float, taps>;

/// A sinc under a Blackman window, for each position of an edge between two samples.
std::vector<Kernel> makeKernels() {
    using std::numbers::pi;
    std::vector<Kernel> kernels(phases + 1);
    for (int phase = 0; phase <= phases; ++phase) {
        Kernel& kernel = kernels[phase];
        for (int tap = 0; tap < taps; ++tap) {
            const double t = tap + 1 - taps / 2.0 - (phase + 0.5) / phases;
            const double window = 0.42 + 0.5 * std::cos(2 * pi * t / taps) + 0.08 * std::cos(4 * pi * t / taps);
            kernel[tap] = static_cast<float>(std::sin(2 * pi * cutoff * t) / t * window);
        }
        const float sum = std::accumulate(kernel.begin(), kernel.end(), 0.0F);
        for (float& weight : kernel)
            weight *= stepHeight / sum;
    }
    return kernels;
}

} // namespace

void SoundSynth::addEdge(SimTime when, bool rising) {
    static const std::vector<Kernel> kernels = makeKernels();
    const std::int64_t exact = Clock(std::int64_t{sampleRate} * phases * blends).cyclesBefore(when);
    const std::int64_t position = exact / blends;
    const float blend = static_cast<float>(exact % blends) / blends;
    const auto first = static_cast<std::size_t>(std::max<std::int64_t>(position / phases + 1 - rendered_, 0));
    slopes_.resize(std::max(slopes_.size(), first + taps));
    const Kernel& early = kernels[position % phases];
    const Kernel& late = kernels[position % phases + 1];
    for (std::size_t tap = 0; tap < taps; ++tap)
        slopes_[first + tap] += (early[tap] + (late[tap] - early[tap]) * blend) * (rising ? 1.0F : -1.0F);
}

void SoundSynth::render(SimTime until, std::vector<std::int16_t>& out) {
    for (const std::int64_t end = Clock(sampleRate).cyclesBefore(until); rendered_ < end; ++rendered_) {
        level_ = std::abs(level_) < 0.01F ? 0 : level_ * leak;
        if (!slopes_.empty()) {
            level_ += slopes_.front();
            slopes_.pop_front();
        }
        out.push_back(static_cast<std::int16_t>(std::lround(std::clamp(level_, -32767.0F, 32767.0F))));
    }
}

} // namespace swordsim
