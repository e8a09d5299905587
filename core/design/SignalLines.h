#pragma once

#include "core/circuit/Circuit.h"

namespace swordsim {

/// The lines of the source that write a signal, and those that read it, under any of its names. Each is there once, by
/// file and line.
struct SignalLines {
    std::vector<Location> drivers;
    std::vector<Location> uses;

    /// `path` is that of a whole signal.
    static SignalLines of(const circuit::Circuit& circuit, const std::string& path);
};

} // namespace swordsim
