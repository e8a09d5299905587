#pragma once

#include "core/circuit/Circuit.h"
#include "core/design/Manifest.h"
#include "core/model/Expression.h"

#include <array>

namespace swordsim {

/// A register that steps through states, as design.toml describes it or as it was found in the circuit.
struct StateMachine {
    struct State {
        std::string name;
        std::int64_t value = 0;
        std::optional<std::array<double, 2>> at; ///< The column and the row, if design.toml gives them.
        /// The condition under which the machine stays here, if it can and its transitions were found.
        std::optional<std::string> staysWhen;
    };
    struct Transition {
        int from = 0;
        int to = 0;
        std::string when; ///< The condition. It is empty if the step is always taken.
    };
    /// A wire whose value the state alone decides.
    struct Output {
        std::string name;
        std::vector<std::string> values; ///< One for each state.
    };

    std::string title;
    std::string signal; ///< The register's path, or the expression that design.toml gives.
    bool isWritten = false;
    std::vector<State> states;
    /// A state that stays as it is has no transition. Nor has a reset that acts alike in every state.
    std::vector<Transition> transitions;
    int resetState = -1;   ///< Where that reset leads, if there is one.
    std::string resetWhen; ///< Its condition.
    std::vector<Output> outputs;

    /// The index of the state that has this value, or -1.
    int stateOf(std::int64_t value) const;
    /// The name of the state that has this value, or else the number.
    std::string nameOf(std::int64_t value) const;
};

/// First the manifest's machines in their order, and then the others that the circuit has. `registers` has the signal
/// of each of the manifest's machines. Throws Error, with the line of design.toml.
std::vector<StateMachine> stateMachinesOf(const Manifest& manifest, const std::vector<Expression>& registers,
                                          const Catalog& catalog, const circuit::Circuit& circuit);

} // namespace swordsim
