#pragma once

#include "core/project/Wiring.h"

namespace swordsim {

using Parameters = std::map<std::string, std::int64_t>;

/// The module round a design's top that puts its ports on the board's pins. It gives every model the same ports, so
/// that no name of the user's reaches the C++ compiler from here.
struct Harness {
    std::string top;
    const Elaboration& elaboration;
    const Wiring& wiring;
    Parameters parameters;
    /// The rates of the clock ports, which are named by clockName(). A clock of the design at any other rate stands
    /// still.
    std::vector<std::int64_t> rates;

    static std::string clockName(std::size_t index) { return index == 0 ? "clk" : "clk" + std::to_string(index); }

    enum class Outputs { Packed, Separate };
    QByteArray source(Outputs outputs) const;
    /// A Verilator configuration file that keeps the registers and memories, and if asked the wires, where we can read
    /// them.
    QByteArray publicSignals(bool withWires) const;
    /// The rates, for the stepping loop.
    QByteArray clocksHeader() const;

private:
    std::string clockAt(std::int64_t hz) const;
    std::string portLogic(std::size_t port) const;
    std::string outputWord(bool colour, PinWord wanted) const;
};

} // namespace swordsim
