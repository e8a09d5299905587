#include "core/schedule/Dividers.h"
#include "core/schedule/Normalize.h"
#include "core/schedule/Resets.h"
#include "core/schedule/Steps.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace swordsim::schedule {
namespace {

constexpr int mostPhases = 24;

/// Gives `q <= c ? d : q` the form `if (c) q <= d`, in which an enable and a count can be seen.
Statements withHoldsAsChoices(Statements statements, const Circuit& circuit, std::set<int>& written) {
    Statements result;
    for (Statement& statement : statements) {
        const int variable = statement.target.variable;
        if (statement.value && circuit.isWhole(statement.target) && !written.contains(variable)) {
            const ExprPtr self = circuit.read(variable);
            const ExprPtr value = statement.value;
            if (same(value, self) && circuit.variables[variable].kind != Variable::Kind::Temporary)
                continue;
            if (value->op == Op::Choose && anyNode(value, [&](const Expr& it) { return it.hash == self->hash; })) {
                const auto giving = [&](const ExprPtr& it) {
                    return Statements{assignment(statement.where, statement.target, it)};
                };
                statement = {.kind = Statement::Kind::Choice,
                             .where = statement.where,
                             .branches = {{(*value)[0], giving((*value)[1])}, {nullptr, giving((*value)[2])}}};
            }
        }
        if (statement.kind != Statement::Kind::Choice) {
            forEachStatement({statement}, [&](const Statement& it) { written.insert(it.target.variable); });
            result.push_back(std::move(statement));
            continue;
        }
        const std::set<int> before = written;
        for (Branch& branch : statement.branches) {
            std::set<int> inBranch = before;
            branch.body = withHoldsAsChoices(std::move(branch.body), circuit, inBranch);
            written.merge(inBranch);
        }
        appendChoice(result, statement.where, std::move(statement.branches));
    }
    return result;
}

/// What the task reads while no synchronous reset holds it.
Bits readsWhileRunning(const Task& task, const Circuit& circuit) {
    const Statement& first = task.body.front();
    if (task.kind != Task::Kind::Clocked || task.body.size() > 1 || first.kind != Statement::Kind::Choice)
        return task.accesses.reads;
    const auto isReset = [&](const Branch& branch) { return seemsToBeReset(first, branch); };
    if (std::ranges::count_if(first.branches, isReset) != 1 || first.branches.size() < 2)
        return task.accesses.reads;
    return accessesOf(assuming(task.body, first.branches[0].condition, !isReset(first.branches[0])), circuit).reads;
}

/// What these tasks and their clocks read, apart from their resets.
Bits sourcesOf(const std::vector<int>& tasks, const Plan& plan) {
    Bits sources;
    Bits resets;
    for (const int index : tasks) {
        const Task& task = plan.tasks[index];
        (task.kind == Task::Kind::Reset ? resets : sources).merge(readsWhileRunning(task, plan.circuit));
        if (task.domain >= 0)
            addReads(sources, plan.domains[task.domain].clock, plan.circuit);
    }
    std::erase_if(sources, [&](const auto& entry) { return resets.contains(entry.first); });
    return sources;
}

/// The variables that these bits depend on through a few registers and their clocks.
std::set<int> fanInOf(const Plan& plan, Bits bits) {
    constexpr int deepest = 4;
    const std::vector<std::vector<int>> writers = plan.writers();
    std::set<int> found;
    for (int depth = 0; depth <= deepest; ++depth)
        for (const auto& entry : std::exchange(bits, {}))
            if (found.insert(entry.first).second)
                bits.merge(sourcesOf(writers[entry.first], plan));
    return found;
}

class PhaseFinder {
public:
    PhaseFinder(Plan& plan, int syncBit) : plan_(plan), behindSync_(fanInOf(plan, readsOfOutput(plan, syncBit))) {}

    void run() {
        const std::vector<std::vector<int>> writers = plan_.writers();
        for (Task& task : plan_.tasks) {
            // Beside another writer, to keep a value is to overrule that writer.
            const auto isShared = [&](const auto& entry) {
                return std::ranges::count_if(writers[entry.first],
                                             [&](int it) { return plan_.tasks[it].kind != Task::Kind::Reset; }) > 1;
            };
            std::set<int> written;
            if (task.kind == Task::Kind::Clocked && task.accesses.writes.size() == 1 &&
                std::ranges::none_of(task.accesses.writes, isShared))
                plan_.setBody(task, withHoldsAsChoices(std::move(task.body), plan_.circuit, written));
        }
        plan_.dropEmptyTasks();
        for (int before = -1; before != phases_;) {
            before = phases_;
            findFastDomains();
            copyLowBits();
            Guesses guesses(plan_);
            for (int variable = 0; variable < std::ssize(plan_.circuit.variables) && phases_ < mostPhases; ++variable)
                if (plan_.of(variable).role == Role::Slow && guesses.onlyWriter(variable))
                    considerAsPhase(variable, guesses);
        }
        findFastDomains();
        for (Task& task : plan_.tasks)
            if (task.kind == Task::Kind::Clocked && plan_.domains[task.domain].period > 0 && !task.accesses.hasEffects)
                findEnable(task);
    }

private:
    bool isPhase(int variable) const { return variable >= 0 && plan_.of(variable).role == Role::Phase; }

