#pragma once

#include "core/base/Error.h"
#include "core/base/PortDirection.h"
#include "core/xilinx/netlist/Gates.h"

namespace swordsim::netlist {

/// A netlist with its words put together again: registers, sums and memories, where it had single bits.
struct Module {
    struct Port {
        PortDirection direction = PortDirection::Input;
        Word bits;
    };

    struct Register {
        Word bits;
        Word initial;
        Word next;
        Word resetValue;
        Node clock = low;
        Node enable = high;
        Node reset = low;
        bool resetsAtOnce = false;

        bool operator==(const Register&) const = default;
    };

    struct Memory {
        std::string name;
        int width = 1;
        std::vector<std::uint64_t> words;
        Node clock = low;
        Node write = low; ///< It stays low for a ROM.
        Word address;
        Word data;
    };

    /// A primitive that is left to its model.
    struct Instance {
        std::string type;
        std::string name;
        Location where;
        std::map<std::string, std::string> properties;
        std::map<std::string, Word> pins;
    };

    struct Assignment {
        Word target;
        Word value;
    };

    /// A Verilog name like `wanted` that nothing else in the module has.
    std::string newName(const std::string& wanted);
    /// Declares a wire, and returns its bits.
    Word addWire(const std::string& wanted, int width);
    /// All that is assigned, stored or connected, each as often as its Verilog has it.
    std::vector<Word> roots() const;
    const Bus& busOf(Node bit) const { return gates.buses()[gates[bit].bus]; }

    Gates gates;
    std::vector<Port> ports;
    std::vector<Word> wires;
    std::vector<Register> registers;
    std::vector<Memory> memories;
    std::vector<Instance> instances;
    std::vector<Assignment> assignments;
    std::map<std::string, int> timesNamed;
};

} // namespace swordsim::netlist
