#pragma once

// Lets the readers of ramps, counters and clock levels sleep until their variable passes a point.

#include "State.h"

namespace swordsim {
namespace {

using TrackedKind = TrackedSpec::Kind;

constexpr Word bitOf(int domain) {
    return domain < 0 ? 0 : 1U << domain;
}

/// The domains of all oscillators but the simulation's own.
constexpr Word otherDomains = [] {
    Word bits = 0;
    for (const OscillatorSpec& oscillator : oscillatorSpecs.subspan(1))
        bits |= bitOf(oscillator.domains[0]) | bitOf(oscillator.domains[1]);
    return bits;
}();

inline std::uint64_t positionOf(Logic& m, int index) {
    const TrackedSpec& spec = trackedSpecs[index];
    return load(m, spec.present) ^ (spec.countsDown ? spec.mask : 0);
}

inline void storeBothCopies(Logic& m, const TrackedSpec& spec, std::uint64_t value) {
    store(m, spec.present, value);
    store(m, spec.next, value);
}

inline void updateCounter(Logic& m, int index) {
    const TrackedSpec& spec = trackedSpecs[index];
    State::Tracked& counter = stateOf(m).tracked[index];
    const std::uint64_t edges = stateOf(m).domains[spec.domain].edges;
    if (edges == counter.edges)
        return;
    const std::uint64_t moved = (edges - counter.edges) * counter.step;
    counter.edges = edges;
    storeBothCopies(m, spec, (load(m, spec.present) + (spec.countsDown ? -moved : moved)) & spec.mask);
}

inline void setAlarm(Logic& m, int index) {
    State& s = stateOf(m);
    State::Tracked& counter = s.tracked[index];
    counter.alarm = unlimited;
    if (counter.limit == unlimited || counter.step == 0)
        return;
    const std::uint64_t room = std::min(counter.limit - positionOf(m, index), unlimited / 4);
    counter.alarm = counter.edges + (counter.step == 1 ? room : room / counter.step) + 1;
    const int domain = trackedSpecs[index].domain;
    if (counter.alarm >= s.domains[domain].alarm)
        return;
    s.domains[domain].alarm = counter.alarm;
    // The loop has to plan for that oscillator anew.
    s.control |= domain < 32 ? bitOf(domain) & otherDomains : 0;
}

/// Wakes the readers that a variable has passed, and finds its new limit.
[[gnu::noinline]] void review(Logic& m, int index) {
    State& s = stateOf(m);
    const TrackedSpec& spec = trackedSpecs[index];
    const std::uint64_t position = positionOf(m, index);
    std::uint64_t limit = spec.kind == TrackedKind::Ramp ? spec.mask : unlimited;
    for (int i = spec.sleepers.begin; i < spec.sleepers.end; ++i) {
        State::Horizon& horizon = s.horizons[i];
        if (position >= horizon.from && position <= horizon.to) {
            limit = std::min(limit, horizon.to);
            continue;
        }
        horizon = {0, unlimited};
        s.awake[sleepers[i].flag / 32] |= 1U << sleepers[i].flag % 32;
        s.control |= sleepers[i].control;
    }
    s.tracked[index].limit = limit;
    s.awake[0] |= hasChanged;
    if (spec.kind == TrackedKind::Counter)
        setAlarm(m, index);
}

/// Notes how far a variable can move before a task that has just run must run again. True if that is its new limit.
inline bool noteHorizon(Logic& m, int index, int horizon, std::uint64_t room) {
    State& s = stateOf(m);
    if (room == unlimited) {
        s.horizons[horizon] = {0, unlimited};
        return false;
    }
    const std::uint64_t position = positionOf(m, index);
    const std::uint64_t last = std::min(position + std::min(room, trackedSpecs[index].mask - position), unlimited - 1);
    s.horizons[horizon] = {position, last};
    if (last >= s.tracked[index].limit)
        return false;
    s.tracked[index].limit = std::max(last, position);
    return true;
}

[[gnu::noinline]] void sleepOnSlowly(Logic& m, int index, int horizon, std::uint64_t room) {
    const TrackedKind kind = trackedSpecs[index].kind;
    if (noteHorizon(m, index, horizon, room) && kind == TrackedKind::Counter)
        setAlarm(m, index);
    if (kind == TrackedKind::Level && room != unlimited)
        stateOf(m).control |= readsLevel;
}

inline void sleepOn(Logic& m, int index, int horizon, std::uint64_t room) {
    if (room == unlimited)
        stateOf(m).horizons[horizon] = {0, unlimited};
    else
        sleepOnSlowly(m, index, horizon, room);
}

/// For a hot task. To be woken by every step costs it less than a review.
inline void sleepOnRamp(Logic& m, int index, int horizon, std::uint64_t room) {
    State& s = stateOf(m);
    const int flag = sleepers[horizon].flag;
    Word& everyStep = s.tracked[index].everyStep[flag / 32];
    if (room == 0) {
        everyStep |= 1U << flag % 32;
        s.rampsUsedAsData |= 1U << index;
    } else {
        everyStep &= ~(1U << flag % 32);
        noteHorizon(m, index, horizon, room);
    }
}

/// For a task that every step wakes anyway. Only a jump could pass the point at which it changes its ways.
inline void limitJump(Logic& m, int index, std::uint64_t room) {
    State& s = stateOf(m);
    if (VL_UNLIKELY(s.isProbing != 0) && room < s.tracked[index].limit - positionOf(m, index))
        s.tracked[index].limit = positionOf(m, index) + room;
}

inline void moveRamp(Logic& m, int index, std::uint64_t before, std::uint64_t after) {
    State& s = stateOf(m);
#pragma GCC unroll 32
    for (int word = 0; word < hotWords; ++word)
        if ((trackedSpecs[index].hotWords >> word & 1) != 0)
            s.awake[word] |= s.tracked[index].everyStep[word];
    if (VL_UNLIKELY(after > s.tracked[index].limit || after < before))
        review(m, index);
}

/// After a counter's own task. From now on it goes on by the step that it has just made.
[[gnu::noinline]] void commitCounter(Logic& m, int index) {
    const TrackedSpec& spec = trackedSpecs[index];
    State::Tracked& counter = stateOf(m).tracked[index];
    const std::uint64_t difference = load(m, spec.next) - load(m, spec.present);
    const std::uint64_t moved = (spec.countsDown ? -difference : difference) & spec.mask;
    const std::uint64_t oldStep = std::exchange(counter.step, counter.stepping == 1 ? moved : 0);
    if (counter.stepping == 2)
        counter.step = stateOf(m).tracked[spec.source].step & spec.mask;
    counter.edges = stateOf(m).domains[spec.domain].edges;
    store(m, spec.present, load(m, spec.next));
    if (moved == oldStep && counter.step == oldStep)
        return;
    // Its copies cannot go on as they did.
    for (const TrackedSpec& other : trackedSpecs.subspan(ramps))
        if (other.source == index)
            stateOf(m).horizons[other.sourceHorizon] = {1, 0};
    review(m, index);
}

/// After a reset of a counter.
inline void commitLoad(Logic& m, int index) {
    if (load(m, trackedSpecs[index].next) == load(m, trackedSpecs[index].present))
        return;
    stateOf(m).tracked[index].stepping = 0;
    commitCounter(m, index);
}

[[gnu::noinline]] void ringAlarms(Logic& m, int domain) {
    State& s = stateOf(m);
    std::uint64_t next = unlimited;
    for (int index = ramps; index < std::ssize(trackedSpecs); ++index) {
        if (trackedSpecs[index].kind != TrackedKind::Counter || trackedSpecs[index].domain != domain)
            continue;
        if (s.tracked[index].alarm <= s.domains[domain].edges) {
            updateCounter(m, index);
            review(m, index);
        }
        next = std::min(next, s.tracked[index].alarm);
    }
    s.domains[domain].alarm = next;
    s.awake[0] |= hasChanged;
}

inline void checkAlarms(Logic& m, int domain) {
    const State::Domain& counted = stateOf(m).domains[domain];
    if (VL_UNLIKELY(counted.edges >= counted.alarm))
        ringAlarms(m, domain);
}

inline bool isWithin(Place part, Place whole) {
    return part.offset - whole.offset < whole.bytes;
}

inline void updateCounters(Logic& m) {
    for (int index = ramps; index < std::ssize(trackedSpecs); ++index)
        if (trackedSpecs[index].kind == TrackedKind::Counter)
            updateCounter(m, index);
}

} // namespace
} // namespace swordsim
