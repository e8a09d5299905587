#include "core/board/Headphones.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace swordsim {
namespace {

// The filter's corner frequency is lower than on a real board, so that a carrier as slow as 20 kHz is not taken for the
// tone.
constexpr double cornerHz = 4000;
constexpr SimTime filterStep = std::chrono::microseconds(20);
constexpr SimTime longestPeriod = std::chrono::milliseconds(50);
constexpr double rangeFadeSeconds = 0.02;
constexpr double faintestSwing = 0.003;

} // namespace

void Headphones::onOutputs(SimTime when, PinWord /*before*/, PinWord after) {
    if (when - reached_ > longestPeriod) {
        stages_.fill(level_);
        crest_ = trough_ = level_;
        reached_ = when;
    }
    advance(when);
    level_ = drive_->active(after) && enable_->active(after) ? 1 : 0;
}

void Headphones::advance(SimTime to) {
    while (reached_ < to) {
        const SimTime step = std::min(to - reached_, filterStep);
        const double before = stages_.back();
        filter(seconds(step));
        reached_ += step;
        followWave(before, step);
    }
}

/// The exact response of equal RC stages to a constant input. Sampling the pin instead would alias a PWM carrier into
/// an audible tone.
void Headphones::filter(double elapsed) {
    const double x = 2 * std::numbers::pi * cornerHz * elapsed;
    const double decay = std::exp(-x);
    const std::array weights{decay, decay * x, decay * x * x / 2, decay * x * x * x / 6};
    for (std::size_t stage = stages_.size(); stage-- > 0;) {
        double value = level_;
        for (std::size_t earlier = 0; earlier <= stage; ++earlier)
            value += (stages_[earlier] - level_) * weights[stage - earlier];
        stages_[stage] = value;
    }
}

void Headphones::followWave(double before, SimTime step) {
    const double heard = stages_.back();
    const double fade = (crest_ - trough_) * seconds(step) / rangeFadeSeconds / 2;
    crest_ = std::max(heard, crest_ - fade);
    trough_ = std::min(heard, trough_ + fade);
    const double middle = (crest_ + trough_) / 2;
    const double margin = std::max(faintestSwing, (crest_ - trough_) / 8);
    if (heard < middle - margin) {
        above_ = false;
    } else if (!above_ && heard > middle + margin) {
        above_ = true;
        const double overshoot = heard - middle - margin;
        rises_ = {rises_[1], reached_ - fromSeconds(seconds(step) * overshoot / std::max(heard - before, overshoot))};
    }
}

void Headphones::describe(SimTime now, BoardView& view) const {
    if (now - reached_ > longestPeriod)
        return;
    Headphones upToNow = *this;
    upToNow.advance(now);
    const SimTime period = upToNow.rises_[1] - upToNow.rises_[0];
    if (period > SimTime(0) && period <= longestPeriod && now - upToNow.rises_[1] <= 2 * period)
        view.buzzerHz = 1 / seconds(period);
}

} // namespace swordsim
