#pragma once

#include "app/RunProbe.h"
#include "core/capture/VcdWriter.h"
#include "core/engine/Simulation.h"
#include "core/engine/Speaker.h"
#include "core/files/GifFile.h"
#include "core/files/WavFile.h"

namespace swordsim {

/// The files that a run writes. They are opened before it starts, so that a bad path costs no waiting.
class RunOutputs {
public:
    struct Paths {
        std::optional<QString> png, wav, vcd, frames, gif;
        SimTime gifFrom{};
    };

    RunOutputs(const Design& design, const Paths& paths, const std::vector<Probe>& probes);

    /// The channels that add() needs a trace of, in order.
    const std::vector<std::string>& sources() const { return sources_; }
    void add(const std::vector<Trace>& piece);
    /// A piece must end by then, or addFrame() would miss a frame.
    SimTime nextFrameDue(const Simulation& simulation) const;
    /// Gives the monitor's last frame to the folder of frames and to the GIF, if it is their turn.
    void addFrame(const Simulation& simulation);
    /// Gives the path of a picture that was wanted but not written, because the monitor showed none.
    std::optional<QString> finish(const Simulation& simulation);

private:
    void addToFolder(const Simulation& simulation);
    void addToGif(const Simulation& simulation);

    std::vector<std::string> sources_;
    std::optional<std::size_t> buzzer_;
    std::optional<OutputFile> png_;
    std::optional<WavFile> wav_;
    std::optional<QString> frames_;
    int framesWritten_ = 0;
    SimTime lastFrame_ = never;
    std::optional<GifFile> gif_;
    SimTime gifFrameDue_ = never;
    Speaker speaker_;
    std::optional<OutputFile> vcdFile_;
    std::optional<VcdWriter> vcd_;
};

} // namespace swordsim
