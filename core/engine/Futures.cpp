#include "core/engine/Futures.h"

namespace swordsim {

void Futures::push(Future future) {
    shrinkBefore(never);
    std::size_t bytes = 0;
    for (const Future& older : stack_)
        bytes += older.history.bytes();
    // With very large states, only the newest few are kept.
    while (stack_.size() >= mostKept || bytes > 4 * History::defaultBudget) {
        bytes -= stack_.front().history.bytes();
        stack_.erase(stack_.begin());
    }
    stack_.push_back(std::move(future));
}

Future Futures::pop() {
    Future future = std::move(stack_.back());
    stack_.pop_back();
    return future;
}

void Futures::shrinkBefore(SimTime time) {
    if (!stack_.empty() && stack_.back().fork < time)
        stack_.back().history.keepOnlyWayTo(stack_.back().fork);
}

} // namespace swordsim