    void findFastDomains() {
        Guesses guesses(plan_);
        for (Domain& domain : plan_.domains) {
            const ExprPtr& clock = domain.clock;
            if (domain.gate >= 0 || (clock->op != Op::Read && clock->op != Op::Slice && guesses.isRare(clock)))
                continue;
            forEachNode(clock, [&](const Expr& node) {
                if (node.variable < 0 || plan_.of(node.variable).period == 0)
                    return;
                domain.oscillator = plan_.of(node.variable).oscillator;
                domain.period = plan_.of(node.variable).period;
                if (clock->op == Op::Slice && guesses.isCounter(node.variable) &&
                    !guesses.comparesItself(node.variable))
                    domain.period = std::max(domain.period >> (node.width - 1 - clock->value), 2);
            });
        }
    }

    /// The lowest bits of a long divider change all the time and the others seldom, so the lowest get a copy.
    void copyLowBits() {
        Guesses guesses(plan_);
        std::map<int, int> wanted;
        const auto want = [&](const Expr& node, int mostBits) {
            if (node.op != Op::Slice || node[0]->op != Op::Read || node[0]->seesOwnWrites || node[0]->width <= 4)
                return;
            const int counter = node[0]->variable;
            const int bits = static_cast<int>(node.value) + node.width;
            if (bits > mostBits || !isPlainDivider(counter, guesses))
                return;
            if (plan_.domains[guesses.onlyWriter(counter)->domain].period << bits <= longestPeriod)
                wanted[counter] = std::max(wanted[counter], bits);
        };
        for (const Domain& domain : plan_.domains)
            forEachNode(domain.clock, [&](const Expr& node) { want(node, 4); });
        for (const Task& task : plan_.tasks)
            if (task.isEager || (task.kind == Task::Kind::Clocked && plan_.domains[task.domain].period > 0))
                forEachStatement(task.body, [&](const Statement& statement) {
                    for (const Branch& branch : statement.branches)
                        if (branch.condition)
                            forEachNode(branch.condition, [&](const Expr& node) { want(node, 2); });
                    if (statement.value && statement.value->width == 1 && statement.value->size <= 5)
                        forEachNode(statement.value, [&](const Expr& node) { want(node, 2); });
                });
        std::vector<Task> added;
        for (const auto& [counter, bits] : wanted)
            addCopy(counter, bits, guesses, added);
        std::ranges::move(added, std::back_inserter(plan_.tasks));
    }

    bool isPlainDivider(int variable, Guesses& guesses) {
        if (copied_.contains(variable) || !guesses.isCounter(variable) || guesses.comparesItself(variable) ||
            guesses.hasSecondEdge(variable))
            return false;
        const Task& task = *guesses.onlyWriter(variable);
        return plan_.domains[task.domain].period > 0 && task.accesses.writes.size() == 1 &&
               !task.accesses.holdsBits() && sizeOf(task.body) < 24;
    }

    void addCopy(int counter, int bits, const Guesses& guesses, std::vector<Task>& added) {
        copied_.insert(counter);
        const int copy = plan_.circuit.addBeside(counter, "$low", Variable::Kind::Local, bits);
        plan_.of(copy).copyOf = counter;
        const Replacer useCopy = [&](const ExprPtr& node) -> ExprPtr {
            const bool isLow = node->op == Op::Slice && static_cast<int>(node->value) + node->width <= bits;
            if (!isLow || (*node)[0]->variable != counter || (*node)[0]->seesOwnWrites)
                return nullptr;
            return slice(plan_.circuit.read(copy), static_cast<int>(node->value), node->width);
        };
        for (const int index : guesses.writers(counter)) {
            Task task = plan_.tasks[index];
            Statements body = withoutWritesTo(task.body, [&](int it) {
                return it != counter && plan_.variable(it).kind != Variable::Kind::Temporary;
            });
            changeEachStatement(body, [&](Statement& statement) {
                if (statement.target.variable == counter)
                    statement = assignment(statement.where, plan_.circuit.whole(copy), slice(statement.value, 0, bits));
            });
            plan_.setBody(task, replaced(std::move(body), useCopy));
            added.push_back(std::move(task));
        }
        for (const int index : guesses.readers(counter))
            if (Task& task = plan_.tasks[index]; task.kind == Task::Kind::Clocked || task.kind == Task::Kind::Logic)
                plan_.setBody(task, replaced(std::move(task.body), useCopy));
        for (Domain& domain : plan_.domains)
            domain.clock = replaced(domain.clock, useCopy);
    }

