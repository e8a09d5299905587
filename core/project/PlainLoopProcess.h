#pragma once

#include "core/base/System.h"
#include "core/capture/Trace.h"

#include <QProcess>

namespace swordsim {

/// The program that steps a design in the ordinary way, with no board. Every function throws Error.
class PlainLoopProcess {
public:
    enum class Mode { Timed, Hashed };
    struct Report {
        double seconds = 0;               ///< That the timed cycles have taken since the last report.
        std::uint64_t hash = 0;           ///< The PinHash of all hashed cycles.
        std::vector<std::uint64_t> words; ///< The output pins, the colour, and the observed signals.
    };

    /// `folder` is a built design's.
    PlainLoopProcess(const QString& folder, Clock clock);
    ~PlainLoopProcess();

    /// Runs on to the end of a trace of the input pins.
    Report follow(const Trace& inputs, Mode mode, int words = 0);

private:
    os::Lifeline lifeline_;
    QProcess process_;
    Clock clock_;
    SimTime reached_{};
};

} // namespace swordsim
