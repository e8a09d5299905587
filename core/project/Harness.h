#pragma once

#include "core/project/Wiring.h"
#include "core/schedule/Plan.h"

namespace swordsim {

/// The module round a design's top that puts its ports on the board's pins. It gives every design the same ports.
struct Harness {
    /// What the paths of the design's own signals start with.
    static constexpr std::string_view prefix = "dut.";

    std::string top;
    const Elaboration& elaboration;
    const Wiring& wiring;
    Parameters parameters;

    /// The module from which the circuit is read.
    QByteArray source() const;
    /// Tells a circuit that was read from it where its pins and the board's clock are.
    void connect(circuit::Circuit& circuit) const;

    /// The module for the plain loop, which steps the same oscillators as the plan. Its function `word` gives the
    /// output pins, the colour, and then the `observed` signals.
    QByteArray plainSource(const schedule::Plan& plan, const std::vector<std::string>& observed) const;
    static QByteArray plainWaves(const schedule::Plan& plan);

private:
    /// The instance of the top, and what lies between it and the pins.
    std::string design(const std::string& boardClock) const;
    std::string portLogic(std::size_t port) const;
    std::string outputWord(Pin::Direction word) const;
};

} // namespace swordsim
