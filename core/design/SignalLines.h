#pragma once

#include "core/circuit/Circuit.h"

namespace swordsim {

/// The lines of the source that write a signal, and those that read it, under any of its names. Both lists are sorted
/// by file and line, and have each line once.
struct SignalLines {
    std::vector<Location> drivers;
    std::vector<Location> uses;

    /// `path` is that of a whole signal.
    static SignalLines of(const circuit::Circuit& circuit, const std::string& path);
};

} // namespace swordsim
