#include "app/RunOutputs.h"

#include "core/teaching/Claims.h"

namespace swordsim {

RunOutputs::RunOutputs(const Design& design, const Paths& paths, const std::vector<Probe>& probes)
    : sources_(defaultSources(design.board())), frames_(paths.frames) {
    if (buzzerSource(design.board()))
        buzzer_ = sources_.size() - 1;
    // Frames of an earlier run would be lost, or taken for this one's.
    if (frames_)
        makeEmptyFolder(*frames_);
    if (paths.gif) {
        gif_.emplace(*paths.gif);
        gifFrameDue_ = paths.gifFrom;
    }
    if (paths.png)
        png_.emplace(*paths.png);
    if (paths.wav && !buzzer_)
        throw Error("this board has no buzzer to record");
    if (paths.wav)
        wav_.emplace(*paths.wav);
    if (!paths.vcd)
        return;

    for (const Probe& probe : probes)
        for (const std::string& source : probe.channels(design.catalog()))
            if (std::ranges::count(sources_, source) == 0)
                sources_.push_back(source);
    std::vector<VcdSignal> columns;
    for (const std::string& source : sources_)
        columns.push_back({source, design.expression(source).type().width});
    vcdFile_.emplace(*paths.vcd);
    vcd_.emplace([this](std::string_view text) { vcdFile_->write(text.data(), std::ssize(text)); }, design.name(),
                 columns);
}

void RunOutputs::add(const std::vector<Trace>& piece) {
    if (wav_)
        wav_->add(speaker_.play(piece[*buzzer_], piece[*buzzer_].from()));
    if (vcd_)
        vcd_->add(piece);
}

SimTime RunOutputs::nextFrameDue(const Simulation& simulation) const {
    // Sooner than any mode's next frame, also while the monitor is about to lock.
    const SimTime nextLook = frames_ ? simulation.now() + std::chrono::milliseconds(5) : never;
    return std::min(nextLook, gifFrameDue_);
}

void RunOutputs::addFrame(const Simulation& simulation) {
    addToFolder(simulation);
    if (simulation.now() >= gifFrameDue_)
        addToGif(simulation);
}

void RunOutputs::addToGif(const Simulation& simulation) {
    const auto when = std::chrono::round<std::chrono::milliseconds>(gifFrameDue_);
    gifFrameDue_ += GifFile::frameTime;
    const std::shared_ptr<const Frame> frame = observe(simulation).frame;
    gif_->add(frame ? asImage(*frame) : QImage(), when);
}

void RunOutputs::addToFolder(const Simulation& simulation) {
    const std::shared_ptr<const Frame> frame = frames_ ? simulation.monitor().frame() : nullptr;
    if (!frame || std::exchange(lastFrame_, frame->timeOf(0, 0)) == frame->timeOf(0, 0))
        return;
    OutputFile file(QString("%1/%2.png").arg(*frames_, QString::number(framesWritten_++).rightJustified(6, '0')));
    writePng(file, asImage(*frame));
}

std::optional<QString> RunOutputs::finish(const Simulation& simulation) {
    if (wav_)
        wav_->finish();
    if (vcd_) {
        vcd_->finish();
        vcdFile_->finish();
    }
    const std::shared_ptr<const Frame> frame = observe(simulation).frame;
    if (png_ && frame)
        writePng(*png_, asImage(*frame));
    if (gif_ && gif_->isEmpty())
        return gif_->path();
    if (gif_)
        gif_->finish(std::chrono::round<std::chrono::milliseconds>(simulation.now()));
    return png_ && !frame ? std::optional(png_->fileName()) : std::nullopt;
}

} // namespace swordsim
