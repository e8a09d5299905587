#include "core/engine/LiveSound.h"

#include <algorithm>

namespace swordsim {
namespace {

using namespace std::chrono_literals;

constexpr auto feedInterval = 10ms;
/// A run that is further behind would soon have emptied the queue, so its notes are held instead.
constexpr auto lagToHoldNotes = 20ms;
/// This is much less, because each change between the pin and a held note can click.
constexpr auto lagToFollowPin = 8ms;
/// After a longer stall the queue has run dry anyway, and more sound would only delay what follows.
constexpr auto longestHeldPiece = 100ms;

} // namespace

LiveSound::LiveSound(const BoardSpec& board, std::shared_ptr<SoundQueue> queue)
    : buzzer_(buzzerSource(board)), queue_(std::move(queue)) {}

void LiveSound::start(WallTime wall) {
    lastFeed_ = wall;
    filledUntil_ = wall;
}

void LiveSound::stop() {
    if (queue_)
        queue_->clear();
}

WallTime LiveSound::nextFeed() const {
    return lastFeed_ + feedInterval;
}

void LiveSound::feed(const Simulation& simulation, SimTime from, const Pacer& pacer, WallTime wall) {
    lastFeed_ = wall;
    if (!queue_ || !buzzer_)
        return;
    const WallTime::duration lag = wall - pacer.dueAt(simulation.now());
    followsPin_ = pacer.wantedSpeed() == 1 && lag < (followsPin_ ? lagToHoldNotes : lagToFollowPin);
    if (followsPin_) {
        queue_->push(speaker_.play(simulation.recorder().trace(*buzzer_), from));
        filledUntil_ += std::chrono::round<WallTime::duration>(simulation.now() - from);
    } else if (wall > filledUntil_) {
        const WallTime::duration missing = std::min<WallTime::duration>(wall - filledUntil_, longestHeldPiece);
        queue_->push(speaker_.hold(simulation.boardView().buzzerHz, missing));
        filledUntil_ = wall;
    }
}

} // namespace swordsim
