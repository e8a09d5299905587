#pragma once

// All that we know of the private functions that Verilator generates. GeneratedCode.cpp looks at what was generated,
// and picks one of these ways by defining a macro. The public eval() costs more than a whole game's logic does.

#include <stdexcept>

namespace swordsim::scheduler {

using Root = Vmodel___024root;

/// Throws once Verilator itself would have given up.
inline void countRound(int& rounds) {
    if (VL_UNLIKELY(++rounds > 100))
        throw std::runtime_error("the design's logic never settles");
}

#if defined(SWORDSIM_TRIGGER_FUNCTIONS) // As in Verilator 5.006.

template <typename Level>
void store(Level& to, const Level& from) {
    to = from;
}

/// One by one, because a copy of the whole would keep them in memory.
template <std::size_t Size>
void store(VlTriggerVec<Size>& to, const VlTriggerVec<Size>& from) {
    to.clear();
    to.set(from);
}

/// What Verilator keeps for scheduling: the clock, the triggers, and the last level of all that can fire one. In the
/// model, they cost a dozen stores each clock; as a local they stay in registers.
struct Flags {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name.
#define SWORDSIM_DECLARE(member) decltype(Root::member) member{};
    SWORDSIM_FLAGS(SWORDSIM_DECLARE)

    /// As between two clocks, when nothing has fired.
    explicit Flags(Root& root) {
        swordsim_eval_triggers__act(&root, *this);
        __VactTriggered.clear();
    }

    void storeIn(Root& root) const {
#define SWORDSIM_STORE(member) store(root.member, member);
        SWORDSIM_FLAGS(SWORDSIM_STORE)
    }
};

template <typename AnyFlags>
bool runActive(Root& root, AnyFlags& flags) {
    swordsim_eval_triggers__act(&root, flags);
    if (!flags.__VactTriggered.any())
        return false;
    if constexpr (requires { flags.__VpreTriggered; })
        flags.__VpreTriggered.andNot(flags.__VactTriggered, flags.__VnbaTriggered);
    flags.__VnbaTriggered.set(flags.__VactTriggered);
    swordsim_eval_act(&root, flags);
    return true;
}

template <typename AnyFlags>
bool runNonBlocking(Root& root, AnyFlags& flags) {
    if (!flags.__VnbaTriggered.any())
        return false;
    swordsim_eval_nba(&root, flags);
    flags.__VnbaTriggered.clear();
    return true;
}

inline bool runActive(Root& root) {
    return runActive(root, root);
}

inline bool runNonBlocking(Root& root) {
    return runNonBlocking(root, root);
}

#elif defined(SWORDSIM_REGION_FUNCTIONS) // As in Verilator 5.052.

inline bool runActive(Root& root) {
    return Vmodel___024root___eval_act(&root);
}

inline bool runNonBlocking(Root& root) {
    return Vmodel___024root___eval_nba(&root);
}

#endif

#if SWORDSIM_CALLS_DIRECTLY

/// Everything that follows from triggers that have fired, such as the edge of a slow clock.
[[gnu::noinline]] inline void finishRounds(Root& root) {
    int rounds = 0;
    do {
        countRound(rounds);
        for (int active = 0; runActive(root);)
            countRound(active);
    } while (runNonBlocking(root));
}

#endif

/// After any edge of any clock.
inline void settleClocks(Vmodel& model) {
#if defined(SWORDSIM_CLOCK_LOGIC)
    swordsim_clock_logic(model.rootp);
    finishRounds(*model.rootp);
#elif defined(SWORDSIM_TRIGGER_FUNCTIONS)
    Vmodel___024root___eval(model.rootp);
#elif defined(SWORDSIM_REGION_FUNCTIONS)
    for (int rounds = 0; Vmodel___024root___eval_ico(model.rootp, rounds == 0);)
        countRound(rounds);
    finishRounds(*model.rootp);
#else
    model.eval();
#endif
}

// risingEdge() is a whole cycle of a design in which only rising edges of the clock matter, so that no input logic
// needs to run either. The usual case is spelled out, so that the compiler sees which trigger fires and drops the tests
// for it. restClockLow() leaves the model as the falling edge would have.
#if defined(SWORDSIM_LAST_CLOCK_LEVEL) && defined(SWORDSIM_TRIGGER_FUNCTIONS)

inline void risingEdge(Root& root) {
    Flags flags(root);
    flags.clk = 1;
    runActive(root, flags);
    if (VL_LIKELY(!runActive(root, flags))) {
        runNonBlocking(root, flags);
        if (VL_LIKELY(!runActive(root, flags)))
            return;
    }
    flags.storeIn(root);
    finishRounds(root);
}

inline void restClockLow(Root& root) {
    Flags(root).storeIn(root);
}

#elif defined(SWORDSIM_LAST_CLOCK_LEVEL)

inline void risingEdge(Root& root) {
    Vmodel___024root___trigger_clear__act(root.__VnbaTriggered);
    root.clk = 1;
    root.SWORDSIM_LAST_CLOCK_LEVEL = 0;
    runActive(root);
    if (VL_UNLIKELY(runActive(root)))
        return finishRounds(root);
    runNonBlocking(root);
    // Here runActive() tells only of logic that it ran, and a clock made by a register wakes none.
    if (VL_UNLIKELY(runActive(root) || Vmodel___024root___trigger_anySet__act(root.__VnbaTriggered)))
        finishRounds(root);
}

inline void restClockLow(Root& root) {
    root.clk = 0;
    root.SWORDSIM_LAST_CLOCK_LEVEL = 0;
}

#endif

} // namespace swordsim::scheduler
