#pragma once

#include "core/design/Inspectors.h"

namespace swordsim {

/// The conditions of design.toml's [autoplay], ready to be read.
class AutoplayRules {
public:
    AutoplayRules() = default;
    /// `names` are the values and the pins. Throws Error, with the line of design.toml.
    AutoplayRules(const Manifest& manifest, const Catalog& catalog, const Inspectors& inspectors,
                  Expression::Names names);

    /// For each of the manifest's rules, whether its condition holds.
    std::vector<bool> read(const StateView& state) const;
    /// The signals that read() looks at, by their index in the catalog.
    std::vector<int> signalsRead() const;

private:
    /// One way to work out a term. Of those that apply, the one with the least `order` is taken.
    struct Candidate {
        Expression applies{1};
        Expression order{0};
        std::vector<Expression> results;
    };
    struct Term {
        std::vector<Candidate> candidates;
    };

    std::vector<Term> terms_;
    std::vector<Expression> conditions_;
};

} // namespace swordsim
