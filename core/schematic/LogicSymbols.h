#pragma once

#include "core/schematic/Drivers.h"
#include "core/schematic/NetTable.h"

#include <unordered_map>

namespace swordsim::schematic {

/// Turns expressions into symbols. An expression that comes twice is drawn once.
class LogicSymbols {
public:
    LogicSymbols(Schematic& schematic, NetTable& nets, const circuit::Circuit& circuit, const Drivers& drivers)
        : schematic_(schematic), nets_(nets), circuit_(circuit), drivers_(drivers) {}

    /// Draws a wire, a latch or a register that drives `net`.
    void addDriver(const Driver& driver, int net);
    /// Adds the pins through which a memory is written.
    void addWritePorts(const Driver& driver);
    /// The symbol of an array, which is made when it is first asked for.
    int memoryOf(int variable);
    Tap tapOf(const Piece& piece);

private:
    Tap tapOf(const circuit::ExprPtr& expr);
    Tap newTapOf(const circuit::ExprPtr& expr);
    /// A pin for a condition. If the condition starts with "not", the pin gets a bubble instead of an inverter.
    Pin controlPin(const circuit::ExprPtr& condition, std::string name, Pin::Role role);
    Pin clockPin(const circuit::Trigger& trigger);
    Tap add(Symbol symbol, int width);
    Tap join(const std::vector<Tap>& highestFirst);
    Tap gate(const circuit::Expr& expr, bool isInverted);
    Tap operation(const circuit::Expr& expr, bool isInverted);
    Tap arithmetic(const circuit::Expr& expr);
    Tap multiplexer(const circuit::ExprPtr& expr);
    Tap memoryRead(const circuit::Expr& expr);
    void addRegister(const Driver& driver, int net);
    /// Adds the pins for the data and, if the value is sometimes kept, for the enable.
    void addDataPins(Symbol& symbol, circuit::ExprPtr value, const circuit::ExprPtr& kept);

    Schematic& schematic_;
    NetTable& nets_;
    const circuit::Circuit& circuit_;
    const Drivers& drivers_;
    Location where_;
    std::unordered_multimap<std::uint64_t, std::pair<circuit::ExprPtr, Tap>> drawn_; ///< The key is the hash.
    std::vector<int> sums_; ///< The nets of the adders, subtractors and multipliers.
    std::map<int, int> memories_;
};

} // namespace swordsim::schematic
