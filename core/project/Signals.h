#pragma once

#include "core/base/SourceMap.h"
#include "core/model/Signal.h"
#include "core/schedule/Plan.h"

namespace swordsim {

/// What a user can look at in a design.
struct DesignSignals {
    explicit DesignSignals(const schedule::Plan& plan);

    std::vector<Signal> all;
    std::vector<ModuleInstance> instances;
    /// The variable of each signal of the catalog, which starts with the pins.
    std::vector<int> variables;
};

/// The circuit as Design::circuit() describes it: with the catalog's paths, and places in the user's own files.
circuit::Circuit withUsersNames(circuit::Circuit circuit, const SourceMap& sourceMap);

} // namespace swordsim
