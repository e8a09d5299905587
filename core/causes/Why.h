#pragma once

#include "core/causes/Cause.h"
#include "core/design/Design.h"
#include "core/engine/History.h"

#include <stop_token>

namespace swordsim {

struct WhyQuestion {
    DesignPtr design;
    History history;
    std::string source;
    Moment moment;
    std::stop_token stop;
    /// Proving that nothing changed takes as long as the run. Meanwhile this gets the likely answer, again and again,
    /// with `searchedFrom` going back.
    std::function<void(const Cause&)> onLikelyCause;
};

/// Finds the last change of a signal and the assignment that made it, on the calling thread. Throws Error.
Cause why(const WhyQuestion& question);

} // namespace swordsim
