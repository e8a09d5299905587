#include "core/board/Ps2Port.h"

#include "core/board/Ps2Codes.h"

#include <algorithm>
#include <utility>

namespace swordsim {

void Ps2Port::plugIn(Device device) {
    device_ = device;
    if (device == Device::Keyboard)
        mouse_ = {};
}

void Ps2Port::act(SimTime now, const Action& action) {
    // F4 enables a keyboard as well as a mouse. Then the user shows which of them the design is for.
    const bool isOpen = device_ == Device::Either && mouse_.reports();
    if (isOpen && action.kind == Action::Kind::KeyDown)
        plugIn(Device::Keyboard);
    if (isOpen && action.kind == Action::Kind::Mouse)
        plugIn(Device::Mouse);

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
    // F0 is a whole command for a mouse, but for a keyboard the number of a code set follows it.
    constexpr std::uint8_t lastCodeSet = 3;
    if (device_ == Device::Either && lastCommand_ == SelectCodeSet && byte <= lastCodeSet) {
        plugIn(Device::Keyboard);
        wantsArgument_ = SelectCodeSet;
    }
    const std::optional<std::uint8_t> earlier = std::exchange(wantsArgument_, std::nullopt);
    const bool isArgument = earlier && byte != Reset;
    const std::uint8_t command = isArgument ? *earlier : byte;
    lastCommand_ = command;
    if (command == SetLamps || command == Echo)
        plugIn(Device::Keyboard);
    else if (device_ == Device::Either && command >= ScaleOneToOne && command <= ReadData)
        plugIn(Device::Mouse);

    const bool isKeyboard = device_ == Device::Keyboard;
    if (command == Echo)
        return {Echo};
    if (command < ScaleOneToOne)
        return {Resend};
    const bool takesArgument = command == SetRate || command == SetResolution || command == SetLamps ||
                               (isKeyboard && command == SelectCodeSet);
    if (takesArgument && !isArgument) {
        wantsArgument_ = command;
        return {Acknowledge};
    }
    Ps2Bytes bytes = keyboard_.obey(command, byte);
    if (!isKeyboard)
        bytes = mouse_.obey(command, byte);
    bytes.insert(bytes.begin(), Acknowledge);
    return bytes;
}

void Ps2Port::describe(SimTime /*now*/, BoardView& view) const {
    keyboard_.describe(view);
    view.scanCodes = link_.log().entries();
    view.mouseReports = mouse_.reports();
    view.mouseButtons = mouse_.buttons();
}

} // namespace swordsim
