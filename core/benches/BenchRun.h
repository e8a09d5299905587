#pragma once

#include "core/base/Problem.h"
#include "core/benches/BenchProject.h"
#include "core/benches/Simulator.h"
#include "core/benches/Transcript.h"
#include "core/capture/VcdReader.h"
#include "core/files/Parameters.h"

#include <QTemporaryDir>

#include <stop_token>

namespace swordsim {

struct BenchLimits {
    std::chrono::seconds wallTime{600};
    std::chrono::seconds standstill{30}; ///< For how long the simulated time may stand still.
    std::uint64_t memory = std::uint64_t{2} << 30;
    qint64 output = 32 << 20;
    qint64 scratchBytes = qint64{1} << 30;
    int scratchFiles = 2000;
    std::int64_t waves = largestVcd - (8 << 20); ///< Past this, only the recording stops.
};

struct BenchRequest {
    QString path;      ///< A folder, a design.toml, an .xpr or an .xise.
    std::string bench; ///< Empty for the first.
    Parameters parameters;
    std::optional<SimTime> time; ///< Where it stops unless it finishes before. Without one, BenchTiming chooses.
    bool recordsWaves = true;
    BenchLimits limits;
    std::stop_token stop;

    // These are called on the running thread.
    std::function<void()> onSlowCompile = [] {};
    /// Gets the new lines, if there are any, with the moment that the run has reached.
    std::function<void(const std::vector<BenchLine>& lines, SimTime now)> onProgress = [](const auto&, SimTime) {};
};

struct BenchResult {
    enum class Ending {
        NotRun,      ///< The problems say why.
        Finished,    ///< By $finish, $stop or $fatal.
        TimeReached, ///< It may go on, with a later time.
        Stopped,     ///< By the user.
        Aborted      ///< It passed a limit or crashed, which the problems tell.
    };

    std::string bench;
    QString benchFile;
    std::vector<ModuleEntry> benches; ///< All that the project has.
    Simulator simulator = Simulator::IcarusVerilog;
    Ending ending = Ending::NotRun;
    SimTime end{};
    int errors = 0; ///< How many the bench has printed, by $error, $fatal or an assertion.
    Problems problems;
    QString folder;    ///< The project's. Places in lines and problems are relative to it.
    QStringList files; ///< The sources and data that the run depends on, by absolute path.

    QString scratch;     ///< Holds the files that the bench wrote. It is empty if there are none.
    QStringList written; ///< Their names.
    QString waves;       ///< A VCD file that lasts as long as `work`; empty if there is none.
    bool areWavesCut = false;
    QStringList words; ///< The words of the bench's module, each where it first stands.
    std::shared_ptr<const QTemporaryDir> work;

    /// The project could be read, and it has no bench.
    bool foundNoBench() const { return !folder.isEmpty() && benches.empty() && bench.empty(); }
    bool hasPassed() const { return errors == 0 && (ending == Ending::Finished || ending == Ending::TimeReached); }
};

/// Compiles a test bench and runs it in a process of its own. It may be called on any thread, changes nothing in the
/// project's folder, and gives the same result each time.
BenchResult runBench(const BenchRequest& request);

/// The waveforms of a bench that runs without a problem, as a lesson shows them. Throws Error with the first problem.
RecordingPtr recordBench(const BenchRequest& request);

/// Reads a VCD file. Throws Error, and does so at once for a file that is too large.
/// The signals of the outermost scopes are put in the order of `names`.
RecordingPtr readWaves(const QString& path, const QStringList& names = {});

} // namespace swordsim
