#pragma once

#include "core/circuit/Evaluate.h"
#include "core/design/Design.h"

namespace swordsim::causes {

using circuit::Value;

/// Some neighbouring bits of a variable of the circuit, or of one element of an array.
struct Part {
    int variable = 0;
    std::int64_t element = 0;
    int lsb = 0;
    int width = 1;

    bool overlaps(const Part& other) const;
    bool covers(const Part& other) const;
    /// The bits that both have. They must overlap.
    Part common(const Part& other) const;
    bool operator==(const Part&) const = default;
};

/// A part as a user would write it. If no name means exactly its bits, this is the smallest named part that contains
/// them.
struct NamedPart {
    std::string name;
    TypePtr type;
    Part part;
};

/// Translates between the variables of a design's circuit and the signals of its catalog.
class PartNames {
public:
    explicit PartNames(const Design& design);

    /// False for what the harness or the reader of the circuit has made, and for the variables of functions.
    bool hasName(int variable) const { return signals_[variable] >= 0; }
    NamedPart nameOf(const Part& part) const;
    Part partOf(const Place& place) const;
    /// The variable must have a name.
    Value read(const StateView& state, int variable, std::int64_t element) const;

private:
    const Design& design_;
    std::vector<int> signals_;
    std::vector<int> variables_;
};

/// Expressions of at most 64 bits each, which together read all of a packed signal.
std::vector<std::string> narrowSourcesOf(const std::string& name, const Type& type);

} // namespace swordsim::causes
