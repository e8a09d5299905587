#pragma once

#include "core/capture/VcdWriter.h"
#include "core/engine/Simulation.h"
#include "core/engine/Speaker.h"
#include "core/project/WavFile.h"

namespace swordsim {

/// The files that a run writes. They are opened before it starts, so that a bad path costs no waiting.
class RunOutputs {
public:
    struct Paths {
        std::optional<QString> png, wav, vcd;
    };

    RunOutputs(const Design& design, const Paths& paths, const std::vector<std::string>& probes);

    /// The channels that add() needs a trace of, in order.
    const std::vector<std::string>& sources() const { return sources_; }
    void add(const std::vector<Trace>& piece);
    /// False if a picture was wanted and there is none.
    bool finish(const Frame* frame);

private:
    std::vector<std::string> sources_;
    std::optional<std::size_t> buzzer_;
    std::optional<OutputFile> png_;
    std::optional<WavFile> wav_;
    Speaker speaker_;
    std::optional<OutputFile> vcdFile_;
    std::optional<VcdWriter> vcd_;
};

} // namespace swordsim
