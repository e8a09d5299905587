#include "core/board/Ps2Link.h"

#include <bit>
#include <utility>

namespace swordsim {
namespace {

using namespace std::chrono_literals;

constexpr SimTime quarterBit = 20us;
constexpr int lastBit = 10;
constexpr SimTime gapBetweenFrames = 1ms;
constexpr SimTime pauseAfterInhibit = 50us;

/// Start bit, data from bit 0, odd parity, stop bit.
unsigned frameOf(std::uint8_t byte) {
    return unsigned{byte} << 1 | (std::popcount(byte) % 2 == 0 ? 1U << 9 : 0) | 1U << lastBit;
}

} // namespace

void Ps2Link::send(SimTime now, const Ps2Bytes& bytes) {
    queue_.insert(queue_.end(), bytes.begin(), bytes.end());
    if (nextStep_ == never && state_ == State::Idle)
        nextStep_ = now;
}

std::optional<Ps2Link::Heard> Ps2Link::drive(SimTime now, PinWord outputs, PinWord& inputs) {
    if (clock_.designPulls(outputs, inputs)) {
        // A byte that is cut short stays in the queue, and is sent again.
        state_ = State::Inhibited;
        nextStep_ = never;
        dataLow_ = false;
    } else if (state_ == State::Inhibited && nextStep_ == never) {
        nextStep_ = now + pauseAfterInhibit;
    }
    std::optional<Heard> heard;
    while (nextStep_ <= now && !heard)
        heard = step(data_.designPulls(outputs, inputs));
    clock_.pull(inputs, clockLow_);
    data_.pull(inputs, dataLow_);
    return heard;
}

std::optional<Ps2Link::Heard> Ps2Link::step(bool designPullsData) {
    if (state_ == State::Idle || state_ == State::Inhibited) {
        const bool requested = state_ == State::Inhibited && designPullsData;
        if (requested)
            state_ = State::Receiving;
        else
            state_ = queue_.empty() ? State::Idle : State::Sending;
        if (state_ == State::Idle) {
            nextStep_ = never;
            return {};
        }
        frame_ = requested ? 0 : frameOf(queue_.front());
        quarter_ = 0;
    }
    // We change data in the middle of the clock's high time, and read the design's as the clock rises.
    const int bit = quarter_ / 4;
    const int phase = quarter_++ % 4;
    clockLow_ = phase == 1 || phase == 2;
    if (state_ == State::Sending)
        dataLow_ = (frame_ >> bit & 1) == 0;
    else
        dataLow_ = bit == lastBit && phase != 3; // This acknowledges the design's byte.
    if (state_ == State::Receiving && phase == 3 && bit < lastBit)
        frame_ |= unsigned{!designPullsData} << (bit + 1);
    if (bit == lastBit && phase == 3)
        return finishFrame();
    nextStep_ += quarterBit;
    return {};
}

std::optional<Ps2Link::Heard> Ps2Link::finishFrame() {
    const auto byte = static_cast<std::uint8_t>(frame_ >> 1);
    const bool sent = std::exchange(state_, State::Idle) == State::Sending;
    log_.add({nextStep_, byte, sent});
    nextStep_ += quarterBit + gapBetweenFrames;
    queue_.erase(queue_.begin(), sent ? queue_.begin() + 1 : queue_.end());
    return sent ? std::nullopt : std::optional(Heard{byte, frame_ == frameOf(byte)});
}

} // namespace swordsim
