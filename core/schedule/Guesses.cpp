#include "core/schedule/Guesses.h"

#include "core/schedule/Motion.h"
#include "core/schedule/Normalize.h"
#include "core/schedule/Resets.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

constexpr int deepestQuestion = 32;
/// Itself, a reset and an enable.
constexpr std::size_t mostReadsOfToggle = 3;

void forEachComparisonOf(const Task& task, int variable, const std::function<void(const Expr&)>& visit) {
    forEachExpr(task.body, [&](const ExprPtr& expr) {
        forEachNode(expr, [&](const Expr& node) {
            const bool compares =
                node.op == Op::Equal || node.op == Op::Less || node.op == Op::SignedLess || node.op == Op::Remainder;
            const auto readsIt = [&](const ExprPtr& side) {
                return anyNode(side, [&](const Expr& it) { return it.variable == variable; });
            };
            if (compares && std::ranges::any_of(node.operands, readsIt))
                visit(node);
        });
    });
}

/// True if a counter's task loads it while the comparison has this result, and not otherwise.
bool startsAgain(const Task& own, const ExprPtr& comparison, bool holds) {
    // A load of a value at which the comparison stays as it is parks the counter, and speaks against a new start.
    const auto parks = [&](const Statement& load) {
        const Replacer loaded = [&](const ExprPtr& node) {
            return node->op == Op::Read && node->variable == load.target.variable ? resized(load.value, node->width)
                                                                                  : nullptr;
        };
        return load.value->isConstant() && replaced(comparison, loaded)->is(holds ? 1 : 0);
    };
    const auto writesIf = [&](bool result, bool areSteps) {
        int writes = 0;
        forEachStatement(assuming(own.body, comparison, result), [&](const Statement& it) {
            if (it.value && stepsFrom(it.value, it.target.variable) == areSteps)
                writes += parks(it) ? -1 : 1;
        });
        return writes;
    };
    return writesIf(holds, false) > writesIf(!holds, false) && writesIf(holds, true) <= writesIf(!holds, true);
}

/// Works an answer out once. A question that leads back to itself gets "no".
template <typename Work>
bool remembered(std::map<int, bool>& answers, int variable, int& depth, const Work& work) {
    if (!answers.emplace(variable, false).second || depth > deepestQuestion)
        return answers[variable];
    ++depth;
    const bool answer = work();
    --depth;
    return answers[variable] = answer;
}

} // namespace

Guesses::Guesses(const Plan& plan) : plan_(plan), writers_(plan.writers()), readers_(plan.readers()) {}

const std::vector<int>& Guesses::writers(int variable) const {
    static const std::vector<int> none;
    return variable < std::ssize(writers_) ? writers_[variable] : none;
}

const std::vector<int>& Guesses::readers(int variable) const {
    static const std::vector<int> none;
    return variable < std::ssize(readers_) ? readers_[variable] : none;
}

const Task* Guesses::onlyWriter(int variable) const {
    const Task* only = nullptr;
    for (const int index : writers(variable)) {
        if (plan_.tasks[index].kind == Task::Kind::Reset || plan_.tasks[index].isOnSecondEdge)
            continue;
        if (only)
            return nullptr;
        only = &plan_.tasks[index];
    }
    return plan_.variable(variable).width <= 64 && !plan_.variable(variable).isArray() ? only : nullptr;
}

bool Guesses::hasSecondEdge(int variable) const {
    return std::ranges::any_of(writers(variable), [&](int task) { return plan_.tasks[task].isOnSecondEdge; });
}

void Guesses::collect(const Write& write, std::vector<Write>& writes, Rarity rarity) {
    const Expr& value = *write.value;
    if (value.op != Op::Choose)
        return writes.push_back(write);
    const bool judges = rarity == Rarity::Judged;
    collect({value[1], write.isWhole, write.isRare || (judges && seldomIs(value[0], true))}, writes, rarity);
    collect({value[2], write.isWhole, write.isRare || (judges && seldomIs(value[0], false))}, writes, rarity);
}

