#pragma once

#include "core/board/Keyboard.h"
#include "core/board/Mouse.h"
#include "core/board/Part.h"

namespace swordsim {

/// A socket with whichever device the design wants. It sends keys until the design turns on a mouse's reports, and
/// answers commands as a mouse unless it has had one that only keyboards know.
class Ps2Port final : public CopyablePart<Ps2Port> {
public:
    explicit Ps2Port(const PartSpec& spec) : link_(spec) {}

    std::size_t bytes() const override { return sizeof(*this) + link_.waiting() + link_.log().bytes(); }
    PinWord feedsBack() const override { return link_.feedsBack(); }
    void act(SimTime now, const Action& action) override;
    SimTime nextDrive() const override;
    void drive(SimTime now, PinWord outputs, PinWord& inputs) override;
    void describe(SimTime now, BoardView& view) const override;

private:
    void send(SimTime now, const Ps2Bytes& bytes);
    void sendKey(SimTime now, const Ps2Bytes& stroke);
    SimTime nextPacket() const { return mouse_.hasNews() && link_.waiting() == 0 ? nextSample_ : never; }
    Ps2Bytes answer(std::uint8_t byte);

    Ps2Link link_;
    Keyboard keyboard_;
    Mouse mouse_;
    bool isKeyboard_ = false;
    std::optional<std::uint8_t> wantsArgument_; ///< The command whose second byte comes next.
    Ps2Bytes lastSent_;
    SimTime nextSample_{};
};

} // namespace swordsim
