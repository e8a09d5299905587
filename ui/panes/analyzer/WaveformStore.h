#pragma once

#include "core/capture/Coverage.h"
#include "core/engine/View.h"
#include "core/engine/WaveformFetcher.h"

namespace swordsim {

/// What a redraw lacked.
struct WaveformNeed {
    std::vector<std::string> sources;
    TimeWindow window;
    SimTime leadIn{};

    void add(const std::string& source, TimeWindow when);
};

/// The last few replayed stretches of each signal, and the replay that is under way.
class WaveformStore {
public:
    /// `onNews` is called on another thread; answer it with collect().
    explicit WaveformStore(std::function<void()> onNews) : fetcher_(std::move(onNews)) {}

    /// The live trace first. They are good until the view goes or the store is changed.
    std::vector<Piece> piecesOf(const View& view, const std::string& source) const;

    /// Starts a replay, unless the last one already had all this to make.
    void fetch(const View& view, const WaveformNeed& need, SimTime pixel);
    /// Takes in what has been replayed. Throws Error if the replay failed.
    void collect();
    /// Set once a replay has turned out to be long.
    std::optional<double> progress() const { return progress_; }
    void cancel();
    void forget(const std::string& source);
    void clear();

private:
    struct Kept {
        int request = 0;
        Waveform waveform;
    };

    void keep(const std::string& source, Waveform waveform);

    std::map<std::string, std::vector<Kept>, std::less<>> kept_;
    std::optional<WaveformFetcher::Request> asked_;
    int requests_ = 0;
    std::optional<double> progress_;
    WaveformFetcher fetcher_;
};

} // namespace swordsim
