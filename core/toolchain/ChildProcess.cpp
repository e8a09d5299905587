#include "core/toolchain/ChildProcess.h"

#include <QElapsedTimer>

#include <csignal>

namespace swordsim {

ChildProcess::ChildProcess(const ProcessLimits& limits) : limits_(limits) {
    setChildProcessModifier([this] {
        lifeline_.attachThisProcess();
        os::confineProcess(limits_.processorTime.count(), limits_.memory, limits_.fileSize);
    });
}

ChildProcess::~ChildProcess() {
    end();
}

void ChildProcess::end() {
    if (state() == NotRunning)
        return;
    waitForStarted();
    if (processId() > 0)
        os::endProcessGroup(processId());
    waitForFinished();
}

ChildProcess::Outcome ChildProcess::finish(const std::stop_token& stop,
                                           const std::function<void(const QByteArray&)>& onOutput) {
    using enum Outcome::End;
    constexpr int pollMilliseconds = 20;
    waitForStarted();
    if (error() == FailedToStart)
        return {NotStarted};
    closeWriteChannel();

    Outcome outcome;
    QElapsedTimer waiting;
    waiting.start();
    for (bool isOver = false; !isOver;) {
        isOver = state() == NotRunning || waitForFinished(pollMilliseconds);
        const QByteArray more = readAllStandardOutput();
        outcome.output += more;
        outcome.errors += readAllStandardError();
        if (onOutput && !more.isEmpty())
            onOutput(more);

        if (limits_.output > 0 && outcome.output.size() + outcome.errors.size() > limits_.output)
            outcome.end = TooMuchOutput;
        else if (!isOver && stop.stop_requested())
            outcome.end = Stopped;
        else if (!isOver && limits_.wallTime.count() > 0 && waiting.elapsed() / 1000 >= limits_.wallTime.count())
            outcome.end = OutOfTime;
        if (outcome.end != Exited) {
            end();
            return outcome;
        }
    }
    outcome.status = exitCode();
    if (exitStatus() != CrashExit)
        return outcome;
    if (outcome.status == SIGXCPU)
        outcome.end = OutOfTime;
    else if (outcome.status == SIGXFSZ)
        outcome.end = TooMuchOutput;
    else
        outcome.end = Crashed;
    return outcome;
}

} // namespace swordsim
