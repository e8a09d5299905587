#pragma once

#include "core/circuit/Circuit.h"

#include <optional>

/// Recognizes resets by their shape, since Verilog has no word for them.
namespace swordsim::schedule {

/// What a block does while this trigger is active, which may be nothing. There is no value if the trigger is a clock.
std::optional<circuit::Statements> asynchronousReset(const circuit::Trigger& trigger, const circuit::Statements& body,
                                                     const circuit::Circuit& circuit);
/// The branch that synthesis would make a synchronous set or reset of, or null.
const circuit::Statements* synchronousReset(const circuit::Statement& choice, const circuit::Circuit& circuit);

// The rest is quicker and less strict. It serves the guesses, which change no result.

/// True for a condition of one or two signals, such as `!rst_n` or `rst | restart`.
bool couldBeResetSignal(const circuit::ExprPtr& condition);
/// True if there are statements, and all of them assign constants.
bool onlySetsConstants(const circuit::Statements& body);
/// True if this branch of a choice seems to be a reset.
bool seemsToBeReset(const circuit::Statement& choice, const circuit::Branch& branch);
/// True if the first thing that the statements do is to clear a register under a reset.
bool startsWithClear(const circuit::Statements& body);

} // namespace swordsim::schedule
