#pragma once

// Runs all that follows from an edge or an input: through the tables for any task, and in line for the hot ones.

#include "Generators.h"

#include <ratio>

namespace swordsim {
namespace {

/// For a task that reads what another oscillator drives. It is in Oscillators.h.
[[maybe_unused]] void updateOtherOscillators(Logic& m);

/// For a task that reads $time.
[[maybe_unused]] void updateTime(Logic& m) {
    Verilated::threadContextp()->time(static_cast<std::uint64_t>(Bits128(stateOf(m).cycle) * std::pico::den / ownHz));
}

#include <Tasks.h>

/// A ripple counter takes a round for each of its stages.
constexpr int mostRounds = 1000 + 4 * domainBits;

inline std::span<const FlagSet> flagsIn(Range list) {
    return flagSets.subspan(list.begin, list.end - list.begin);
}

[[gnu::noinline]] void runLogic(Logic& m, Range list) {
    State& s = stateOf(m);
    int circling = 0;
    for (bool again = true; again;) {
        again = false;
        for (const FlagSet& set : flagsIn(list))
            while (const Word awake = s.awake[set.word] & set.mask) {
                const Step& step = steps[32 * set.word + std::countr_zero(awake)];
                s.awake[set.word] &= ~(awake & -awake);
                step.run(m);
                s.control |= s.newsIfWatched;
                if (!hasCircles || !step.circle)
                    continue;
                again = true;
                if (++circling > 1000 * awakeWords * 32)
                    fail(step.circle);
            }
    }
}

inline bool isAnyAwake(const State& s, Range list) {
    Word awake = 0;
#pragma GCC unroll 8
    for (int row = list.begin; row < list.end; ++row)
        awake |= s.awake[flagSets[row].word] & flagSets[row].mask;
    return awake != 0;
}

/// The commits that must follow once all tasks of a round have run. Whoever starts the round clears `count`.
struct Commits {
    std::size_t count;
    std::array<decltype(Step::commit), 32 * awakeWords> list;
};

/// Runs the awake tasks of a list, from this word of the flags on.
inline void runTasks(Logic& m, Range list, int firstWord, Commits& commits) {
    State& s = stateOf(m);
#pragma GCC unroll 8
    for (int row = list.begin; row < list.end; ++row) {
        const FlagSet& set = flagSets[row];
        Word awake = s.awake[set.word] & set.mask;
        if (set.word < firstWord || awake == 0)
            continue;
        s.awake[set.word] &= ~awake;
        for (; awake != 0; awake &= awake - 1)
            if (const Step& step = steps[32 * set.word + std::countr_zero(awake)]; step.run(m))
                commits.list[commits.count++] = step.commit;
    }
}

[[gnu::noinline]] void commitAll(Logic& m, const Commits& commits) {
    stateOf(m).control |= stateOf(m).newsIfWatched;
    for (const auto commit : std::span(commits.list).first(commits.count))
        commit(m);
}

/// Calls `visit` for those of some inline domains that have fired. The compiler then knows the lists of each.
template <Word Domains, typename Visit>
void forEachOf(Word fired, const Visit& visit) {
    if constexpr (Domains != 0) {
        if ((fired & Domains & -Domains) != 0)
            visit(domainSpecs[std::countr_zero(Domains)]);
        forEachOf<Domains&(Domains - 1)>(fired, visit);
    }
}

/// Runs the cold tasks of the inline domains that have fired, and first the logic that those domains need.
template <Word Domains>
[[gnu::noinline, gnu::flatten]] void runColdTasks(Logic& m, Word fired, Commits& commits) {
    State& s = stateOf(m);
    forEachOf<Domains>(fired, [&](const DomainSpec& domain) {
        if (isAnyAwake(s, domain.logic))
            runLogic(m, domain.logic);
    });
    s.control &= ~fired;
    commits.count = 0;
    forEachOf<Domains>(fired, [&](const DomainSpec& domain) { runTasks(m, domain.tasks, hotWords, commits); });
}

#include <Rounds.h>

/// Calls `visit` for each domain that has fired.
template <typename Visit>
void forEachDomain(const decltype(State::fired)& fired, const Visit& visit) {
    const std::size_t words = (fired[0] & firedLater) != 0 ? fired.size() : 1;
    for (std::size_t word = 0; word < words; ++word)
        for (Word bits = word == 0 ? fired[0] & ~firedLater : fired[word]; bits != 0; bits &= bits - 1)
            visit(static_cast<int>(32 * word) + std::countr_zero(bits));
}

/// One round of any domains and of the resets. All their tasks see the values from before it.
inline void runRound(Logic& m) {
    State& s = stateOf(m);
    const auto fired = std::exchange(s.fired, {});
    forEachDomain(fired, [&](int domain) { runLogic(m, domainSpecs[domain].logic); });
    const bool resets = (s.control & mustReset) != 0;
    s.control &= ~(mustReset | (fired[0] & ~firedLater));
    Commits commits;
    commits.count = 0;
    forEachDomain(fired, [&](int domain) { runTasks(m, domainSpecs[domain].tasks, 0, commits); });
    if (resets)
        runTasks(m, resetTasks, 0, commits);
    forEachDomain(fired, [&](int domain) { ++s.domains[domain].edges; });
    commitAll(m, commits);
    forEachDomain(fired, [&](int domain) { checkAlarms(m, domain); });
}

[[gnu::noinline]] void runColdBoardLogic(Logic& m) {
    if (isAnyAwake(stateOf(m), boardLogic))
        runLogic(m, boardLogic);
    stateOf(m).control &= ~hasColdLogic;
}

/// Goes on, through the tables, until nothing is left to do at this moment.
[[gnu::noinline]] void settle(Logic& m, abi::Instance::Edges edges = abi::Instance::Edges::Count) {
    State& s = stateOf(m);
    for (int round = 0;; ++round) {
        if (round > mostRounds)
            fail(neverSettles);
        if (isAnyAwake(s, eagerLogic))
            runLogic(m, eagerLogic);
        if (edges == abi::Instance::Edges::AreIgnored)
            s.fired = {};
        if (s.fired[0] == 0 && (s.control & mustReset) == 0)
            break;
        runRound(m);
    }
    runColdBoardLogic(m);
    s.awake[0] |= hasChanged;
}

/// The same for the inline domains alone. If it gives false, settle() must go on from there.
inline bool settleInline(Logic& m) {
    State& s = stateOf(m);
    for (int round = 0; round < 16; ++round) {
        runEagerLogic(m);
        if (isSet(s.control, hasColdLogic | mustReset)) {
            runLogic(m, eagerLogic);
            if ((s.control & mustReset) != 0)
                return false;
        }
        const Word fired = s.fired[0];
        if (fired == 0) {
            runBoardLogic(m);
            if (isSet(s.control, hasColdLogic))
                runColdBoardLogic(m);
            return true;
        }
        if (isSet(fired, ~runDerivedDomains))
            return false;
        s.fired[0] = 0;
        // With one such domain, the compiler knows which has fired.
        runDerived(m, std::has_single_bit(runDerivedDomains) ? runDerivedDomains : fired);
    }
    return false;
}

/// Runs the edges that have fired, of any oscillators, in line. If it gives false, settle() must go on from there.
[[gnu::noinline, gnu::flatten]] bool runEdgesInline(Logic& m) {
    if constexpr (runInlineDomains == 0) {
        return false;
    } else {
        State& s = stateOf(m);
        const Word fired = s.fired[0];
        if (isSet(s.control, hasColdLogic | mustReset) || isSet(fired, ~runInlineDomains))
            return false;
        s.fired[0] = 0;
        runInline(m, fired);
        return settleInline(m);
    }
}

} // namespace
} // namespace swordsim