void Guesses::collect(const Statements& body, int variable, bool isRare, std::vector<Write>& writes, Rarity rarity) {
    for (const Statement& statement : body) {
        if (statement.value && statement.target.variable == variable)
            collect({statement.value, plan_.circuit.isWhole(statement.target), isRare}, writes, rarity);
        bool isReachedRarely = isRare;
        for (const Branch& branch : statement.branches) {
            const bool asks = rarity == Rarity::Judged && branch.condition && !isReachedRarely;
            collect(branch.body, variable, isReachedRarely || (asks && seldomIs(branch.condition, true)), writes,
                    rarity);
            isReachedRarely = isReachedRarely || (asks && seldomIs(branch.condition, false));
        }
    }
}

std::vector<Guesses::Write> Guesses::writesOf(int variable) {
    const Task* task = onlyWriter(variable);
    return task ? writesOf(variable, *task) : std::vector<Write>();
}

std::vector<Guesses::Write> Guesses::writesOf(int variable, const Task& task) {
    std::vector<Write> writes;
    collect(task.body, variable, false, writes, Rarity::Judged);
    return writes;
}

bool Guesses::isCounter(int variable) {
    return remembered(counters_, variable, depth_, [&] {
        const Task* task = onlyWriter(variable);
        if (!task || task->kind != Task::Kind::Clocked || plan_.variable(variable).width < 2)
            return false;
        std::vector<Write> writes;
        collect(task->body, variable, false, writes, Rarity::Ignored);
        return std::ranges::all_of(writes, &Write::isWhole) &&
               std::ranges::any_of(writes, [&](const Write& it) { return stepsFrom(it.value, variable); });
    });
}

bool Guesses::followsCounter(int variable) {
    return isCounter(variable) || remembered(followers_, variable, depth_, [&] {
               std::vector<Write> writes;
               if (const Task* task = onlyWriter(variable))
                   collect(task->body, variable, false, writes, Rarity::Ignored);
               Motions motions([&](int it) { return it != variable && followsCounter(it); });
               return std::ranges::any_of(writes, [&](const Write& it) { return motions.of(it.value).slope != 0; });
           });
}

std::uint64_t Guesses::limitOf(int variable) const {
    std::uint64_t limit = 0;
    forEachComparisonOf(*onlyWriter(variable), variable, [&](const Expr& comparison) {
        for (const ExprPtr& side : comparison.operands)
            limit = std::max(limit, side->isConstant() ? side->value : 0);
    });
    return limit;
}

bool Guesses::comparesItself(int variable) const {
    bool compares = false;
    forEachComparisonOf(*onlyWriter(variable), variable, [&](const Expr& /*comparison*/) { compares = true; });
    return compares;
}

bool Guesses::readsCounter(const ExprPtr& expr) {
    return anyNode(expr, [&](const Expr& node) {
        return node.op == Op::Read && node.width > 3 && plan_.of(node.variable).role != Role::Phase &&
               followsCounter(node.variable);
    });
}

bool Guesses::stopsAt(const ExprPtr& equal) {
    const int variable = Motions([&](int it) { return isCounter(it); }).of((*equal)[0]).variable;
    if (variable < 0)
        return false;
    const Task& own = *onlyWriter(variable);
    const auto steps = [&](const Statement& it) { return it.value && stepsFrom(it.value, variable); };
    return !anyStatement(assuming(own.body, equal, true), steps) && !startsAgain(own, equal, true);
}

bool Guesses::isPulse(int variable) {
    return remembered(pulses_, variable, depth_, [&] {
        const std::vector<Write> writes = writesOf(variable);
        const auto isLow = [&](const Write& it) { return it.value->is(0) || seldomIs(it.value, true); };
        // A flag that only its reset or an event clears stays set.
        const auto isClearedByEvent = [](const Write& it) { return it.isRare && it.value->is(0); };
        if (std::ranges::any_of(writes, isClearedByEvent) && onlyWriter(variable)->accesses.holdsBits())
            return false;
        const auto clears = std::ranges::count_if(writes, [&](const Write& it) { return !it.isRare && isLow(it); });
        return std::ranges::all_of(writes, [&](const Write& it) { return it.isRare || isLow(it); }) && clears > 0 &&
               (clears > 1 || !startsWithClear(onlyWriter(variable)->body));
    });
}

