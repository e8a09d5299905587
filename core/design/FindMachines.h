#pragma once

#include "core/circuit/BlockValues.h"
#include "core/design/StateMachine.h"

namespace swordsim {

/// True if a signal has a name such as "state" or "fsm".
bool isCalledState(const std::string& path);

/// Works out from the circuit how registers step from state to state.
class MachineFinder {
public:
    explicit MachineFinder(const circuit::Circuit& circuit);

    /// The machine of a register, if the register looks like one. The test is less strict for an enum.
    std::optional<StateMachine> find(int variable, bool isEnum);
    /// Takes the register for a machine, whatever it looks like, with these states among its own. Gives nothing if its
    /// logic is too large or it has too many states.
    std::optional<StateMachine> describe(int variable, const std::vector<StateMachine::State>& known);

private:
    struct Register;

    std::optional<Register> registerOf(int variable);
    /// The value that a variable's blocks give it. Null if that is not known, or if a block's kind differs from
    /// `byClock`.
    circuit::ExprPtr drivenValue(int variable, bool byClock);
    circuit::ExprPtr withWiresWrittenOut(const circuit::ExprPtr& value, Register& state, int depth);
    bool dependsOn(const circuit::ExprPtr& expr, Register& state, int depth);
    circuit::ExprPtr inState(const circuit::ExprPtr& expr, Register& state, std::uint64_t value, int depth);
    std::optional<StateMachine> explore(Register& state);
    void addOutputs(StateMachine& machine, Register& state);

    const circuit::Circuit& circuit_;
    std::map<int, std::vector<int>> writers_;    ///< The blocks that write each variable, without the initial ones.
    std::map<int, std::uint64_t> firstValues_;   ///< Of the variables that start with a constant.
    std::map<int, circuit::BlockValues> values_; ///< By block.
};

} // namespace swordsim
