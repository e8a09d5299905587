#pragma once

#include "app/RunProbe.h"
#include "core/capture/VcdWriter.h"
#include "core/engine/Simulation.h"
#include "core/engine/Speaker.h"
#include "core/files/WavFile.h"

namespace swordsim {

/// The files that a run writes. They are opened before it starts, so that a bad path costs no waiting.
class RunOutputs {
public:
    struct Paths {
        std::optional<QString> png, wav, vcd, frames;
    };

    RunOutputs(const Design& design, const Paths& paths, const std::vector<Probe>& probes);

    /// The channels that add() needs a trace of, in order.
    const std::vector<std::string>& sources() const { return sources_; }
    void add(const std::vector<Trace>& piece);
    /// A piece must end by then, or addFrame() would miss a frame.
    SimTime nextFrameDue(const Simulation& simulation) const;
    /// Writes the monitor's last frame, if frames are wanted and it is a new one.
    void addFrame(const Simulation& simulation);
    /// False if a picture was wanted and there is none.
    bool finish(const Frame* frame);

private:
    std::vector<std::string> sources_;
    std::optional<std::size_t> buzzer_;
    std::optional<OutputFile> png_;
    std::optional<WavFile> wav_;
    std::optional<QString> frames_;
    int framesWritten_ = 0;
    SimTime lastFrame_ = never;
    Speaker speaker_;
    std::optional<OutputFile> vcdFile_;
    std::optional<VcdWriter> vcd_;
};

} // namespace swordsim
