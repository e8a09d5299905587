#pragma once

#include "core/causes/Parts.h"

namespace swordsim::causes {

/// Bits that an assignment read, or that a condition on the way to it read.
struct Use {
    Part part;
    bool isCondition = false;
    /// False where another operand settled the result alone, as a 0 does in an AND.
    bool decides = true;
};
using Uses = std::vector<Use>;

struct Write {
    Part part;
    Value value;
    const circuit::Statement* statement = nullptr;
    /// What the write depends on. A value that the block wrote earlier in the same run is replaced by its own uses.
    Uses uses;
};

/// Runs a block once, and gives its writes in the order in which they take effect. If `explained` is given, each write
/// also lists its uses; a write into that part lists only the uses that lead to those bits. Throws Error.
std::vector<Write> runBlock(const circuit::Block& block, const circuit::Circuit& circuit,
                            const circuit::ValueReader& read, const std::optional<Part>& explained = {});

/// Adds a use. If the list has a use of the same bits already, the two are merged: it decides if either does.
void addUse(Uses& uses, const Use& use);

} // namespace swordsim::causes
