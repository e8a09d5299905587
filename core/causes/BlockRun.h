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
    /// What the block had written earlier in the same run stands here as the uses of that write.
    Uses uses;
};

/// Runs a block once, and gives its writes in the order in which they take effect. With `explained`, they have their
/// uses, and for a write into that part only those which lead to its bits. Throws Error.
std::vector<Write> runBlock(const circuit::Block& block, const circuit::Circuit& circuit,
                            const circuit::ValueReader& read, const std::optional<Part>& explained = {});

/// Adds a use, or makes the same one that is there already decide.
void addUse(Uses& uses, const Use& use);

} // namespace swordsim::causes
