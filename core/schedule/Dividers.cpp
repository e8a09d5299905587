#include "core/schedule/Dividers.h"

#include "core/schedule/Normalize.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

constexpr int widestDivider = 32;
constexpr int largestDivider = 200;
constexpr std::size_t mostControls = 4;

/// A register's next value, as a function of its present one and of the conditions that reset or enable it.
class NextValue {
public:
    NextValue(ExprPtr value, int variable, Guesses& guesses) : value_(std::move(value)), variable_(variable) {
        value_ = replaced(value_, [&](const ExprPtr& node) -> ExprPtr {
            if (node->width != 1 || node->isConstant() || readsRegister(node))
                return nullptr;
            if (guesses.isRare(node))
                return constant(1, 0);
            if (guesses.isRare(inverse(node)))
                return constant(1, 1);
            if (indexOfControl(node) == controls_.size())
                controls_.push_back(node);
            return node;
        });
    }

    std::size_t controls() const { return controls_.size(); }

    /// The length of the cycle that the register falls into, or 0 if it finds none soon. `levels` has a bit for each
    /// control.
    int statesFrom(std::uint64_t start, unsigned levels) const {
        std::vector<std::uint64_t> seen;
        for (std::uint64_t state = start; seen.size() <= 2 * longestPeriod;) {
            if (const auto again = std::ranges::find(seen, state); again != seen.end()) {
                const auto states = static_cast<int>(seen.end() - again);
                // A reset stops a divider at once. What counts for a while and then stops is a timer.
                return states == 1 && seen.size() > 2 ? 0 : states;
            }
            seen.push_back(state);
            const ExprPtr next = after(state, levels);
            if (!next->isConstant())
                return 0;
            state = next->value;
        }
        return 0;
    }

private:
    bool readsRegister(const ExprPtr& expr) const {
        return anyNode(expr, [&](const Expr& node) { return node.variable == variable_; });
    }

    std::size_t indexOfControl(const ExprPtr& expr) const {
        const auto isIt = [&](const ExprPtr& control) { return same(control, expr); };
        return std::ranges::find_if(controls_, isIt) - controls_.begin();
    }

    ExprPtr after(std::uint64_t state, unsigned levels) const {
        return replaced(value_, [&](const ExprPtr& node) -> ExprPtr {
            if (node->variable == variable_ && !node->seesOwnWrites)
                return constant(node->width, state);
            const std::size_t control = indexOfControl(node);
            return control < controls_.size() ? constant(1, levels >> control) : nullptr;
        });
    }

    ExprPtr value_;
    int variable_;
    Exprs controls_;
};

} // namespace

int statesOfDivider(int variable, const Plan& plan, Guesses& guesses) {
    const Statements& body = guesses.onlyWriter(variable)->body;
    if (plan.variable(variable).width > widestDivider || sizeOf(body) > largestDivider)
        return 0;
    const ExprPtr value = resultOf(body, plan.circuit.whole(variable), plan.circuit.read(variable));
    if (!value)
        return 0;
    const NextValue next(value, variable, guesses);
    if (next.controls() > mostControls)
        return 0;
    int most = 0;
    for (unsigned levels = 0; levels < 1U << next.controls(); ++levels)
        // A ring stands still unless one of its bits is set.
        for (const std::uint64_t start : {0, 1}) {
            const int states = next.statesFrom(start, levels);
            if (states == 0)
                return 0;
            most = std::max(most, states);
        }
    return most > 1 ? most : 0;
}

} // namespace swordsim::schedule
