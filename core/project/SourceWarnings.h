#pragma once

#include "core/base/Problem.h"
#include "core/base/SourceMap.h"
#include "core/circuit/Circuit.h"
#include "core/verilog/Modules.h"

namespace swordsim {

/// A module that the user wrote, and its instances in the circuit.
struct UsedModule {
    const verilog::Code& code;
    const verilog::Module& module;
    const circuit::Circuit& circuit;
    std::vector<int> instances;
};

/// The mistakes that need the text as well as the circuit, because Verilator's tree has lost a fact: that a signal is a
/// `reg`, a delay, or the value of a constant before it was cut. `text` is the design as Staging gives it.
Problems warningsOfSources(const std::string& text, const circuit::Circuit& circuit, const SourceMap& sourceMap);

} // namespace swordsim
