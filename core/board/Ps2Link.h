#pragma once

#include "core/board/Line.h"
#include "core/board/SerialLog.h"

namespace swordsim {

using Ps2Bytes = std::vector<std::uint8_t>;

/// The device's end of a PS/2 cable, with a 12.5 kHz clock. Bytes queue up, so even the shortest tap is sent whole. The
/// design may hold the clock low to make it wait, and then send a byte of its own.
class Ps2Link {
public:
    struct Heard {
        std::uint8_t byte = 0;
        bool isSound = true; ///< Its parity and stop bit were right.
    };

    explicit Ps2Link(const PartSpec& spec) : clock_(spec.pin("clock")), data_(spec.pin("data")) {}

    void send(SimTime now, const Ps2Bytes& bytes);
    std::size_t waiting() const { return queue_.size(); }
    PinWord feedsBack() const { return clock_.sensed(); }
    SimTime nextStep() const { return nextStep_; }
    /// Gives a byte from the design once it is acknowledged. That drops whatever was waiting to be sent.
    std::optional<Heard> drive(SimTime now, PinWord outputs, PinWord& inputs);
    const SerialLog& log() const { return log_; }

private:
    enum class State { Idle, Inhibited, Sending, Receiving };

    std::optional<Heard> step(bool designPullsData);
    std::optional<Heard> finishFrame();

    Line clock_;
    Line data_;
    State state_ = State::Idle;
    Ps2Bytes queue_;     ///< The first is on the wire.
    unsigned frame_ = 0; ///< The bits to send, or those heard so far.
    int quarter_ = 0;    ///< The time since the start of the frame, in quarters of a bit.
    SimTime nextStep_ = never;
    bool clockLow_ = false;
    bool dataLow_ = false;
    SerialLog log_{24};
};

} // namespace swordsim
