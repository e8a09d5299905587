#include "ui/panes/analyzer/WaveformStore.h"

namespace swordsim {
namespace {

constexpr std::size_t keptOfEach = 3;
constexpr SimTime widestMargin = std::chrono::milliseconds(5);

bool has(const std::vector<std::string>& sources, const std::string& source) {
    return std::ranges::find(sources, source) != sources.end();
}

} // namespace

void WaveformNeed::add(const std::string& source, TimeWindow when) {
    if (when.empty())
        return;
    window = window.with(when);
    if (!has(sources, source))
        sources.push_back(source);
}

std::vector<Piece> WaveformStore::piecesOf(const View& view, const std::string& source) const {
    std::vector<Piece> pieces;
    if (const auto live = view.channels.find(source); live != view.channels.end())
        pieces.push_back(wholeOf(live->second));
    if (const auto replayed = kept_.find(source); replayed != kept_.end()) {
        for (const Kept& kept : replayed->second)
            appendPieces(pieces, kept.waveform);
    }
    return pieces;
}

void WaveformStore::fetch(const View& view, const WaveformNeed& need, SimTime pixel) {
    if (need.sources.empty()) {
        if (progress_)
            cancel();
        return;
    }
    if (asked_ && asked_->window.contains(need.window) && asked_->bucket <= pixel && asked_->leadIn >= need.leadIn &&
        std::ranges::all_of(need.sources, [this](const std::string& source) { return has(asked_->sources, source); }))
        return;
    // The margin and the finer bucket let the user pan and zoom a little before the next replay.
    const SimTime margin = std::min(2000 * pixel, widestMargin);
    const TimeWindow window = TimeWindow{need.window.from - margin, need.window.to + margin}.within(
        {view.history.begin(), view.history.end()});
    asked_ = {view.design, view.history, need.sources, window, need.leadIn, pixel / 2};
    ++requests_;
    progress_.reset();
    fetcher_.fetch(*asked_);
    asked_->history = {}; // It would keep old checkpoints alive while the run goes on.
}

void WaveformStore::collect() {
    std::optional<WaveformFetcher::Result> result = fetcher_.take();
    if (!result || !asked_)
        return;
    progress_ = result->finished ? std::nullopt : std::optional(result->progress);
    if (!result->error.empty())
        throw Error(result->error);
    for (std::size_t index = 0; index < result->waveforms.size(); ++index)
        keep(asked_->sources[index], std::move(result->waveforms[index]));
}

void WaveformStore::keep(const std::string& source, Waveform waveform) {
    std::vector<Kept>& kept = kept_[source];
    std::erase_if(kept, [this](const Kept& other) { return other.request == requests_; });
    if (kept.size() == keptOfEach) {
        // The widest took longest to make, and is what the user zooms back out to.
        const auto widest = std::ranges::max_element(
            kept, {}, [](const Kept& other) { return wholeOf(other.waveform.trace).when.span(); });
        kept.erase(kept.begin() + (widest == kept.begin() ? 1 : 0));
    }
    kept.push_back({requests_, std::move(waveform)});
}

void WaveformStore::cancel() {
    fetcher_.cancel();
    asked_.reset();
    progress_.reset();
}

void WaveformStore::forget(const std::string& source) {
    cancel();
    kept_.erase(source);
}

void WaveformStore::clear() {
    cancel();
    kept_.clear();
}

} // namespace swordsim
