#include "core/board/Ps2Port.h"

#include "core/board/Ps2Codes.h"

#include <algorithm>
#include <utility>

namespace swordsim {
namespace {

/// What follows a keyboard's acknowledgement. It keeps to set 2 and its own rate of repeats.
Ps2Bytes keyboardAnswer(std::uint8_t command) {
    if (command == ps2code::Reset)
        return {ps2code::SelfTestPassed};
    return command == ps2code::AskId ? Ps2Bytes{0xAB, 0x83} : Ps2Bytes{};
}

} // namespace

void Ps2Port::act(SimTime now, const Action& action) {
    if (action.kind == Action::Kind::Mouse)
        mouse_.move(MouseMove::of(action));
    sendKey(now, keyboard_.act(now, action));
}

void Ps2Port::send(SimTime now, const Ps2Bytes& bytes) {
    link_.send(now, bytes);
    lastSent_ = bytes;
}

void Ps2Port::sendKey(SimTime now, const Ps2Bytes& stroke) {
    if (!stroke.empty() && !mouse_.reports())
        send(now, stroke);
}

SimTime Ps2Port::nextDrive() const {
    return std::min({link_.nextStep(), keyboard_.nextRepeat(), nextPacket()});
}

void Ps2Port::drive(SimTime now, PinWord outputs, PinWord& inputs) {
    constexpr std::size_t keyboardBuffer = 16;
    while (keyboard_.nextRepeat() <= now)
        if (const Ps2Bytes stroke = keyboard_.repeat(); link_.waiting() < keyboardBuffer)
            sendKey(now, stroke);
    if (const std::optional<Ps2Link::Heard> heard = link_.drive(now, outputs, inputs)) {
        if (!heard->isSound)
            link_.send(now, {ps2code::Resend});
        else
            send(now, heard->byte == ps2code::Resend ? lastSent_ : answer(heard->byte));
    }
    if (nextPacket() <= now) {
        send(now, mouse_.takePacket());
        nextSample_ = now + mouse_.sampleInterval();
    }
}

Ps2Bytes Ps2Port::answer(std::uint8_t byte) {
    using namespace ps2code;
    const std::optional<std::uint8_t> earlier = std::exchange(wantsArgument_, std::nullopt);
    const bool isArgument = earlier && byte != Reset;
    const std::uint8_t command = isArgument ? *earlier : byte;
    if (command == SetLamps || command == Echo) {
        isKeyboard_ = true;
        mouse_ = {};
    }
    if (command == Echo)
        return {Echo};
    if (command < ScaleOneToOne)
        return {Resend};
    if (!isArgument && (command == SetRate || command == SetResolution || command == SetLamps ||
                        (isKeyboard_ && command == SelectCodeSet))) {
        wantsArgument_ = command;
        return {Acknowledge};
    }
    Ps2Bytes bytes{Acknowledge};
    std::ranges::copy(isKeyboard_ ? keyboardAnswer(command) : mouse_.obey(command, byte), std::back_inserter(bytes));
    return bytes;
}

void Ps2Port::describe(SimTime /*now*/, BoardView& view) const {
    keyboard_.describe(view);
    view.scanCodes = link_.log().entries();
    view.mouseReports = mouse_.reports();
    view.mouseButtons = mouse_.buttons();
}

} // namespace swordsim
