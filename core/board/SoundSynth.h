#pragma once

#include "core/base/SimTime.h"

#include <deque>
#include <vector>

namespace swordsim {

/// Turns the edges of a pin into audio. Each edge becomes a band-limited step, so high notes do not alias.
class SoundSynth {
public:
    static constexpr int sampleRate = 48000;

    /// `when` must not lie before the last render().
    void addEdge(SimTime when, bool rising);
    /// Appends the samples that lie before `until`.
    void render(SimTime until, std::vector<std::int16_t>& out);

private:
    std::int64_t rendered_ = 0;
    std::deque<float> slopes_; ///< What each coming sample adds to the level.
    float level_ = 0;
};

} // namespace swordsim
