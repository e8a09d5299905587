#include "core/schedule/Normalize.h"
#include "core/schedule/Resets.h"
#include "core/schedule/Steps.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

/// Verilator turns `if (r) q <= a; else q <= b;` into `q <= r ? a : b`. A reset is found in the first form.
Statements withChoicesOnTop(Statements statements) {
    for (Statement& statement : statements) {
        if (!statement.value || statement.value->op != Op::Choose)
            continue;
        const ExprPtr value = statement.value;
        std::vector<Branch> branches{{(*value)[0], {statement}}, {nullptr, {statement}}};
        branches[0].body[0].value = (*value)[1];
        branches[1].body[0].value = (*value)[2];
        statement = {.kind = Statement::Kind::Choice, .where = statement.where, .branches = std::move(branches)};
    }
    return statements;
}

class TaskMaker {
public:
    explicit TaskMaker(Plan& plan) : plan_(plan), circuit_(plan.circuit) {}

    void make() {
        for (const Block& block : circuit_.blocks)
            bodies_.push_back(normalized(block, circuit_));
        findTemporaries();
        for (const bool declarations : {true, false})
            for (int block = 0; block < std::ssize(bodies_); ++block)
                if (circuit_.blocks[block].isDeclaration == declarations)
                    addTasks(block, withoutDeadWrites(std::move(bodies_[block]), circuit_));
        plan_.dropEmptyTasks();
        noteRegisters();
        for (int index = 0; index < std::ssize(circuit_.variables); ++index)
            if (circuit_.variables[index].isArray())
                plan_.of(index).sharesWith = circuit_.variables[index].aliasOf;
    }

private:
    /// A loop's counter or a block's own variable is no register if every read follows a write in the same block.
    void findTemporaries() {
        std::set<int> isRead{circuit_.outputPins, circuit_.colourPins};
        std::map<int, int> writingBlocks;
        std::set<int> loopCounters;
        for (int block = 0; block < std::ssize(bodies_); ++block) {
            const Block& source = circuit_.blocks[block];
            Accesses accesses = accessesOf(bodies_[block], circuit_);
            for (const Trigger& trigger : source.triggers)
                addReads(accesses.reads, trigger.signal, circuit_);
            for (const auto& entry : accesses.reads)
                isRead.insert(entry.first);
            const bool isProcess = source.kind != Block::Kind::Continuous && source.kind != Block::Kind::Connection;
            for (const auto& entry : accesses.writes)
                writingBlocks[entry.first] += isProcess ? 1 : 0;
            addLoopCounters(source.body, loopCounters);
        }
        for (const auto& [index, blocks] : writingBlocks) {
            Variable& variable = circuit_.variables[index];
            const bool isScratch = variable.kind == Variable::Kind::Local || loopCounters.contains(index);
            if (isScratch && blocks > 0 && !isRead.contains(index))
                variable.kind = Variable::Kind::Temporary;
        }
    }

    static void addLoopCounters(const Statements& body, std::set<int>& counters) {
        forEachStatement(body, [&](const Statement& loop) {
            if (loop.kind != Statement::Kind::Loop || loop.branches[0].body.empty())
                return;
            const Statement& step = loop.branches[0].body.back();
            if (step.writes() && step.isBlocking && !step.target.index)
                counters.insert(step.target.variable);
        });
    }

    int domainOf(const ExprPtr& clock, bool isRising) {
        plan_.domains.push_back({clock, isRising});
        return static_cast<int>(plan_.domains.size()) - 1;
    }

    void addTasks(int index, Statements body) {
        const Block& block = circuit_.blocks[index];
        if (body.empty())
            return;
        Task task{.where = block.where, .block = index};
        if (block.kind != Block::Kind::Clocked) {
            task.kind = block.kind == Block::Kind::Initial ? Task::Kind::Start : Task::Kind::Logic;
            return plan_.addTask(task, std::move(body));
        }
        body = withChoicesOnTop(std::move(body));
        std::size_t clocks = block.triggers.size();
        for (auto trigger = block.triggers.rbegin(); trigger != block.triggers.rend(); ++trigger) {
            if (std::optional<Statements> reset =
                    clocks > 1 ? asynchronousReset(*trigger, body, circuit_) : std::nullopt) {
                --clocks;
                plan_.addTask({Task::Kind::Reset, block.where, index}, std::move(*reset));
                continue;
            }
            bool isSecond = false;
            forEachExpr(body, [&](const ExprPtr& expr) { isSecond |= clocks > 1 && mentions(expr, trigger->signal); });
            clocks -= isSecond ? 1 : 0;
            for (const bool isRising : {true, false})
                if (trigger->edge != (isRising ? Trigger::Edge::Falling : Trigger::Edge::Rising))
                    plan_.addTask(
                        {Task::Kind::Clocked, block.where, index, {}, domainOf(trigger->signal, isRising), isSecond},
                        assuming(body, trigger->signal, isRising));
        }
    }

    void noteRegisters() {
        const std::vector<std::vector<int>> writers = plan_.writers();
        for (const Task& task : plan_.tasks)
            for (const auto& [variable, bits] : task.accesses.writes) {
                const bool starts = task.kind == Task::Kind::Start;
                const bool isRom = starts && writers[variable].empty() && !circuit_.blocks[task.block].isDeclaration;
                plan_.of(variable).hasInitialValue |= starts;
                plan_.of(variable).isRegister |= isRom || task.kind == Task::Kind::Clocked;
            }
    }

    Plan& plan_;
    Circuit& circuit_;
    std::vector<Statements> bodies_;
};

} // namespace

void makeTasks(Plan& plan) {
    TaskMaker(plan).make();
}

} // namespace swordsim::schedule
