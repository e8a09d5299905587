#pragma once

#include "core/xilinx/netlist/Columns.h"
#include "core/xilinx/netlist/Nets.h"

#include <deque>
#include <set>

// The kinds of primitive that become plain Verilog. Each `add` returns false for a cell of another kind, and otherwise
// tells the nets what the cell drives. All throw Error.
namespace swordsim::netlist {

struct Lifting {
    const Netlist& netlist;
    Module& module;
    Nets nets{netlist, module};
};

/// Look-up tables, multiplexers, buffers and constants.
bool addGate(Lifting& lifting, const Netlist::Cell& cell);

/// Makes a sum of each chain of CARRY4.
void addCarryChains(Lifting& lifting);

/// Makes a register of the flip-flops that have one name and the same controls.
class FlipFlops {
public:
    /// Synthesis copies a flip-flop that has many readers. Such a copy is taken for its original, unless it is among
    /// those that are `apart`.
    FlipFlops(Lifting& lifting, const std::set<const Netlist::Cell*>& apart) : lifting_(lifting), apart_(apart) {}

    bool add(const Netlist::Cell& cell);
    /// After the last add(), and before any net is asked for.
    void declare();
    /// Returns the copies that turn out to differ from their originals. If there are any, the module is wrong.
    std::vector<const Netlist::Cell*> connect();

private:
    struct FlipFlop {
        const Netlist::Cell* cell = nullptr;
        std::string name;
        int index = 0;
        std::string resetPin; ///< Empty if it has none.
        bool hasEnable = false;
        bool takesFallingEdge = false;
        const FlipFlop* original = nullptr;
    };

    /// As a register of one bit.
    Module::Register inputsOf(const FlipFlop& flipFlop);

    Lifting& lifting_;
    const std::set<const Netlist::Cell*>& apart_;
    std::deque<FlipFlop> all_;
    std::vector<std::map<int, const FlipFlop*>> members_; ///< For each register of the module, by their indexes.
};

/// RAMs in look-up tables.
class LutRams {
public:
    explicit LutRams(Lifting& lifting) : lifting_(lifting) {}

    bool add(const Netlist::Cell& cell);
    /// After all else has asked for its nets.
    void connect();

private:
    struct Source {
        const Netlist::Cell* cell = nullptr;
        std::vector<int> address;
        int data = 0;
    };

    std::vector<int> addressOf(const Netlist::Cell& cell, const std::string& pin, int width) const;
    void addColumn(const Netlist::Cell& cell, std::vector<int> address, int data, std::vector<bool> contents);
    /// To the last column.
    void addRead(const Netlist::Cell& cell, std::vector<int> address, int output);

    Lifting& lifting_;
    std::vector<Column> columns_;
    std::vector<Source> sources_;
};

} // namespace swordsim::netlist
