#pragma once

#include "core/board/Part.h"

namespace swordsim {

/// Switches, buttons or keys, each open or closed.
class Contacts {
public:
    explicit Contacts(const PartSpec& spec);

    void act(const Action& action);
    bool closed(std::size_t index) const { return (closed_ >> index & 1) != 0; }
    bool any() const { return closed_ != 0; }
    void describe(BoardView& view) const;

private:
    std::shared_ptr<const std::vector<std::string>> names_;
    bool areSwitches_;
    std::uint64_t closed_ = 0;
};

/// Switches or buttons with a pin each.
class DirectControls final : public CopyablePart<DirectControls> {
public:
    explicit DirectControls(const PartSpec& spec);

    void act(SimTime /*now*/, const Action& action) override { contacts_.act(action); }
    void drive(SimTime now, PinWord outputs, PinWord& inputs) override;
    void describe(SimTime /*now*/, BoardView& view) const override { contacts_.describe(view); }

private:
    const Bus* pins_;
    Contacts contacts_;
};

/// Keys that join a row to a column. There are no diodes, so three keys at the corners of a rectangle close the fourth.
class KeyMatrix final : public CopyablePart<KeyMatrix> {
public:
    explicit KeyMatrix(const PartSpec& spec);

    PinWord feedsBack() const override { return contacts_.any() ? rows_->mask() : 0; }
    void act(SimTime /*now*/, const Action& action) override { contacts_.act(action); }
    void drive(SimTime now, PinWord outputs, PinWord& inputs) override;
    void describe(SimTime /*now*/, BoardView& view) const override { contacts_.describe(view); }

private:
    const Bus* rows_;
    const Bus* columns_;
    Contacts contacts_;
};

} // namespace swordsim
