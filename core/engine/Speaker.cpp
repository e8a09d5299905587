#include "core/engine/Speaker.h"

#include <algorithm>

namespace swordsim {

std::vector<std::int16_t> Speaker::play(const Trace& pin, SimTime from) {
    for (std::size_t i = std::max<std::size_t>(pin.countUpTo(from), 1) - 1; i < pin.size(); ++i) {
        // A pin that is tied high from the start makes no click.
        if (pin[i].time == SimTime(0))
            high_ = pin[i].value != 0;
        setLevel(played_ + std::max(pin[i].time - from, SimTime(0)), pin[i].value != 0);
    }
    return finish(pin.to() - from);
}

std::vector<std::int16_t> Speaker::hold(std::optional<double> hz, SimTime duration) {
    if (hz && *hz < SoundSynth::sampleRate / 2.0) {
        const SimTime half = fromSeconds(0.5 / *hz);
        for (SimTime edge = std::max(lastEdge_ + half, played_); edge < played_ + duration; edge += half)
            setLevel(edge, !high_);
    }
    return finish(duration);
}

void Speaker::setLevel(SimTime when, bool high) {
    if (high == high_)
        return;
    synth_.addEdge(when, high);
    high_ = high;
    lastEdge_ = when;
}

std::vector<std::int16_t> Speaker::finish(SimTime duration) {
    std::vector<std::int16_t> samples;
    played_ += duration;
    synth_.render(played_, samples);
    return samples;
}

} // namespace swordsim
