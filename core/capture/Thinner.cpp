#include "core/capture/Thinner.h"

#include <array>

namespace swordsim {

void Thinner::Bucket::appendTo(Trace& trace) const {
    std::array samples{first, lowest, highest, last};
    std::ranges::sort(samples, {}, &Sample::time);
    for (const Sample& sample : samples)
        trace.append(sample.time, sample.value);
}

Thinner::Thinner(SimTime from, SimTime bucket) : from_(from) {
    kept_.bucket = std::max(bucket, SimTime(1));
}

void Thinner::add(const Trace& piece, TimeWindow stretch) {
    const std::size_t first = piece.countUpTo(stretch.from);
    if (stretch.empty() || first == 0)
        return;
    if (const std::int64_t value = piece[first - 1].value; value != value_)
        take({stretch.from, value});
    const std::size_t end = piece.countUpTo(stretch.to - SimTime(1));
    for (std::size_t index = first; index < end; ++index)
        take(piece[index]);
    value_ = piece[end - 1].value;
    reached_ = stretch.to;
}

void Thinner::take(Sample sample) {
    if (open_ && sample.time < open_->end) {
        if (sample.value < open_->lowest.value)
            open_->lowest = sample;
        if (sample.value > open_->highest.value)
            open_->highest = sample;
        open_->last = sample;
        return;
    }
    if (sample.time < from_) {
        leadIn_.push_back(sample);
        if (leadIn_.size() > leadInSamples)
            leadIn_.pop_front();
        return;
    }
    for (; !leadIn_.empty(); leadIn_.pop_front())
        kept_.trace.append(leadIn_.front().time, leadIn_.front().value);
    if (kept_.trace.size() < exactSamples) {
        kept_.trace.append(sample.time, sample.value);
        return;
    }
    if (open_)
        open_->appendTo(kept_.trace);
    kept_.exactUntil = std::min(kept_.exactUntil, sample.time);
    open_ = Bucket{sample.time + kept_.bucket, sample, sample, sample, sample};
}

Waveform Thinner::waveform() const {
    Waveform result = kept_;
    for (const Sample& sample : leadIn_)
        result.trace.append(sample.time, sample.value);
    if (open_)
        open_->appendTo(result.trace);
    result.trace.extendTo(reached_);
    return result;
}

} // namespace swordsim
