#pragma once

#include "core/board/Keyboard.h"
#include "core/board/Mouse.h"
#include "core/board/Part.h"

namespace swordsim {

/// A socket with whichever device the design wants. Many commands suit both, so until one of them is known to be
/// wanted, both obey and the mouse answers.
class Ps2Port final : public CopyablePart<Ps2Port> {
public:
    using Device = BoardSpec::Ps2Device;

    Ps2Port(const PartSpec& spec, Device device) : link_(spec), device_(device) {}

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
    void plugIn(Device device);

    Ps2Link link_;
    Keyboard keyboard_;
    Mouse mouse_;
    Device device_;
    std::uint8_t lastCommand_ = 0;
    std::optional<std::uint8_t> wantsArgument_; ///< The command whose second byte comes next.
    Ps2Bytes lastSent_;
    SimTime nextSample_{};
};

} // namespace swordsim
