#pragma once

#include "core/board/Part.h"

namespace swordsim {

/// All the parts of a board but the monitor. A copy is a saved state; the BoardSpec must outlive it.
class Board {
public:
    Board(const BoardSpec& spec, int baud);

    /// Tells the parts the levels that the design's outputs start with.
    void powerOn(PinWord outputs);
    void setOutputs(SimTime when, PinWord outputs);
    void act(SimTime now, const Action& action);
    /// The levels that the board puts on the design's inputs.
    PinWord drive(SimTime now);

    PinWord outputs() const { return outputs_; }
    /// drive() must be called when one of these outputs changes, and at nextDrive().
    PinWord feedsBack() const;
    SimTime nextDrive() const;
    BoardView view(SimTime now) const;
    std::size_t bytes() const;

private:
    struct Slot {
        explicit Slot(std::unique_ptr<Part> made) : part(std::move(made)), listensTo(part->listensTo()) {}
        Slot(const Slot& other) : Slot(other.part->clone()) {}
        Slot& operator=(Slot other) {
            part.swap(other.part);
            listensTo = other.listensTo;
            return *this;
        }

        std::unique_ptr<Part> part;
        PinWord listensTo;
    };

    const BoardSpec* spec_;
    std::vector<Slot> slots_;
    PinWord inputs_ = 0;
    PinWord outputs_ = 0;
    PinWord forced_ = 0;
    PinWord forcedLevels_ = 0;
};

} // namespace swordsim
