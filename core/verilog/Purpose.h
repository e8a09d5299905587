#pragma once

namespace swordsim {

/// Whether Verilog is read as synthesis reads it, or as a simulator does for a test bench.
enum class Purpose { Board, Simulation };

} // namespace swordsim
