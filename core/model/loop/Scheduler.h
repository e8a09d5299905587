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

inline void settleAll(Vmodel& model) {
    Vmodel___024root___eval(model.rootp);
}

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

inline void forgetTriggers(Root& root) {
    root.__VnbaTriggered.clear();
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

inline void settleAll(Vmodel& model) {
    int rounds = 0;
    while (Vmodel___024root___eval_ico(model.rootp, rounds == 0))
        countRound(rounds);
    rounds = 0;
    do {
        countRound(rounds);
        for (int active = 0; runActive(*model.rootp);)
            countRound(active);
    } while (runNonBlocking(*model.rootp));
}

#else

inline void settleAll(Vmodel& model) {
    model.eval();
}

#endif

#ifdef SWORDSIM_LAST_CLOCK_LEVEL

/// A whole cycle of a design in which only rising edges of the clock matter, so that no input logic needs to run
/// either.
inline void risingEdge(Root& root) {
    root.clk = 1;
    root.SWORDSIM_LAST_CLOCK_LEVEL = 0;
    forgetTriggers(root);
    // The first round stands apart from the loop, so that the compiler knows which trigger fires in it.
    runActive(root);
    for (int active = 0; runActive(root);)
        countRound(active);
    runNonBlocking(root);
    for (int rounds = 0; VL_UNLIKELY(runActive(root)); countRound(rounds)) {
        for (int active = 0; runActive(root);)
            countRound(active);
        runNonBlocking(root);
    }
}

/// Leaves the model as the falling edge would have.
inline void restClockLow(Root& root) {
    root.clk = 0;
    root.SWORDSIM_LAST_CLOCK_LEVEL = 0;
}

#endif

} // namespace swordsim::scheduler
