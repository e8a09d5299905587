#pragma once

#include "core/circuit/Circuit.h"

#include <optional>

namespace swordsim {

/// What a circuit assigns to each of its variables, without the initial values. The circuit must outlive it.
class Assignments {
public:
    /// A branch of an `if` or a `case`.
    struct Guard {
        const circuit::Statement* choice = nullptr;
        std::size_t branch = 0;
    };
    struct Assignment {
        const circuit::Statement* statement = nullptr;
        bool isClocked = false;
        std::vector<Guard> guards; ///< The outermost comes first.
    };

    explicit Assignments(const circuit::Circuit& circuit);

    const circuit::Circuit& circuit() const { return circuit_; }
    /// The variable that has the bits of the signal with this path.
    std::optional<int> variableAt(const std::string& path) const;
    const std::vector<Assignment>& to(int variable) const { return byVariable_[variable]; }
    bool isClocked(int variable) const;

    /// The variable that `value` is a part of, or all of, perhaps with zeros in front.
    std::optional<int> partOf(const circuit::ExprPtr& value) const;
    /// The expressions that `value` can stand for: both sides of each `?:`, and what drives each wire that it only
    /// passes on.
    circuit::Exprs alternativesOf(const circuit::ExprPtr& value) const;

private:
    void add(const circuit::Statements& statements, bool isClocked, std::vector<Guard>& guards);
    int ownerOf(int variable) const;

    const circuit::Circuit& circuit_;
    std::vector<std::vector<Assignment>> byVariable_;
    std::map<std::string_view, int> byPath_;
};

/// Removes the operations round `value` that only make it wider or narrower.
circuit::ExprPtr withoutResizing(circuit::ExprPtr value);

} // namespace swordsim
