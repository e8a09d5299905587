// A source of random numbers steps at every clock, and is read a few times a second. So it is left standing, and makes
// up for all its steps when it is read.

#include "core/schedule/LogicGraph.h"
#include "core/schedule/Steps.h"
#include "core/schedule/Streams.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

constexpr int mostMembers = 12;
constexpr int widestLinear = 127;

/// True if each bit of the value is an exclusive or of bits of the state, for any fixed inputs.
bool isLinear(const ExprPtr& expr, Motions& state) {
    const auto linear = [&](const ExprPtr& it) { return isLinear(it, state); };
    if (expr->op == Op::Read || !state.readsMoving(expr))
        return !expr->seesOwnWrites;
    switch (expr->op) {
    case Op::Slice:
    case Op::Concat:
    case Op::SignExtend:
    case Op::Not:
    case Op::Xor:
    case Op::Parity:
        return std::ranges::all_of(expr->operands, linear);
    case Op::Equal:
    case Op::Add:
        return (*expr)[0]->width == 1 && std::ranges::all_of(expr->operands, linear);
    case Op::And:
    case Op::Or:
        return (!state.readsMoving((*expr)[0]) || !state.readsMoving((*expr)[1])) &&
               std::ranges::all_of(expr->operands, linear);
    case Op::Choose: {
        const bool choosesConstants = !state.readsMoving((*expr)[1]) && !state.readsMoving((*expr)[2]);
        return (choosesConstants || !state.readsMoving((*expr)[0])) && std::ranges::all_of(expr->operands, linear);
    }
    default:
        return false;
    }
}

class GeneratorFinder {
public:
    explicit GeneratorFinder(Plan& plan) : plan_(plan), guesses_(plan), oftenRuns_(tasksThatOftenRun(plan)) {}

    void run() {
        const int count = static_cast<int>(plan_.circuit.variables.size());
        for (const Domain& domain : plan_.domains)
            addReads(pinned_, plan_.clockOf(domain), plan_.circuit);
        for (const Task& task : plan_.tasks)
            if (task.enable)
                addReads(pinned_, task.enable, plan_.circuit);
        for (int variable = 0; variable < count; ++variable)
            if (plan_.of(variable).role == Role::Slow && plan_.of(variable).generator < 0 &&
                guesses_.runsByItself(variable))
                if (const std::set<int> members = membersAround(variable); !members.empty())
                    addGenerator(members);
        std::ranges::move(added_, std::back_inserter(plan_.tasks));
    }

private:
    bool canJoin(int variable, int domain) const {
        const Task* task = guesses_.onlyWriter(variable);
        return task && task->kind == Task::Kind::Clocked && task->domain == domain && !task->enable &&
               !task->accesses.hasEffects && plan_.of(variable).role == Role::Slow &&
               plan_.of(variable).generator < 0 && !pinned_.contains(variable) && !guesses_.hasSecondEdge(variable);
    }

    /// The registers that step with this one. Empty if they depend on something quick, or something quick on them.
    std::set<int> membersAround(int first) {
        const int domain = guesses_.onlyWriter(first)->domain;
        std::set<int> members;
        for (std::vector<int> waiting{first}; !waiting.empty();) {
            const int variable = waiting.back();
            waiting.pop_back();
            if (!members.insert(variable).second)
                continue;
            if (!canJoin(variable, domain) || std::ssize(members) > mostMembers)
                return {};
            const Accesses& accesses = guesses_.onlyWriter(variable)->accesses;
            for (const auto& entry : accesses.writes)
                waiting.push_back(entry.first);
            for (const auto& [source, bits] : accesses.reads) {
                const bool isRam = plan_.variable(source).isArray() && !guesses_.writers(source).empty();
                if (isRam || plan_.of(source).role != Role::Slow || plan_.of(source).generator >= 0)
                    return {};
                if (guesses_.runsByItself(source))
                    waiting.push_back(source);
            }
            Streams streams(
                plan_, guesses_, [&](int it) { return it == variable; }, [](int) { return false; });
            for (const int reader : guesses_.readers(variable)) {
                const Task& task = plan_.tasks[reader];
                if (task.kind == Task::Kind::Reset || (oftenRuns_[reader] && task.accesses.writes.empty()))
                    return {};
                if (oftenRuns_[reader] && (streams.flowsInto(task.body) || drawsWith(task)))
                    waiting.push_back(task.accesses.writes.begin()->first);
            }
        }
        return members;
    }

