#include "core/benches/BenchProcess.h"

#include "core/base/Translated.h"
#include "core/capture/Units.h"
#include "core/toolchain/ChildProcess.h"

#include <QDirIterator>

#include <atomic>
#include <condition_variable>
#include <thread>

namespace swordsim {
namespace {

bool isScratchFull(const QDir& scratch, const BenchLimits& limits) {
    qint64 bytes = 0;
    int files = 0;
    for (QDirIterator entries(scratch.path(), QDir::Files | QDir::Hidden); entries.hasNext();) {
        bytes += entries.nextFileInfo().size();
        if (++files > limits.scratchFiles || bytes >= limits.scratchBytes)
            return true;
    }
    return false;
}

/// Ends a run at the limits that the system cannot hold it to: the size of a folder, and a time that stands still.
class BenchWatchdog {
public:
    BenchWatchdog(const QDir& scratch, const BenchLimits& limits, std::stop_source run)
        : scratch_(scratch.path()), limits_(limits), run_(std::move(run)) {}

    void noteTime(SimTime now) { now_ = now; }
    bool sawStandstill() const { return sawStandstill_; }

private:
    void watch(const std::stop_token& done) {
        constexpr std::chrono::milliseconds pause{100};
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleeper;
        SimTime before{};
        std::chrono::milliseconds stood{};
        while (!sleeper.wait_for(lock, done, pause, [&] { return done.stop_requested(); })) {
            const SimTime now = now_;
            stood = std::exchange(before, now) == now ? stood + pause : std::chrono::milliseconds(0);
            if (stood >= limits_.standstill)
                sawStandstill_ = true;
            if (sawStandstill_ || isScratchFull(scratch_, limits_))
                run_.request_stop();
        }
    }

    QDir scratch_;
    BenchLimits limits_;
    std::stop_source run_;
    std::atomic<SimTime> now_{};
    std::atomic<bool> sawStandstill_ = false;
    std::jthread thread_{[this](const std::stop_token& done) { watch(done); }};
};

std::string standstillText(const BenchLimits& limits) {
    return translated("its time stood still for %1 s. Look for a loop without a delay, or for logic that feeds itself",
                      limits.standstill.count());
}

std::string whyAborted(const ChildProcess::Outcome& outcome, const QDir& scratch, const BenchLimits& limits) {
    using End = ChildProcess::Outcome::End;
    if (isScratchFull(scratch, limits))
        return translated("it wrote more than the limit of %1 files or %2 MB", limits.scratchFiles,
                          limits.scratchBytes >> 20);
    if (outcome.end == End::OutOfTime)
        return translated("it ran for longer than the limit of %1 s", limits.wallTime.count());
    if (outcome.end == End::TooMuchOutput)
        return translated("it printed more than the limit of %1 MB", limits.output >> 20);
    if (outcome.errors.contains("bad_alloc") || outcome.errors.contains("out of memory"))
        return translated("it needs more than the limit of %1 MB of memory", limits.memory >> 20);
    const std::string said = outcome.errors.right(500).simplified().toStdString();
    return said.empty() ? translated("the simulator failed") : translated("the simulator failed: %1", said);
}

} // namespace

void runBenchProcess(const BenchProgram& program, const QDir& scratch, const BenchRequest& request,
                     Transcript& transcript, BenchResult& result) {
    const BenchLimits& limits = request.limits;
    std::stop_source run;
    const std::stop_callback onStop(request.stop, [&run] { run.request_stop(); });
    BenchWatchdog watchdog(scratch, limits, run);

    ChildProcess process({.processorTime = 2 * limits.wallTime,
                          .wallTime = limits.wallTime,
                          .memory = limits.memory,
                          .fileSize = static_cast<std::uint64_t>(std::max<qint64>(limits.scratchBytes, largestVcd)),
                          .output = limits.output});
    process.setWorkingDirectory(scratch.path());
    // With IVERILOG_DUMPER, Icarus would write its waveforms in another format.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("IVERILOG_DUMPER");
    process.setProcessEnvironment(environment);
    process.start(program.program, program.arguments);
    const ChildProcess::Outcome outcome = process.finish(run.get_token(), [&](const QByteArray& output) {
        const std::vector<BenchLine> lines = transcript.add({output.data(), static_cast<std::size_t>(output.size())});
        watchdog.noteTime(transcript.now());
        request.onProgress(lines, transcript.now());
    });
    request.onProgress(transcript.finish(), transcript.now());

    result.end = transcript.now();
    result.errors = transcript.errors();
    const bool hasExited = outcome.end == ChildProcess::Outcome::End::Exited && !isScratchFull(scratch, limits);
    if (hasExited && transcript.hasFinished()) {
        result.ending = BenchResult::Ending::Finished;
    } else if (hasExited && transcript.hasReachedLimit()) {
        result.ending = BenchResult::Ending::TimeReached;
    } else if (request.stop.stop_requested()) {
        result.ending = BenchResult::Ending::Stopped;
    } else {
        result.ending = BenchResult::Ending::Aborted;
        const std::string why =
            watchdog.sawStandstill() ? standstillText(limits) : whyAborted(outcome, scratch, limits);
        result.problems.push_back(
            {.text = translated("the test bench was ended at %1, because %2", timeText(result.end), why)});
    }
}

} // namespace swordsim
