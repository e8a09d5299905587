#pragma once

#include "core/project/SourceWarnings.h"

namespace swordsim {

/// Finds constants that do not fit the signal or parameter that gets them, or the signal that they are compared with.
class ConstantChecker {
public:
    /// The circuit must outlive it.
    explicit ConstantChecker(const circuit::Circuit& circuit);

    void check(const UsedModule& used, Problems& warnings) const;

private:
    /// By instance and name. It is null for a name that inner blocks declare too, since the text could mean either.
    std::map<std::pair<int, std::string_view>, const circuit::Variable*> signals_;
};

} // namespace swordsim
