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
    /// By name, the pulled-up pins that the design drives only at times, and those that it never drives. They are known
    /// after connect(). Pulling up every pin beforehand would slow down all designs.
    std::set<std::string> floating = {};
    std::set<std::string> undriven = {};

    /// The module from which the circuit is read.
    QByteArray source() const;
    /// Tells a circuit that was read from it where its pins and the board's clock are, and pulls up the outputs that
    /// turn out to float.
    void connect(circuit::Circuit& circuit);

    /// The module for the plain loop, which steps the same oscillators as the plan. Its function `word` gives the
    /// output pins, the colour, and then the `observed` signals.
    QByteArray plainSource(const schedule::Plan& plan, const std::vector<std::string>& observed) const;
    static QByteArray plainWaves(const schedule::Plan& plan);

private:
    /// The instance of the top, and what lies between it and the pins.
    std::string design(const std::string& boardClock) const;
    void pullUpOpenOutputs(circuit::Circuit& circuit);
    std::string portLogic(std::size_t port) const;
    std::string outputWord(Pin::Direction word) const;
};

} // namespace swordsim
