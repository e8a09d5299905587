#pragma once

// Works out the wires that somebody looks at. The schedule itself leaves most of them stale.

#include "Settling.h"

namespace swordsim {
namespace {

/// The steps that some wires need, each after those that it needs itself.
class WireSteps {
public:
    void add(Range wanted) {
        std::vector<std::pair<int, Range>> path{{-1, wanted}};
        while (!path.empty()) {
            auto& [step, rest] = path.back();
            if (rest.begin == rest.end) {
                if (step >= 0)
                    order_.push_back(step);
                path.pop_back();
            } else if (const int next = needs[rest.begin++]; !isListed_[next]) {
                isListed_[next] = true;
                path.emplace_back(next, steps[next].needs);
            }
        }
    }

    void run(Logic& m) const {
        State& s = stateOf(m);
        for (const int step : order_) {
            // The steps past the flags are views, which never know whether they are stale.
            if (step < 32 * awakeWords) {
                if ((s.awake[step / 32] >> step % 32 & 1) == 0)
                    continue;
                s.awake[step / 32] &= ~(1U << step % 32);
            }
            steps[step].run(m);
        }
    }

private:
    std::vector<bool> isListed_ = std::vector<bool>(steps.size());
    std::vector<int> order_;
};

} // namespace
} // namespace swordsim
