#pragma once

#include "core/schedule/Storage.h"

namespace swordsim::schedule {

/// Writes the expressions of one task as Verilog. Every operand has the width that its operator needs, so Verilog's
/// rules for widths never add a bit.
class ValueWriter {
public:
    /// A variable or an element, with the test that its index must pass first, if any.
    struct Word {
        std::string name;
        std::string test;
    };

    ValueWriter(const Plan& plan, const Storage& storage, const Task& task)
        : plan_(plan), storage_(storage), task_(task) {}

    std::string value(const ExprPtr& pointer);
    /// A variable that has no next copy is named by its present one.
    Word word(int variable, const ExprPtr& index, Storage::Copy wanted);
    /// True for a variable that is declared inside the task, as `x<variable>`.
    bool isLocal(int variable) const;

    /// Verilator repeats the index of a bit in a wide word many times, so such an index gets a variable.
    std::string bitIndex(const ExprPtr& lsb);
    /// The statement that the function writes, in a block that first sets the variables of its bitIndex() calls.
    std::string withIndexesFirst(const std::function<std::string()>& writeStatement);

private:
    struct Index {
        ExprPtr value;
        std::string name;
        std::string text;
    };
    using Indexes = std::vector<Index>;

    /// Reads a variable, or the bits of it that `bits` picks from its name.
    std::string reading(const Expr& from, int width, const std::function<std::string(const std::string&)>& bits);
    std::string selection(const Expr& expr);
    std::string operation(const Expr& expr);

    const Plan& plan_;
    const Storage& storage_;
    const Task& task_;
    std::optional<Indexes> indexes_; ///< Those of the statement that is being written.
    int indexCount_ = 0;
};

} // namespace swordsim::schedule
