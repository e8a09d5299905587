#pragma once

#include "core/capture/Trace.h"

#include <QProcess>

namespace swordsim {

/// The program that steps a design in the ordinary way, with no board.
class PlainLoopProcess {
public:
    /// `folder` is a built design's. Throws Error.
    PlainLoopProcess(const QString& folder, Clock clock);
    ~PlainLoopProcess();

    /// Runs on to the end of a trace of the input pins, and returns the seconds that the loop alone took.
    double follow(const Trace& inputs);

private:
    QProcess process_;
    Clock clock_;
    std::int64_t cycle_ = 0;
};

} // namespace swordsim
