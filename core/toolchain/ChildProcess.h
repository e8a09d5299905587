#pragma once

#include "core/base/System.h"

#include <QProcess>

#include <chrono>
#include <stop_token>

namespace swordsim {

/// Zero stands for no limit.
struct ProcessLimits {
    std::chrono::seconds processorTime{}; ///< For each process. It does not depend on what else the computer does.
    std::chrono::seconds wallTime{};      ///< For one call of finish().
    std::uint64_t memory = 0;             ///< Bytes of address space, for each process.
    std::uint64_t fileSize = 0;           ///< Bytes, for each file that is written.
    qint64 output = 0;                    ///< Bytes on both channels together, for one call of finish().
};

/// A program that runs under limits, and at a lower priority than we do. Neither it nor anything that it starts
/// outlives this object or our own process, even if we are killed.
class ChildProcess : public QProcess {
public:
    struct Outcome {
        enum class End { Exited, Crashed, NotStarted, Stopped, OutOfTime, TooMuchOutput };

        End end = End::Exited;
        int status = 0; ///< The exit status, or the signal of a crash.
        QByteArray output;
        QByteArray errors;

        bool succeeded() const { return end == End::Exited && status == 0; }
    };

    /// It is then set up and started, once, like any QProcess. Throws Error.
    explicit ChildProcess(const ProcessLimits& limits);
    ~ChildProcess() override;

    /// Closes its standard input after what was written to it, and waits until it ends, passes a limit, or `stop` is
    /// requested. What it has printed by then is in the outcome; `onOutput` also gets its standard output as it comes.
    Outcome finish(const std::stop_token& stop = {}, const std::function<void(const QByteArray&)>& onOutput = {});

    /// Ends it and all that it has started.
    void end();

private:
    ProcessLimits limits_;
    os::Lifeline lifeline_;
};

} // namespace swordsim
