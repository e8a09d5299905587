#pragma once

#include "core/board/Board.h"
#include "core/files/BoardFile.h"

namespace swordsim {

/// Stands in for the FPGA on a board, and knows only package pins. A list of pins is separated by spaces, and its first
/// pin goes with bit 0.
class Fpga {
public:
    /// The design has a port on every pin but those in `unbound`.
    explicit Fpga(const QString& boardId = "sword", const QString& unbound = {});

    /// The board sees the change at the next wait() or get(). On a two-way pin it makes a plain output.
    void put(const QString& packages, unsigned bits);
    /// Makes these two-way pins inouts, pulls those with a 0 low and releases the others.
    void pull(const QString& packages, unsigned bits);
    /// Reads these pins, once the board and the FPGA no longer change each other's pins.
    unsigned get(const QString& packages);
    void wait(SimTime time);

    void act(Action::Kind kind, const std::string& target, int value = 0) { board.act(now, {kind, target, value}); }
    BoardView view() const { return board.view(now); }
    std::vector<float> glow(const char* part) const { return view().glow.at(part); }
    QString digits(const char* part) const { return readDigits(glow(part)).c_str(); }
    QString leds(const char* part) const { return readLeds(glow(part)).c_str(); }

private:
    const Pin& pin(const QString& package) const;
    PinWord outputs() const;

    BoardSpec spec_;
    PinWord driven_ = 0;
    PinWord inputs_ = ~PinWord{0};
    std::set<const Pin*> inouts_;

public:
    Board board{spec_, 9600};
    SimTime now{};
};

} // namespace swordsim
