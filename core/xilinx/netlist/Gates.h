#pragma once

#include "core/xilinx/netlist/Lut.h"

#include <map>
#include <string>

namespace swordsim::netlist {

constexpr Node low = 0;
constexpr Node high = 1;

/// Bits that are stored or worked out together.
struct Bus {
    enum class Kind {
        Declared, ///< A port, a register, or a wire that an instance or an assignment drives.
        Sum,      ///< Of three operands: two words, and a carry.
        Read,     ///< From the memory `name`, at the address that is its one operand.
        Choice    ///< By the first operand: the second if that is high, else the third.
    };

    Kind kind = Kind::Declared;
    std::string name;
    int width = 1;
    std::vector<Word> operands;
    int lsb = 0; ///< The index of the lowest bit in its declaration.
};

/// A function of earlier nodes, or else one bit of a bus.
struct Gate {
    Lut lut;
    int bus = -1;
    int bit = 0;
    int depth = 0; ///< Larger than that of every node that it follows from.

    bool isBit() const { return bus >= 0; }
};

/// The logic of a netlist. Constants are folded, and equal gates are one node.
class Gates {
public:
    Gates();

    int size() const { return static_cast<int>(gates_.size()); }
    const Gate& operator[](Node node) const { return gates_[node]; }
    const std::vector<Bus>& buses() const { return buses_; }

    Node add(const Lut& lut);
    Node inverse(Node node) { return add(Lut::copyOf(node).inverse()); }
    Node either(Node one, Node other) { return add({{one, other}, 0b1110}); }
    /// One table that takes in those of its two operands, if that has fewer inputs.
    Node exclusiveOr(Node one, Node other);

    /// Returns its bits.
    Word add(Bus bus);
    /// Makes a node stand for a bit of a bus. It must already follow from all of that bus's operands.
    void redirect(Node node, Node bit);

    /// The node as a function of other nodes; a bit of a bus is a copy of itself.
    Lut functionOf(Node node) const { return gates_[node].isBit() ? Lut::copyOf(node) : gates_[node].lut; }

private:
    int depthAfter(const Word& inputs) const;

    std::vector<Gate> gates_;
    std::vector<Bus> buses_;
    std::map<Lut, Node> known_;
};

} // namespace swordsim::netlist
