#pragma once

#include "core/benches/BenchTiming.h"
#include "core/benches/Simulator.h"
#include "core/files/Parameters.h"
#include "core/toolchain/Toolchain.h"

#include <QDir>

#include <set>

namespace swordsim {

/// What a simulator is given.
struct StagedBench {
    /// It lies in `work`, and the bench runs in a folder beside that.
    static constexpr const char* wavesPath = "../work/waves.vcd";

    std::string top;
    std::string text; ///< Preprocessed, with our models, and with its system tasks as the user wrote them.
    std::set<std::string> plainFiles; ///< Our names for the files that are Verilog and not SystemVerilog.
    bool isPlainVerilog = false;      ///< All are.
    Parameters parameters;
    BenchTiming timing;
    SimTime limit{};
    std::int64_t largestWaves = 0; ///< In bytes. With 0, nothing is recorded.
    QDir work;
};

/// A compiled bench, ready to be started.
struct BenchProgram {
    Simulator simulator = Simulator::IcarusVerilog;
    QString program;
    QStringList arguments;
};

/// Nothing if Icarus cannot read the bench. Its messages go to `problems`. Throws Error for a fault that no other
/// simulator would cure.
std::optional<BenchProgram> compileWithIcarus(const StagedBench& bench, const std::stop_token& stop,
                                              Problems& problems);

/// `onCompiling` is called once Verilator has accepted the bench, before the long compile. Throws Error.
BenchProgram compileWithVerilator(const StagedBench& bench, const Toolchain& toolchain, Problems& problems,
                                  const std::function<void()>& onCompiling);

} // namespace swordsim
