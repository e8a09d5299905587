#pragma once

// The state of the schedule, and the rows of the tables that core/schedule writes for each design.

#include "Hooks.h"

#include <Verilated.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

namespace swordsim {
namespace {

using Logic = Vmodel_swordsim_logic;
using Word = std::uint32_t;

constexpr std::uint64_t unlimited = ~std::uint64_t{0};

/// The first bit of State::awake is no task's. It is set when anything but a phase or a ramp changes.
constexpr Word hasChanged = 1;

// The bits of State::control. Each of the lower ones says that the domain with that bit has cold work.
constexpr Word hasColdLogic = 1U << 27; ///< Cold logic is awake that cannot wait for a clock.
constexpr Word mustReset = 1U << 28;
constexpr Word hasNews = 1U << 29;    ///< The pins have changed, the design has printed, or a watch must look.
constexpr Word readsLevel = 1U << 30; ///< A task sleeps until an oscillator's level changes.
constexpr Word startsOrStops = 1U << 31;

/// This bit of State::fired[0] says that a later word has a bit set.
constexpr Word firedLater = 1U << 31;

/// Some rows of a table.
struct Range {
    int begin;
    int end;
};

/// A variable in the Verilated module.
struct Place {
    std::size_t offset;
    std::size_t bytes;
};

struct TrackedSpec {
    enum class Kind { Ramp, Counter, Level };

    Kind kind;
    Place present;
    Place next;
    std::uint64_t mask;
    bool countsDown;
    int domain;
    Range sleepers;
    std::uint64_t hotWords; ///< A bit for each word of State::awake in which it has hot readers.
    int source;             ///< The counter that it is a copy of, or -1.
    int sourceHorizon;      ///< The horizon that its own task has on that counter.
};

struct GeneratorMember {
    Place present;
    Place next;
    int width;
};

/// A task that reads a tracked variable.
struct Sleeper {
    int flag;
    Word control;
};

/// Its times are in a unit that all oscillators share.
struct OscillatorSpec {
    std::int64_t period;
    std::int64_t rise;
    std::int64_t high;
    int level; ///< Among the tracked variables.
    Place running;
    int domains[2]; ///< Of its falling and its rising edge, or -1.
};

struct Step {
    bool (*run)(Logic&); ///< True if the commit must follow. That of logic is part of the run.
    void (*commit)(Logic&);
    Range needs;
    const char* circle; ///< If it is part of a circle: the message for when that does not settle.
};

/// When a signal may change, which is when a watch on it must look.
enum class Pace {
    WithNews,     ///< Whatever changes it sets hasNews.
    WithHotTasks, ///< In any cycle that is run, but not in a jump.
    AtEveryCycle,
    AtEveryEdge
};

/// How far the edges of the other oscillators must be counted before a task may read what they drive.
enum class Moment { AllCounted, BeforeRise, AfterRise };

struct SignalSpec {
    Place place;
    Range needs;
    Pace pace;
};

struct FlagSet {
    int word;
    Word mask;
};

struct DomainSpec {
    Range logic;
    Range tasks;
};

/// A bit of a register that is a clock.
struct ClockBit {
    Place present;
    Place next;
    std::uint64_t bit;
    bool isRising;
    int domain;
};

struct CopySpec {
    Place from;
    Place to;
    std::uint64_t mask;
};

struct Contents {
    std::size_t offset;
    std::size_t elementBytes;
    Range words;
};

#include <Sizes.h>

/// It lies inside the Verilated module, so that one copy saves both.
struct State {
    /// Values of a tracked variable are counted in the direction in which it moves.
    struct Tracked {
        std::uint64_t limit; ///< Up to this value, none of its readers has to wake.
        std::uint64_t edges; ///< How many edges a counter's domain had when its value was last worked out.
        std::uint64_t step;
        std::uint64_t alarm; ///< The count of edges at which a counter passes its limit.
        QData stepping;      ///< From its task: 0 after a load, 1 after a step, and 2 after a copy of its source.
        std::array<Word, hotWords> everyStep; ///< The hot tasks that every change of a ramp wakes.
    };
    /// The values for which a task may sleep on.
    struct Horizon {
        std::uint64_t from;
        std::uint64_t to;
    };
    struct Domain {
        std::uint64_t edges;
        std::uint64_t alarm; ///< No later than that of any of its counters.
    };
    struct Generator {
        std::uint64_t edges;
        std::uint64_t period; ///< After which it repeats, or 0 while that is not known.
    };
    struct Oscillator {
        std::int64_t wait; ///< From the start of `oscillatorCycle` to its next edge.
        bool isHigh;       ///< Or would be, if it ran.
        bool isRunning;
    };

