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

template <typename AnyRoot>
bool runActive(AnyRoot& root) {
    Vmodel___024root___eval_triggers__act(&root);
    if (!root.__VactTriggered.any())
        return false;
    if constexpr (requires { root.__VpreTriggered; })
        root.__VpreTriggered.andNot(root.__VactTriggered, root.__VnbaTriggered);
    root.__VnbaTriggered.set(root.__VactTriggered);
    Vmodel___024root___eval_act(&root);
    return true;
}

inline bool runNonBlocking(Root& root) {
    if (!root.__VnbaTriggered.any())
        return false;
    Vmodel___024root___eval_nba(&root);
    root.__VnbaTriggered.clear();
    return true;
}

/// Looking once more changes nothing, but shows the compiler that every other clock rests at its last level.
inline void forgetTriggers(Root& root) {
    Vmodel___024root___eval_triggers__act(&root);
    root.__VnbaTriggered.clear();
}

inline bool foundTriggers(Root& root) {
    return runActive(root);
}

#elif defined(SWORDSIM_REGION_FUNCTIONS) // As in Verilator 5.052.

inline bool runActive(Root& root) {
    return Vmodel___024root___eval_act(&root);
}

inline bool runNonBlocking(Root& root) {
    return Vmodel___024root___eval_nba(&root);
}

inline void forgetTriggers(Root& root) {
    Vmodel___024root___trigger_clear__act(root.__VnbaTriggered);
}

/// Here runActive() tells only of logic that it ran, and a clock made by a register wakes none.
inline bool foundTriggers(Root& root) {
    return runActive(root) || Vmodel___024root___trigger_anySet__act(root.__VnbaTriggered);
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

/// After any change of an input, the clock included.
inline void settleAll(Vmodel& model) {
#if defined(SWORDSIM_TRIGGER_FUNCTIONS)
    Vmodel___024root___eval(model.rootp);
#elif defined(SWORDSIM_REGION_FUNCTIONS)
    for (int rounds = 0; Vmodel___024root___eval_ico(model.rootp, rounds == 0);)
        countRound(rounds);
    finishRounds(*model.rootp);
#else
    model.eval();
#endif
}

#ifdef SWORDSIM_LAST_CLOCK_LEVEL

/// A whole cycle of a design in which only rising edges of the clock matter, so that no input logic needs to run
/// either. The usual case is spelled out, so that the compiler sees which trigger fires and drops the tests for it.
inline void risingEdge(Root& root) {
    forgetTriggers(root);
    root.clk = 1;
    root.SWORDSIM_LAST_CLOCK_LEVEL = 0;
    runActive(root);
    if (VL_UNLIKELY(runActive(root)))
        return finishRounds(root);
    runNonBlocking(root);
    if (VL_UNLIKELY(foundTriggers(root)))
        finishRounds(root);
}

/// Leaves the model as the falling edge would have.
inline void restClockLow(Root& root) {
    root.clk = 0;
    root.SWORDSIM_LAST_CLOCK_LEVEL = 0;
}

#endif

} // namespace swordsim::scheduler