    void considerAsPhase(int variable, Guesses& guesses) {
        const Task& task = *guesses.onlyWriter(variable);
        const int width = plan_.variable(variable).width;
        if (task.kind == Task::Kind::View ||
            (task.kind == Task::Kind::Clocked && plan_.domains[task.domain].period == 0))
            return;
        int oscillator = task.kind == Task::Kind::Clocked ? plan_.domains[task.domain].oscillator : -1;
        int period = 0;
        int otherBits = 0;
        for (const auto& [source, bits] : task.accesses.reads) {
            if (isPhase(source)) {
                period = std::max(period, plan_.of(source).period);
                oscillator = plan_.of(source).oscillator;
            } else if (source != variable) {
                otherBits +=
                    plan_.variable(source).isArray() || plan_.of(source).isTracked() ? 64 : std::popcount(bits.mask());
            }
        }
        const bool readsItself = task.accesses.reads.contains(variable);
        const bool holds = task.accesses.holdsBits();
        // What times the picture must run steadily, whatever else may stop it.
        const bool timesPicture = behindSync_.contains(variable) && readsItself;
        if ((otherBits > 2 && !timesPicture) || task.accesses.writes.size() != 1)
            return;
        // A short source of random numbers repeats too, but it is better left to sleep.
        if (readsItself && width > 1 && !guesses.isCounter(variable) && !timesPicture)
            return;
        if (period > 0 && width <= 4 && (!readsItself || width == 1))
            period *= readsItself ? 2 : 1;
        else if (period == 0 && readsItself && (!holds || timesPicture) && task.kind == Task::Kind::Clocked)
            period = plan_.domains[task.domain].period * statesOfDivider(variable, plan_, guesses);
        else
            return;
        const bool onlyCopies = holds && !readsItself && otherBits > 1;
        if (period == 0 || period > longestPeriod || onlyCopies)
            return;
        VariablePlan& phase = plan_.of(variable);
        phase.role = Role::Phase;
        phase.period = period;
        phase.oscillator = oscillator;
        ++phases_;
    }

    /// A task that only acts on a tick of a divider is not woken by the ticks: it waits for one instead.
    void findEnable(Task& task) {
        if (std::ranges::any_of(task.accesses.writes, [&](const auto& entry) { return isPhase(entry.first); }))
            return;
        std::vector<ExprPtr> ticks;
        forEachStatement(task.body, [&](const Statement& statement) {
            for (const Branch& branch : statement.branches)
                for (const ExprPtr& term : branch.condition ? termsOf(branch.condition, Op::And) : Exprs())
                    if (ticks.size() < 4 && !term->isConstant() && !anyNode(term, [&](const Expr& it) {
                            return it.variable >= 0 && (!isPhase(it.variable) || it.seesOwnWrites);
                        }))
                        ticks.push_back(term);
        });
        for (const ExprPtr& tick : ticks)
            if (tryEnable(task, tick) || tryEnable(task, inverse(tick)))
                return;
    }

    bool tryEnable(Task& task, const ExprPtr& tick) {
        const Statements idle = assuming(task.body, tick, false);
        const Statements active = assuming(task.body, tick, true);
        ExprPtr enable = tick;
        if (!idle.empty()) {
            // What is left must be a reset, which does the same with and without the tick.
            const std::vector<Branch>& branches = task.body[0].branches;
            if (task.body.size() != 1 || task.body[0].kind != Statement::Kind::Choice || branches.size() < 2)
                return false;
            const auto isReset = [&](const Statements& reset, const std::vector<Branch>& rest) {
                Statements others;
                appendChoice(others, {}, rest);
                return accessesOf(reset, plan_.circuit).reads.empty() && assuming(others, tick, false).empty();
            };
            const ExprPtr& first = branches[0].condition;
            // Nothing follows a counter on behalf of an enable, so it may read only single bits and pins.
            const auto isUnfit = [&](const Expr& it) {
                const bool isPlain = it.width == 1 || it.variable == plan_.circuit.inputPins;
                return it.variable >= 0 && (!isPlain || it.seesOwnWrites || plan_.of(it.variable).period > 0);
            };
            if (anyNode(first, isUnfit) || first->size > 6)
                return false;
            if (isReset(branches[0].body, {branches.begin() + 1, branches.end()}))
                enable = binary(Op::Or, tick, first);
            else if (!branches[1].condition && isReset(branches[1].body, {{nullptr, branches[0].body}}))
                enable = binary(Op::Or, tick, inverse(first));
            else
                return false;
        }
        task.enable = enable;
        plan_.setBody(task, active);
        return true;
    }

    Plan& plan_;
    std::set<int> behindSync_;
    int phases_ = 0;
    std::set<int> copied_;
};

} // namespace

void findPhases(Plan& plan, int syncBit) {
    PhaseFinder(plan, syncBit).run();
}

} // namespace swordsim::schedule
