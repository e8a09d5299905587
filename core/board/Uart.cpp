#include "core/board/Uart.h"

namespace swordsim {
namespace {

constexpr int bitsInFrame = 10;
constexpr unsigned stopBit = 1U << 9;

} // namespace

Uart::Uart(const PartSpec& spec, int baud)
    : toDesign_(&spec.pin("receive")), fromDesign_(&spec.pin("transmit")), bitTime_(Clock(baud).period()) {}

void Uart::act(SimTime now, const Action& action) {
    if (action.kind != Action::Kind::Uart)
        return;
    queue_ += action.target;
    if (nextBit_ == never)
        nextBit_ = now;
}

void Uart::sendBit() {
    if (queue_.empty()) {
        nextBit_ = never;
        return;
    }
    const auto byte = static_cast<std::uint8_t>(queue_.front());
    sendingHigh_ = ((unsigned{byte} << 1 | stopBit) >> bitsSent_ & 1) != 0;
    if (++bitsSent_ == bitsInFrame) {
        listen(nextBit_);
        log_.add({nextBit_, byte, true});
        queue_.erase(0, 1);
        bitsSent_ = 0;
    }
    nextBit_ += bitTime_;
}

void Uart::drive(SimTime now, PinWord /*outputs*/, PinWord& inputs) {
    while (nextBit_ <= now)
        sendBit();
    toDesign_->setActive(inputs, sendingHigh_);
}

void Uart::listen(SimTime now) {
    while (nextSample_ < now) {
        heard_ |= unsigned{hearingHigh_} << bitsHeard_;
        const bool falseStart = (heard_ & 1) != 0;
        const bool done = ++bitsHeard_ == bitsInFrame;
        if (done && (heard_ & stopBit) != 0)
            log_.add({nextSample_, static_cast<std::uint8_t>(heard_ >> 1), false});
        nextSample_ = falseStart || done ? never : nextSample_ + bitTime_;
    }
}

void Uart::onOutputs(SimTime when, PinWord /*before*/, PinWord after) {
    listen(when);
    if (hearingHigh_ && !fromDesign_->active(after) && nextSample_ == never) {
        nextSample_ = when + bitTime_ / 2;
        bitsHeard_ = 0;
        heard_ = 0;
    }
    hearingHigh_ = fromDesign_->active(after);
}

void Uart::describe(SimTime now, BoardView& view) const {
    // Of a board's ports, the terminal shows one that the design uses.
    if (!view.uart.empty() && toDesign_->port.empty() && fromDesign_->port.empty())
        return;
    Uart upToNow = *this;
    upToNow.listen(now);
    view.uart = upToNow.log_.entries();
}

} // namespace swordsim
