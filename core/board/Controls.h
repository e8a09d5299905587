#pragma once

#include "core/board/Contacts.h"
#include "core/board/Line.h"

namespace swordsim {

/// Switches or buttons with a pin each.
class DirectControls final : public CopyablePart<DirectControls> {
public:
    explicit DirectControls(const PartSpec& spec);

    void act(SimTime now, const Action& action) override { contacts_.act(now, action); }
    SimTime nextDrive() const override { return contacts_.nextBounce(); }
    void drive(SimTime now, PinWord outputs, PinWord& inputs) override;
    void describe(SimTime /*now*/, BoardView& view) const override { contacts_.describe(view); }

private:
    const Bus* pins_;
    Contacts contacts_;
};

/// Keys that join a row to a column. Lines so joined all read 0 if the design pulls one of them low. There are no
/// diodes, so it works in both directions, and three keys at the corners of a rectangle close the fourth.
class KeyMatrix final : public CopyablePart<KeyMatrix> {
public:
    explicit KeyMatrix(const PartSpec& spec);

    PinWord feedsBack() const override { return contacts_.any() ? sensed_ : 0; }
    void act(SimTime now, const Action& action) override { contacts_.act(now, action); }
    SimTime nextDrive() const override { return contacts_.nextBounce(); }
    void drive(SimTime now, PinWord outputs, PinWord& inputs) override;
    void describe(SimTime /*now*/, BoardView& view) const override { contacts_.describe(view); }

private:
    /// These lines, one bit each, and all that closed keys join to them.
    std::uint64_t joinedTo(std::uint64_t lines) const;

    std::vector<Line> lines_; ///< The rows, then the columns.
    std::size_t rows_;
    PinWord sensed_ = 0;
    Contacts contacts_;
};

} // namespace swordsim
