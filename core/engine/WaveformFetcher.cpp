#include "core/engine/WaveformFetcher.h"

#include "core/capture/ChangeMerger.h"

#include <utility>

namespace swordsim {
namespace {

constexpr auto reportInterval = std::chrono::milliseconds(150);

} // namespace

WaveformFetcher::WaveformFetcher(std::function<void()> onResult)
    : onResult_(std::move(onResult)), thread_([this] { work(); }) {}

WaveformFetcher::~WaveformFetcher() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    cancel();
}

void WaveformFetcher::replace(std::optional<Request> request) {
    const std::lock_guard lock(mutex_);
    waiting_ = std::move(request);
    result_.reset();
    ++ticket_;
    wake_.notify_one();
}

std::optional<WaveformFetcher::Result> WaveformFetcher::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(result_, std::nullopt);
}

void WaveformFetcher::work() {
    for (;;) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return stopping_ || waiting_; });
        const std::optional<Request> request = std::exchange(waiting_, std::nullopt);
        if (stopping_ || !request)
            return;
        const std::uint64_t ticket = ticket_;
        lock.unlock();
        try {
            serve(*request, ticket);
        } catch (const std::exception& failure) {
            publish({.finished = true, .error = reasonOf(failure)}, ticket);
        }
    }
}

void WaveformFetcher::serve(const Request& request, std::uint64_t ticket) {
    std::vector<Thinner> thinners(request.sources.size(), Thinner(request.window.from, request.bucket));
    const auto report = [&](double progress, bool finished) {
        Result result{.progress = progress, .finished = finished};
        for (const Thinner& thinner : thinners)
            result.waveforms.push_back(thinner.waveform());
        publish(std::move(result), ticket);
    };

    const TimeWindow whole{std::max(request.window.from - request.leadIn, request.history.begin()), request.window.to};
    SimTime reached = whole.from;
    auto reportDue = std::chrono::steady_clock::now() + reportInterval;
    const auto sink = [&](const std::vector<Trace>& piece) {
        const TimeWindow stretch = stretchOf(piece).within({reached, never});
        for (std::size_t index = 0; index < thinners.size(); ++index)
            thinners[index].add(piece[index], stretch);
        reached = std::max(reached, stretch.to);
        if (const auto now = std::chrono::steady_clock::now(); now >= reportDue) {
            report(std::min(seconds(reached - whole.from) / seconds(whole.span()), 1.0), false);
            reportDue = now + reportInterval;
        }
        return ticket == ticket_;
    };
    if (replay(request.design, request.history, request.sources, whole.from, whole.to, sink))
        report(1, true);
}

void WaveformFetcher::publish(Result result, std::uint64_t ticket) {
    {
        const std::lock_guard lock(mutex_);
        if (ticket != ticket_)
            return;
        result_ = std::move(result);
    }
    onResult_();
}

} // namespace swordsim
