#pragma once

#include "ui/common/PictureExport.h"
#include "ui/panes/machines/DiagramLayout.h"

namespace swordsim {

/// A state diagram, with the current state and the transition that led there lit.
class DiagramPicture {
public:
    explicit DiagramPicture(StateMachine machine) : machine_(std::move(machine)) {}

    const StateMachine& machine() const { return machine_; }
    const DiagramLayout& layout() const { return layout_; }

    /// Chooses the layout that fits `room` best. Call it before paint().
    void arrangeFor(const QSizeF& room);
    /// Forgets the layouts. Call it when the fonts have changed.
    void restyle() { automatic_.clear(); }
    /// `before` and `current` are indexes of states, or -1. Gives true if that changes the picture.
    bool showState(int before, int current);

    void paint(QPainter& painter) const;
    /// Makes a drawing for export, which has its own copy of this picture.
    Drawing drawing() const;

private:
    StateMachine machine_;
    std::vector<DiagramLayout> automatic_; ///< One for each direction of flow.
    DiagramLayout layout_;
    int before_ = -1;
    int current_ = -1;
};

} // namespace swordsim
