#pragma once

#include "core/design/Design.h"
#include "core/engine/History.h"

#include <stop_token>

namespace swordsim {

/// Like Design::expression(), but it also takes a signal of more than 64 bits, which can be explained though it is no
/// number.
Expression expressionToExplain(const Design& design, const std::string& source);

/// Finds the moments at which a signal or an expression changed, by running the history again on the calling thread.
/// That takes as long as the run itself, so each search can be stopped, and then gives what it has. Throws Error.
class Changes {
public:
    Changes(DesignPtr design, History history, const std::string& source, std::stop_token stop = {});

    /// Is called with the moment that a search has reached.
    std::function<void(SimTime)> onProgress;

    /// The last change between the two moments. One that a clock edge makes at `to` has not happened yet.
    std::optional<SimTime> last(SimTime from, SimTime to) const;
    /// Some change before `time`, found at once by comparing saved states. A later pulse between two of them is missed.
    std::optional<SimTime> likelyLast(SimTime time) const;
    std::optional<SimTime> firstAfter(SimTime time) const;
    /// The changes of the whole history. A change within `gap` after the last one in the list is left out.
    std::vector<SimTime> all(SimTime gap) const;
    /// The first moment that can be searched.
    SimTime earliest() const;

private:
    /// Calls `visit` with the time of each change, in order, until it returns false.
    void forEach(SimTime from, SimTime to, const std::function<bool(SimTime)>& visit) const;

    DesignPtr design_;
    History history_;
    std::vector<std::string> sources_;
    std::stop_token stop_;
};

} // namespace swordsim
