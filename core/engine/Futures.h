#pragma once

#include "core/capture/Trace.h"
#include "core/engine/Console.h"
#include "core/engine/History.h"

namespace swordsim {

/// All that a timeline knew before another future took its place.
struct Future {
    SimTime fork{}; ///< Up to this moment, the two were the same.
    History history;
    Console console;
    std::vector<Trace> machines;
};

/// A stack of futures that can be brought back. Only the newest keeps all its saved states.
class Futures {
public:
    static constexpr std::size_t mostKept = 20;

    bool empty() const { return stack_.empty(); }
    void push(Future future);
    Future pop();
    void clear() { stack_.clear(); }
    /// Frees the saved states of a future whose fork has left the history, which now begins at `time`.
    void shrinkBefore(SimTime time);

private:
    std::vector<Future> stack_;
};

} // namespace swordsim
