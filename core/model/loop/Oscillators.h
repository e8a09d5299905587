#pragma once

// Keeps the edges of all oscillators in their true order. While the tasks of one sleep, its edges are only counted.

#include "Settling.h"

namespace swordsim {
namespace {

__extension__ using Wide = __int128;

constexpr const OscillatorSpec& own = oscillatorSpecs[0];
constexpr int oscillators = static_cast<int>(oscillatorSpecs.size());

/// No more changes of the pins than this fit into one cycle.
constexpr std::size_t mostEdgesInACycle = [] {
    std::size_t edges = 0;
    for (const OscillatorSpec& oscillator : oscillatorSpecs)
        edges += 2 * (own.period / oscillator.period + 1);
    return edges;
}();

inline bool mayRun(Logic& m, const OscillatorSpec& spec) {
    return spec.running.bytes == 0 || load(m, spec.running) != 0;
}

inline void setLevel(Logic& m, const OscillatorSpec& spec, bool isHigh) {
    store(m, trackedSpecs[spec.level].present, isHigh ? 1 : 0);
}

/// Moves on to the oscillator's next edge. Gives the domain of the one that has passed, or -1.
inline int passEdge(Logic& m, int index) {
    const OscillatorSpec& spec = oscillatorSpecs[index];
    State::Oscillator& oscillator = stateOf(m).oscillators[index];
    oscillator.isHigh = !oscillator.isHigh;
    oscillator.wait += oscillator.isHigh ? spec.high : spec.period - spec.high;
    setLevel(m, spec, oscillator.isHigh && oscillator.isRunning);
    return oscillator.isRunning ? spec.domains[oscillator.isHigh ? 1 : 0] : -1;
}

/// Counts the edges of the other oscillators that come before `time` in `cycle`. None of them has work to do.
inline void countOtherEdges(Logic& m, std::int64_t cycle, std::int64_t time) {
    State& s = stateOf(m);
    const Wide passed = Wide(cycle - s.oscillatorCycle) * own.period;
    s.oscillatorCycle = cycle;
#pragma GCC unroll 16
    for (int index = 1; index < oscillators; ++index) {
        const OscillatorSpec& spec = oscillatorSpecs[index];
        State::Oscillator& oscillator = s.oscillators[index];
        Wide wait = oscillator.wait - passed;
        if (time - wait > spec.period) {
            const Wide behind = time - 1 - wait;
            const bool isShort = behind <= std::numeric_limits<std::int64_t>::max();
            const auto periods = isShort ? static_cast<std::int64_t>(behind) / spec.period
                                         : static_cast<std::int64_t>(behind / spec.period);
            wait += Wide(periods) * spec.period;
            for (const int domain : spec.domains)
                if (domain >= 0 && oscillator.isRunning)
                    s.domains[domain].edges += periods;
        }
        oscillator.wait = static_cast<std::int64_t>(wait);
        while (oscillator.wait < time)
            if (const int domain = passEdge(m, index); domain >= 0)
                ++s.domains[domain].edges;
    }
}

[[gnu::noinline]] void updateOtherOscillators(Logic& m) {
    State& s = stateOf(m);
    if (s.moment == Moment::AllCounted)
        return;
    countOtherEdges(m, s.cycle, s.moment == Moment::AfterRise ? 1 : 0);
    // An edge that comes with the own one has changed its level, though its registers have not stepped yet.
    for (int index = 1; index < oscillators; ++index)
        if (const State::Oscillator& oscillator = s.oscillators[index]; oscillator.wait == 0)
            setLevel(m, oscillatorSpecs[index], !oscillator.isHigh && oscillator.isRunning);
}

/// When the loop must next look at the other oscillators.
struct OtherWork {
    std::int64_t cycle = std::numeric_limits<std::int64_t>::max();
    Word sleeping = 0; ///< The domains that would make it earlier if they woke.
};

inline OtherWork nextOtherWork(Logic& m) {
    const State& s = stateOf(m);
    const Word awake = awakeDomains(s);
    OtherWork work;
#pragma GCC unroll 16
    for (int index = 1; index < oscillators; ++index)
        for (const bool rises : {false, true}) {
            const OscillatorSpec& spec = oscillatorSpecs[index];
            const State::Oscillator& oscillator = s.oscillators[index];
            const int domain = spec.domains[rises ? 1 : 0];
            if (domain < 0 || !oscillator.isRunning)
                continue;
            const bool isAwake = (awake & bitOf(domain)) != 0;
            work.sleeping |= isAwake ? 0 : bitOf(domain);
            if (!isAwake && s.domains[domain].alarm == unlimited)
                continue;
            const std::int64_t halfMore = rises ? spec.period - spec.high : spec.high;
            const std::int64_t first = oscillator.wait + (oscillator.isHigh == rises ? halfMore : 0);
            // To look too early does no harm, and keeps the sum small.
            const std::uint64_t most = std::numeric_limits<std::int64_t>::max() / 2 / spec.period;
            const std::uint64_t idle =
                isAwake ? 0 : std::min(s.domains[domain].alarm - s.domains[domain].edges - 1, most);
            work.cycle = std::min(work.cycle, s.oscillatorCycle +
                                                  (first + static_cast<std::int64_t>(idle) * spec.period) / own.period);
        }
    return work;
}

/// Lets the edges happen that are due at `time`. False if they have no work to do.
inline bool takeEdges(Logic& m, std::int64_t time) {
    State& s = stateOf(m);
    Word fired = 0;
    Word gates = 0;
#pragma GCC unroll 16
    for (int index = 0; index < oscillators; ++index) {
        const OscillatorSpec& spec = oscillatorSpecs[index];
        State::Oscillator& oscillator = s.oscillators[index];
        if (oscillator.wait != time)
            continue;
        // It starts and stops only with a whole pulse.
        if (!oscillator.isHigh)
            oscillator.isRunning = mayRun(m, spec);
        fired |= bitOf(passEdge(m, index));
        if (index == 0 && oscillator.isHigh && oscillator.isRunning)
            gates = openGates(m);
        if (VL_UNLIKELY(s.tracked[spec.level].limit != unlimited)) {
            review(m, spec.level);
            s.control |= hasColdLogic;
        }
    }
    if (((awakeDomains(s) | bitOf(own.domains[1])) & (fired | hasColdLogic)) != 0 || gates != 0) {
        s.fired[0] |= fired | gates;
        return true;
    }
    bool hasRung = false;
    for (fired &= domainsWithCounters; fired != 0; fired &= fired - 1) {
        const int domain = std::countr_zero(fired);
        hasRung |= ++s.domains[domain].edges >= s.domains[domain].alarm;
        checkAlarms(m, domain);
    }
    return hasRung;
}

/// Clears the bits that call for every edge to be taken, if nothing needs that any more.
inline void reconsiderEdges(Logic& m) {
    State& s = stateOf(m);
    if ((s.control & (readsLevel | startsOrStops)) == 0)
        return;
    s.control &= ~(readsLevel | startsOrStops);
    for (int index = 0; index < oscillators; ++index) {
        const OscillatorSpec& spec = oscillatorSpecs[index];
        const State::Oscillator& oscillator = s.oscillators[index];
        s.control |= s.tracked[spec.level].limit != unlimited && oscillator.isRunning ? readsLevel : 0;
        s.control |= oscillator.isRunning != mayRun(m, spec) ? startsOrStops : 0;
    }
}

} // namespace
} // namespace swordsim
