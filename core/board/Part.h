#pragma once

#include "core/board/Action.h"
#include "core/board/BoardView.h"

#include <memory>

namespace swordsim {

/// Something on the board. It knows the design only by its pins. A copy is a saved state; its PartSpec must outlive it.
class Part {
public:
    virtual ~Part() = default;
    virtual std::unique_ptr<Part> clone() const = 0;
    /// Roughly how much memory a clone takes.
    virtual std::size_t bytes() const = 0;

    /// The outputs whose changes onOutputs() must hear of.
    virtual PinWord listensTo() const { return 0; }
    virtual void onOutputs(SimTime /*when*/, PinWord /*before*/, PinWord /*after*/) {}
    /// The outputs that drive() depends on.
    virtual PinWord feedsBack() const { return 0; }

    /// Ignores actions that are for other parts.
    virtual void act(SimTime /*now*/, const Action& /*action*/) {}
    /// When drive() must next be called, even if nothing else happens.
    virtual SimTime nextDrive() const { return never; }
    /// Sets the part's own input pins.
    virtual void drive(SimTime /*now*/, PinWord /*outputs*/, PinWord& /*inputs*/) {}

    virtual void describe(SimTime now, BoardView& view) const = 0;
};

template <typename Self>
class CopyablePart : public Part {
public:
    std::unique_ptr<Part> clone() const override { return std::make_unique<Self>(static_cast<const Self&>(*this)); }
    std::size_t bytes() const override { return sizeof(Self); }
};

} // namespace swordsim
