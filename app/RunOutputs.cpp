#include "app/RunOutputs.h"

namespace swordsim {

RunOutputs::RunOutputs(const Design& design, const Paths& paths, const std::vector<std::string>& probes)
    : sources_(defaultSources(design.board())) {
    if (buzzerSource(design.board()))
        buzzer_ = sources_.size() - 1;
    if (paths.png)
        png_.emplace(*paths.png);
    if (paths.wav && !buzzer_)
        throw Error("this board has no buzzer to record");
    if (paths.wav)
        wav_.emplace(*paths.wav);
    if (!paths.vcd)
        return;

    for (const std::string& probe : probes)
        if (std::ranges::count(sources_, probe) == 0)
            sources_.push_back(probe);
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

bool RunOutputs::finish(const Frame* frame) {
    if (wav_)
        wav_->finish();
    if (vcd_) {
        vcd_->finish();
        vcdFile_->finish();
    }
    if (png_ && frame)
        writePng(*png_, asImage(*frame));
    return !png_ || frame;
}

} // namespace swordsim
