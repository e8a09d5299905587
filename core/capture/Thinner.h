#pragma once

#include "core/capture/TimeWindow.h"
#include "core/capture/Trace.h"

#include <deque>
#include <limits>

namespace swordsim {

/// A trace that has every change before `exactUntil`, and from there on only each bucket's first, last, lowest and
/// highest.
struct Waveform {
    Trace trace{std::numeric_limits<std::size_t>::max()};
    SimTime exactUntil = never;
    SimTime bucket{};
};

/// Keeps a stretch of any length in bounded memory, without losing a pulse.
class Thinner {
public:
    static constexpr std::size_t exactSamples = 32 * 1024;
    /// Of the changes before `from`, this many are kept, for decoders to find their footing.
    static constexpr std::size_t leadInSamples = 4096;

    Thinner(SimTime from, SimTime bucket);

    /// Takes `stretch` of `piece`. Each stretch starts where the last one ended.
    void add(const Trace& piece, TimeWindow stretch);
    /// Everything so far.
    Waveform waveform() const;

private:
    struct Bucket {
        SimTime end;
        Sample first, lowest, highest, last;

        void appendTo(Trace& trace) const;
    };

    void take(Sample sample);

    SimTime from_;
    SimTime reached_{};
    std::optional<std::int64_t> value_;
    std::deque<Sample> leadIn_;
    std::optional<Bucket> open_;
    Waveform kept_;
};

} // namespace swordsim
