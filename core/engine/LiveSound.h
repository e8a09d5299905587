#pragma once

#include "core/engine/Pacer.h"
#include "core/engine/Simulation.h"
#include "core/engine/SoundQueue.h"
#include "core/engine/Speaker.h"

namespace swordsim {

/// Gives the sound card a second of sound for each second of real time, however fast the design runs. In real time that
/// is the buzzer's pin, edge for edge. Otherwise it is the note that the buzzer is playing, at its true pitch.
class LiveSound {
public:
    /// `queue` may be null.
    LiveSound(const BoardSpec& board, std::shared_ptr<SoundQueue> queue);

    void start(WallTime wall);
    /// Drops the sound that has not been played yet.
    void stop();
    /// feed() must be called by then, even if the simulation has not moved.
    WallTime nextFeed() const;
    /// Call it after the simulation has run on from `from`. It must be capturing buzzerSource().
    void feed(const Simulation& simulation, SimTime from, const Pacer& pacer, WallTime wall);

private:
    std::optional<std::string> buzzer_;
    std::shared_ptr<SoundQueue> queue_;
    Speaker speaker_;
    bool followsPin_ = true;
    WallTime lastFeed_;
    WallTime filledUntil_; ///< The start, plus the length of all the sound that has been queued since.
};

} // namespace swordsim
