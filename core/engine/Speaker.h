#pragma once

#include "core/board/SoundSynth.h"
#include "core/capture/Trace.h"

namespace swordsim {

/// Makes the buzzer's sound, one stretch after another.
class Speaker {
public:
    /// The pin exactly as it went from `from` to the end of its trace.
    std::vector<std::int16_t> play(const Trace& pin, SimTime from);
    /// A steady pitch, or silence. Away from real time this keeps notes at their true pitch.
    std::vector<std::int16_t> hold(std::optional<double> hz, SimTime duration);

private:
    void setLevel(SimTime when, bool high);
    std::vector<std::int16_t> finish(SimTime duration);

    SoundSynth synth_;
    SimTime played_{};
    SimTime lastEdge_{};
    bool high_ = false;
};

} // namespace swordsim