/// True if this result of a comparison is the one at which a counter starts again.
bool Guesses::endsCount(const ExprPtr& less, bool holds) {
    for (const std::size_t side : {0, 1}) {
        const Motion motion = Motions([&](int it) { return isCounter(it); }).of((*less)[side]);
        if (motion.slope != 1 || plan_.of(motion.variable).role == Role::Phase)
            continue;
        const Task& own = *onlyWriter(motion.variable);
        bool isOwn = false;
        forEachComparisonOf(own, motion.variable, [&](const Expr& it) { isOwn |= it.hash == less->hash; });
        const bool goesDown =
            anyStatement(own.body, [&](const Statement& it) { return it.value && it.value->op == Op::Subtract; });
        const bool isLarge = holds == (side == 1);
        if (isOwn && isLarge != goesDown && startsAgain(own, less, holds))
            return true;
    }
    return false;
}

bool Guesses::seldomIs(const ExprPtr& condition, bool value) {
    const auto isSeldom = [&](const ExprPtr& term) { return seldomIs(term, value); };
    if (condition->width != 1)
        return false;
    switch (condition->op) {
    case Op::Not:
        return seldomIs((*condition)[0], !value);
    case Op::And:
    case Op::Or:
        return (condition->op == Op::And) == value ? std::ranges::any_of(condition->operands, isSeldom)
                                                   : std::ranges::all_of(condition->operands, isSeldom);
    case Op::Equal:
        return value && (*condition)[0]->width > 3 && readsCounter(condition) && !stopsAt(condition);
    case Op::Less:
    case Op::SignedLess:
        return endsCount(condition, value);
    case Op::Read:
        return value && (plan_.of(condition->variable).isSeldomSet || isPulse(condition->variable));
    case Op::Choose:
        return (seldomIs((*condition)[0], true) || isSeldom((*condition)[1])) && isSeldom((*condition)[2]);
    case Op::Constant:
        return condition->is(value ? 0 : 1);
    default:
        return false;
    }
}

bool Guesses::runsByItself(int variable) {
    const Task* task = onlyWriter(variable);
    if (!task || task->kind != Task::Kind::Clocked || plan_.domains[task->domain].period == 0)
        return false;
    // A flag that many other signals decide on only toggles now and then.
    if (plan_.variable(variable).width == 1 && task->accesses.reads.size() > mostReadsOfToggle)
        return false;
    const auto feedsItself = [&](const Statement& it) {
        return it.value && it.target.variable == variable &&
               anyNode(it.value, [&](const Expr& node) { return node.variable == variable; });
    };
    const auto readsIt = [&](const ExprPtr& it) {
        return anyNode(it, [&](const Expr& node) { return node.variable == variable || node.seesOwnWrites; });
    };
    // A shift register that only takes a button's level in comes to rest, also if it inverts that level.
    const auto scramblesIt = [&](const Expr& node) {
        const bool scrambles = node.op == Op::Xor || node.op == Op::Parity || node.op == Op::Add ||
                               node.op == Op::Subtract || node.op == Op::Not || node.op == Op::Element;
        return scrambles && std::ranges::any_of(node.operands, readsIt);
    };
    const auto scrambles = [&](const Statement& it) { return it.value && anyNode(it.value, scramblesIt); };
    // An LFSR seldom waits for long, whatever may hold it.
    const auto mixesItself = [&](const Write& it) {
        return !it.isRare && anyNode(it.value, [&](const Expr& node) {
            return node.op == Op::Xor && node.width == 1 && std::ranges::all_of(node.operands, readsIt);
        });
    };
    return (usuallyRuns(task->body, feedsItself) && anyStatement(task->body, scrambles)) ||
           std::ranges::any_of(writesOf(variable), mixesItself);
}

bool Guesses::isRare(const ExprPtr& condition) {
    return seldomIs(condition, true);
}

bool Guesses::usuallyRuns(const Statements& body, const std::function<bool(const Statement&)>& isWanted) {
    const auto holdsFor = [&](const Statement& statement) {
        if (statement.kind != Statement::Kind::Choice)
            return statement.branches.empty() ? isWanted(statement) : usuallyRuns(statement.branches[0].body, isWanted);
        bool found = false;
        for (const Branch& branch : statement.branches) {
            if (branch.condition && isRare(branch.condition))
                continue;
            const bool runs = usuallyRuns(branch.body, isWanted);
            if (!runs && !seemsToBeReset(statement, branch))
                return false;
            found |= runs;
            if (!branch.condition || seldomIs(branch.condition, false))
                return found;
        }
        return false;
    };
    return std::ranges::any_of(body, holdsFor);
}

} // namespace swordsim::schedule
