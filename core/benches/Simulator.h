#pragma once

namespace swordsim {

/// What runs a test bench, and as which language it reads it. Each is tried if the one before cannot read the bench.
enum class Simulator { IcarusVerilog, IcarusSystemVerilog, Verilator };

} // namespace swordsim
