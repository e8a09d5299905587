#pragma once

#include "core/circuit/BitRanges.h"
#include "core/circuit/Circuit.h"

namespace swordsim::circuit {

/// By variable.
using Bits = std::map<int, BitRanges>;

/// What some statements read and write, to the bit.
struct Accesses {
    /// Without the reads that are sure to see the statements' own writes.
    Bits reads;
    Bits writes;
    Bits alwaysWrites;
    /// They print, or may stop the design.
    bool hasEffects = false;

    /// True if some bit keeps its value on some path. Without a clock, that is a latch.
    bool holdsBits() const { return writes != alwaysWrites; }
};

Accesses accessesOf(const Statements& statements, const Circuit& circuit);
void addReads(Bits& to, const ExprPtr& expr, const Circuit& circuit);
bool overlap(const Bits& one, const Bits& other);

/// Finds who reads or writes some bits, in a time that does not grow with the number of the others.
class BitIndex {
public:
    void add(int owner, const Bits& bits);
    /// In rising order, each once.
    std::vector<int> overlapping(const Bits& bits) const;

private:
    struct Entry {
        std::int64_t to;
        int owner;
    };

    /// By variable, by the number of bits in the range's length, and by its start.
    std::map<int, std::map<int, std::multimap<std::int64_t, Entry>>> entries_;
};

} // namespace swordsim::circuit