    std::array<Word, awakeWords> awake;
    Word control;
    Word rampsUsedAsData; ///< A bit for each ramp whose every step has mattered lately. Such steps forbid a jump.
    Word isProbing;       ///< Set during the trial periods before a jump.
    Word newsIfWatched;   ///< hasNews while anything is watched, and else 0.
    std::array<Word, (domainBits + 31) / 32> fired;
    std::array<Tracked, trackedSpecs.size()> tracked;
    std::array<Horizon, sleepers.size()> horizons;
    std::array<Domain, domainBits> domains;
    std::array<Oscillator, oscillatorSpecs.size()> oscillators;
    std::array<Generator, swordsim::generators> generators;
    std::int64_t oscillatorCycle;
    std::int64_t cycle; ///< The present one. Only other oscillators and $time need it.
    Moment moment;
};
static_assert(sizeof(State) <= sizeof(Logic::schedule));

inline State& stateOf(Logic& m) {
    return *reinterpret_cast<State*>(&m.schedule);
}

inline std::byte* addressOf(Logic& m, std::size_t offset) {
    return reinterpret_cast<std::byte*>(&m) + offset;
}

inline std::uint64_t load(Logic& m, Place place) {
    const void* address = addressOf(m, place.offset);
    switch (place.bytes) {
    case 1:
        return *static_cast<const CData*>(address);
    case 2:
        return *static_cast<const SData*>(address);
    case 4:
        return *static_cast<const IData*>(address);
    default:
        return *static_cast<const QData*>(address);
    }
}

inline void store(Logic& m, Place place, std::uint64_t value) {
    void* address = addressOf(m, place.offset);
    switch (place.bytes) {
    case 1:
        *static_cast<CData*>(address) = value;
        break;
    case 2:
        *static_cast<SData*>(address) = value;
        break;
    case 4:
        *static_cast<IData*>(address) = value;
        break;
    default:
        *static_cast<QData*>(address) = value;
    }
}

/// For the tests that seldom hold.
inline bool isSet(Word word, Word bits) {
    return VL_UNLIKELY((word & bits) != 0);
}

inline void fire(State& s, int domain) {
    s.fired[domain / 32] |= 1U << domain % 32;
    s.fired[0] |= domain < 32 ? 0 : firedLater;
}

[[noreturn, gnu::noinline]] inline void fail(const std::string& why) {
    throw std::runtime_error(why);
}

/// Makes the next values the present ones. True if any of them has changed.
template <typename Element>
bool commitWords(Element* present, const Element* next, std::size_t count) {
    if (std::memcmp(present, next, count * sizeof(Element)) == 0)
        return false;
    std::copy_n(next, count, present);
    return true;
}

template <typename Element>
bool commitElement(Element* present, const Element* next, std::size_t index) {
    if constexpr (std::is_integral_v<Element>) {
        if (present[index] == next[index])
            return false;
        present[index] = next[index];
        return true;
    } else {
        return commitWords(present + index, next + index, 1);
    }
}

/// The same for the elements in a list of eight, which the number of writes follows.
template <typename Element>
bool commitListed(Element* present, const Element* next, std::size_t count, IData* list) {
    constexpr IData listed = 8;
    const IData writes = std::exchange(list[listed], 0);
    if (writes > listed)
        return commitWords(present, next, count);
    bool changed = false;
    for (IData i = 0; i < writes; ++i)
        changed |= commitElement(present, next, list[i]);
    return changed;
}

} // namespace
} // namespace swordsim