    /// Noise in the picture needs every step.
    bool drawsWith(const Task& task) const {
        const auto isRamp = [&](const auto& entry) { return plan_.of(entry.first).role == Role::Ramp; };
        return task.kind == Task::Kind::Logic && std::ranges::any_of(task.accesses.reads, isRamp);
    }

    bool stepsLinearly(const std::set<int>& members, const std::set<Task*>& tasks) const {
        Motions state([&](int it) { return members.contains(it); });
        int bits = 0;
        for (const int member : members)
            bits += plan_.variable(member).width;
        const auto isOther = [&](const Statement& statement) {
            bool isLinearStep = statement.kind == Statement::Kind::Assign || statement.kind == Statement::Kind::Choice;
            forEachOwnExpr(statement, [&](const ExprPtr& expr) {
                isLinearStep &= isLinear(expr, state) && (expr == statement.value || !state.readsMoving(expr));
            });
            return !isLinearStep || anyNode(statement.value ? statement.value : constant(1, 0),
                                            [](const Expr& it) { return it.seesOwnWrites; });
        };
        return bits <= widestLinear &&
               std::ranges::none_of(tasks, [&](const Task* task) { return anyStatement(task->body, isOther); });
    }

    void addGenerator(const std::set<int>& members) {
        const int index = static_cast<int>(plan_.generators.size());
        std::set<Task*> tasks;
        for (const int member : members) {
            plan_.of(member).generator = index;
            tasks.insert(&plan_.tasks[guesses_.onlyWriter(member) - plan_.tasks.data()]);
        }
        const Task like{
            Task::Kind::Clocked, (*tasks.begin())->where, (*tasks.begin())->block, {}, (*tasks.begin())->domain};
        plan_.domains[like.domain].hasCounters = true;
        plan_.generators.push_back(
            {like.domain, addStepCount(like), {members.begin(), members.end()}, stepsLinearly(members, tasks)});

        // The steps that are made up for must see the inputs of their own time, so they read copies.
        std::map<int, int> copies;
        Statements copying;
        const Replacer useCopy = [&](const ExprPtr& node) -> ExprPtr {
            if (node->op != Op::Read || members.contains(node->variable) ||
                plan_.variable(node->variable).kind == Variable::Kind::Temporary)
                return nullptr;
            if (!copies.contains(node->variable)) {
                copies[node->variable] = plan_.addVariable(like.where, Variable::Kind::Local, node->width);
                copying.push_back(assignment(like.where, plan_.circuit.whole(copies[node->variable]), node));
            }
            return plan_.circuit.read(copies[node->variable]);
        };
        for (Task* task : tasks) {
            plan_.setBody(*task, replaced(std::move(task->body), useCopy));
            task->kind = Task::Kind::Generator;
            task->domain = -1;
            task->generator = index;
        }
        if (copying.empty())
            return;
        plan_.setBody(added_.emplace_back(like), std::move(copying));
        added_.back().generator = index;
    }

    /// A counter of the generator's steps. Whoever reads the generator sleeps until this changes.
    int addStepCount(const Task& like) {
        constexpr int width = 62;
        const int count = plan_.addVariable(like.where, Variable::Kind::Local, width);
        plan_.of(count).role = Role::Counter;
        plan_.of(count).domain = like.domain;
        const ExprPtr next = binary(Op::Add, plan_.circuit.read(count), constant(width, 1));
        plan_.setBody(added_.emplace_back(like), {assignment(like.where, plan_.circuit.whole(count), next)});
        return count;
    }

    Plan& plan_;
    Guesses guesses_;
    std::vector<bool> oftenRuns_;
    Bits pinned_;
    std::vector<Task> added_;
};

} // namespace

void findGenerators(Plan& plan) {
    GeneratorFinder(plan).run();
}

} // namespace swordsim::schedule
