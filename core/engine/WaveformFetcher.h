#pragma once

#include "core/capture/Thinner.h"
#include "core/engine/ModelThread.h"
#include "core/engine/Replay.h"

#include <atomic>
#include <condition_variable>

namespace swordsim {

/// Replays stretches of the past on a thread of its own, and keeps them at the resolution that was asked for.
class WaveformFetcher {
public:
    struct Request {
        DesignPtr design;
        History history;
        std::vector<std::string> sources;
        TimeWindow window;
        SimTime leadIn{}; ///< How much earlier to start; see Thinner.
        SimTime bucket{};
    };
    struct Result {
        std::vector<Waveform> waveforms; ///< One for each source, as far as they have come.
        double progress = 0;
        bool finished = false;
        std::string error;
    };

    /// `onResult` is called on the fetcher's thread, a few times a second during long work and once at its end.
    explicit WaveformFetcher(std::function<void()> onResult);
    ~WaveformFetcher();

    /// Takes the place of any earlier request.
    void fetch(Request request) { replace(std::move(request)); }
    void cancel() { replace(std::nullopt); }
    /// The newest result of the current request, once.
    std::optional<Result> take();

private:
    void replace(std::optional<Request> request);
    void work();
    void serve(const Request& request, std::uint64_t ticket);
    void publish(Result result, std::uint64_t ticket);

    std::function<void()> onResult_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<Request> waiting_;
    std::optional<Result> result_;
    std::atomic<std::uint64_t> ticket_ = 0;
    bool stopping_ = false;
    ModelThread thread_;
};

} // namespace swordsim
