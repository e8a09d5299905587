#include "core/schedule/Resets.h"

#include "core/schedule/Normalize.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

/// True for one signal, its inverse, or several of those of which any will do.
bool looksLikeReset(const ExprPtr& condition) {
    const ExprPtr plain = condition->op == Op::Not ? (*condition)[0] : condition;
    if (plain->op == Op::Or || plain->op == Op::And)
        return std::ranges::all_of(plain->operands, looksLikeReset);
    return (plain->op == Op::Slice ? (*plain)[0] : plain)->op == Op::Read;
}

/// True if no value but constants is assigned, under whatever conditions.
bool computesNothing(const Statements& statements) {
    return !anyStatement(statements, [](const Statement& it) { return it.value && !isLiteral(it.value); });
}

/// The last assignment counts, so a register that is always written again after the reset's `if` has no reset.
Statements withoutOverruled(const Statements& reset, const Statements& following, const Circuit& circuit) {
    const Bits written = accessesOf(following, circuit).alwaysWrites;
    return withoutWritesTo(reset, [&](int index) {
        const Variable& variable = circuit.variables[index];
        const auto bits = written.find(index);
        return bits != written.end() && !variable.isArray() && bits->second == BitRanges(0, variable.width);
    });
}

} // namespace

std::optional<Statements> asynchronousReset(const Trigger& trigger, const Statements& body, const Circuit& circuit) {
    const ExprPtr plain = trigger.signal->op == Op::Not ? (*trigger.signal)[0] : trigger.signal;
    Statements tested;
    Statements following;
    for (const Statement& statement : body) {
        const auto testsIt = [&](const Branch& it) { return it.condition && mentions(it.condition, plain); };
        if ((statement.value && mentions(statement.value, plain)) || std::ranges::any_of(statement.branches, testsIt)) {
            tested.push_back(statement);
            following.clear();
        } else {
            following.push_back(statement);
        }
    }
    const bool level = trigger.edge == Trigger::Edge::Rising;
    const Statements whileActive = assuming(tested, trigger.signal, level);
    if (whileActive.empty())
        return std::nullopt;
    Statements reset = withoutOverruled(whileActive, following, circuit);

    // What counts or prints on an edge makes no sense as a level. Synthesis refuses it, and it keeps its edge here.
    const Accesses accesses = accessesOf(reset, circuit);
    const auto seesTemporary = [&](const Expr& node) {
        return node.seesOwnWrites && circuit.variables[node.variable].kind == Variable::Kind::Temporary;
    };
    bool needsMore = false;
    forEachStatement(reset, [&](const Statement& statement) {
        if (statement.kind == Statement::Kind::Choice && &statement == &reset.front())
            needsMore |= anyNode(statement.branches[0].condition, seesTemporary);
    });
    if (trigger.edge == Trigger::Edge::Any || accesses.hasEffects || needsMore ||
        overlap(accesses.reads, accesses.writes))
        return std::nullopt;
    Statements guarded;
    appendChoice(guarded, body.front().where, {{level ? trigger.signal : inverse(trigger.signal), std::move(reset)}});
    return guarded;
}

const Statements* synchronousReset(const Statement& choice, const Circuit& circuit) {
    const std::vector<Branch>& branches = choice.branches;
    if (choice.kind != Statement::Kind::Choice || branches.size() < 2 || !looksLikeReset(branches[0].condition))
        return nullptr;
    // Verilator turns `if (!a)` round, so the reset may be the second of two branches.
    const bool hasOnlyTwo = branches.size() == 2 && !branches[1].condition;
    for (std::size_t candidate = 0; candidate < (hasOnlyTwo ? 2 : 1); ++candidate) {
        const Accesses accesses = accessesOf(branches[candidate].body, circuit);
        if (!accesses.reads.empty() || accesses.writes.empty())
            continue;
        // One flag that is set here and cleared there is a plain flip-flop behind logic.
        const auto isPlain = [](const Branch& branch) { return computesNothing(branch.body); };
        const bool isFlag = accesses.writes.size() == 1 && circuit.variables[accesses.writes.begin()->first].width == 1;
        if (!isFlag || !std::ranges::all_of(branches, isPlain))
            return &branches[candidate].body;
    }
    return nullptr;
}

bool couldBeResetSignal(const ExprPtr& condition) {
    return condition->width == 1 && condition->size <= 3;
}

bool onlySetsConstants(const Statements& body) {
    return !body.empty() && !anyStatement(body, [](const Statement& it) { return !it.value || !isLiteral(it.value); });
}

bool seemsToBeReset(const Statement& choice, const Branch& branch) {
    return couldBeResetSignal(choice.branches.front().condition) &&
           (!branch.condition || couldBeResetSignal(branch.condition)) && onlySetsConstants(branch.body);
}

bool startsWithClear(const Statements& body) {
    const Statement& choice = body.front();
    if (choice.kind != Statement::Kind::Choice)
        return false;
    const Branch& first = choice.branches.front();
    return seemsToBeReset(choice, first) && first.body.front().value->is(0);
}

} // namespace swordsim::schedule
