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

    /// Takes the layout that suits a room best. It must come before the painting.
    void arrangeFor(const QSizeF& room);
    /// Forgets the layouts, since the fonts have changed.
    void restyle() { automatic_.clear(); }
    /// Both are indexes of states, or -1. Gives true if that changes the picture.
    bool showState(int before, int current);

    void paint(QPainter& painter) const;
    /// For export. It has a copy of this picture.
    Drawing drawing() const;

private:
    StateMachine machine_;
    std::vector<DiagramLayout> automatic_; ///< One for each direction of flow.
    DiagramLayout layout_;
    int before_ = -1;
    int current_ = -1;
};

} // namespace swordsim
