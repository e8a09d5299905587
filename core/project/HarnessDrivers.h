#pragma once

#include "core/circuit/Circuit.h"

#include <map>

namespace swordsim {

/// Follows the wires of the harness into the design, to find out whether anything drives them.
class HarnessDrivers {
public:
    explicit HarnessDrivers(circuit::Circuit& circuit);

    /// The first statement that writes the variable.
    circuit::Statement& assignmentTo(int variable) const { return *writers_[variable].front().statement; }
    /// For one bit of a wire, an expression that is 1 while the bit is driven.
    circuit::ExprPtr whenDriven(circuit::ExprPtr bit) const;

private:
    struct Writer {
        circuit::Statement* statement;
        bool isConnection;
    };

    const Writer* writerOf(int variable, std::uint64_t bit) const;

    const circuit::Circuit& circuit_;
    std::vector<std::vector<Writer>> writers_;
    std::map<std::string, int> drivenBits_; ///< By the path of a net that may float.
};

} // namespace swordsim
