#include "core/capture/Trace.h"

#include <algorithm>

namespace swordsim {

Trace Trace::ofClock(Clock clock) {
    Trace trace;
    trace.clock_ = clock;
    return trace;
}

void Trace::append(SimTime time, std::int64_t value) {
    // A chunk is sealed only when a later sample comes, so a sample of the same time is always among the newest.
    if (!newest_.empty() && newest_.back().time == time)
        newest_.pop_back();
    if (!empty() && (*this)[size() - 1].value == value)
        return;
    if (newest_.size() == chunkSize) {
        chunks_.push_back(std::make_shared<std::vector<Sample>>(newest_));
        newest_.clear();
        if ((chunks_.size() - 1) * chunkSize >= capacity_)
            chunks_.erase(chunks_.begin());
    }
    newest_.push_back({time, value});
}

void Trace::truncate(SimTime time) {
    to_ = std::min(to_, time);
    if (clock_)
        return;
    const std::size_t kept = countUpTo(time - SimTime(1));
    const std::size_t wholeChunks = kept / chunkSize;
    if (wholeChunks < chunks_.size()) {
        newest_ = *chunks_[wholeChunks];
        chunks_.resize(wholeChunks);
    }
    newest_.resize(kept - chunks_.size() * chunkSize);
}

void Trace::forgetBefore(SimTime time) {
    const std::size_t upToTime = countUpTo(time);
    if (!clock_ && upToTime > 0)
        chunks_.erase(chunks_.begin(), chunks_.begin() + std::min((upToTime - 1) / chunkSize, chunks_.size()));
}

std::size_t Trace::size() const {
    return clock_ ? clock_->edgesBefore(to_) : chunks_.size() * chunkSize + newest_.size();
}

Sample Trace::operator[](std::size_t index) const {
    if (clock_)
        return {clock_->timeOfEdge(static_cast<std::int64_t>(index)), index % 2 == 0};
    const std::size_t chunk = index / chunkSize;
    return chunk < chunks_.size() ? (*chunks_[chunk])[index % chunkSize] : newest_[index % chunkSize];
}

std::size_t Trace::countUpTo(SimTime time) const {
    if (clock_)
        return time < SimTime(0) ? 0 : clock_->edgesBefore(time < to_ ? time + SimTime(1) : to_);
    const auto chunk = std::ranges::partition_point(chunks_, [&](const auto& it) { return it->back().time <= time; });
    const std::vector<Sample>& samples = chunk == chunks_.end() ? newest_ : **chunk;
    return (chunk - chunks_.begin()) * chunkSize +
           (std::ranges::upper_bound(samples, time, {}, &Sample::time) - samples.begin());
}

std::optional<std::int64_t> Trace::valueAt(SimTime time) const {
    const std::size_t count = countUpTo(time);
    return count == 0 ? std::nullopt : std::optional((*this)[count - 1].value);
}

} // namespace swordsim
