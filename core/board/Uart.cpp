#include "core/board/Uart.h"

#include "core/base/Translated.h"
#include "core/board/BaudFinder.h"

namespace swordsim {

Uart::Uart(const PartSpec& spec, int baud, bool findsBaud)
    : spec_(&spec), toDesign_(&spec.pin("receive")), fromDesign_(&spec.pin("transmit")), firstBaud_(baud),
      findsBaud_(findsBaud), foundBaud_(baud), receiver_(baud, false) {}

int Uart::baud() const {
    if (chosenBaud_ != 0)
        return chosenBaud_;
    return findsBaud_ ? foundBaud_ : firstBaud_;
}

void Uart::act(SimTime now, const Action& action) {
    if (action.kind == Action::Kind::Baud) {
        listen(now);
        chosenBaud_ = static_cast<int>(action.value);
        receiver_ = UartReceiver(baud(), receiver_.isHigh());
    }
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
    if (bitsSent_ == 0)
        bitTime_ = Clock(baud()).period();
    const auto byte = static_cast<std::uint8_t>(queue_.front());
    sendingHigh_ = ((unsigned{byte} << 1 | UartReceiver::stopBit) >> bitsSent_ & 1) != 0;
    if (++bitsSent_ == UartReceiver::bitsInFrame) {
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
    if (const std::optional<SerialByte> byte = receiver_.listen(now))
        log_.add(*byte);
}

void Uart::onOutputs(SimTime when, PinWord /*before*/, PinWord after) {
    const bool isHigh = fromDesign_->active(after);
    const bool isEdge = isHigh != receiver_.isHigh();
    listen(when);
    receiver_.setLevel(when, isHigh);
    if (isEdge && !(isHigh && firstEdges_.empty()))
        learnFromEdge(when);
}

void Uart::learnFromEdge(SimTime when) {
    constexpr std::size_t enoughEdges = 100;
    if (firstEdges_.size() == enoughEdges)
        return;
    firstEdges_.push_back(when);
    const int before = baud();
    foundBaud_ = findBaud(firstEdges_, firstBaud_);
    if (baud() != before)
        listenAgain();
}

void Uart::listenAgain() {
    receiver_ = UartReceiver(baud(), true);
    std::vector<SerialByte> heard;
    for (const SimTime edge : firstEdges_) {
        if (const std::optional<SerialByte> byte = receiver_.listen(edge))
            heard.push_back(*byte);
        receiver_.setLevel(edge, !receiver_.isHigh());
    }
    log_.replaceHeard(heard);
}

void Uart::describe(SimTime now, BoardView& view) const {
    // Of a board's ports, the terminal shows one that the design uses.
    if (view.baud != 0 && toDesign_->port.empty() && fromDesign_->port.empty())
        return;
    Uart upToNow = *this;
    upToNow.listen(now);
    view.uart = upToNow.log_.entries();
    view.baud = baud();
    view.chosenBaud = chosenBaud_;

    // One lost frame may be only the design's reset.
    const int lost = upToNow.receiver_.lostFrames();
    const int sent = baud() == foundBaud_ ? baud() : findBaud(firstEdges_, baud());
    if (sent != baud())
        view.warnings[spec_->name] =
            translated("The design sends at %1 baud, but the serial terminal is set to %2, so it reads wrong bytes.",
                       sent, baud());
    else if (lost > 1)
        view.warnings[spec_->name] = translated("Bytes from the design have no stop bit at %1 baud, so the serial "
                                                "terminal drops them. It expects 8 data bits and no parity bit.",
                                                baud());
}

} // namespace swordsim
