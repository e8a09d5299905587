// Once a sweep has gone a whole turn without changing its memory, no later turn can, until one of its inputs changes.
// So the memory is written from a copy of the counter, which then stops. The counter itself is free to sleep, and it
// is read only to start the copy again.

#include "core/circuit/Conditions.h"
#include "core/schedule/Steps.h"
#include "core/schedule/Sweep.h"

#include <utility>

namespace swordsim::schedule {
namespace {

class SweepStopper {
public:
    SweepStopper(Plan& plan, Sweep sweep)
        : plan_(plan), sweep_(std::move(sweep)), stepper_(plan.tasks[sweep_.stepper]),
          width_(plan.variable(sweep_.counter).width), copy_(addVariable(width_)), isTurning_(addFlag()) {}

    void run() {
        const ExprPtr hasNewInputs = watchInputs();
        const ExprPtr startsAgain = both(hasNewInputs, inverse(valueOf(isTurning_)));
        // A wire of its own keeps the sleeping counter out of the logic that runs at every step.
        const ExprPtr start = addWire(choose(startsAgain, valueOf(sweep_.counter), constant(width_, 0)));
        const ExprPtr place = addWire(choose(startsAgain, start, valueOf(copy_)));

        renamed_[sweep_.counter] = place->variable;
        for (const int wire : sweep_.wires)
            renamed_[wire] = addVariable(plan_.variable(wire).width);
        for (const int index : sweep_.logic)
            plan_.addTask(plan_.tasks[index], withCopies(plan_.tasks[index].body));
        addCopysStep(place, either(hasNewInputs, valueOf(isTurning_)));
        addWrites(place, hasNewInputs);
        plan_.sweeps.push_back(copy_);
    }

private:
    int addVariable(int width, Variable::Kind kind = Variable::Kind::Local) {
        return plan_.addVariable(stepper_.where, kind, width);
    }

    int addFlag() {
        const int flag = addVariable(1);
        plan_.of(flag).isClearedByEdits = true;
        return flag;
    }

    ExprPtr valueOf(int variable) const {
        const bool isTemporary = plan_.variable(variable).kind == Variable::Kind::Temporary;
        return make({Op::Read, plan_.variable(variable).width, {}, 0, variable, isTemporary});
    }

    Statement set(int variable, const ExprPtr& value) const {
        return assignment(stepper_.where, plan_.circuit.whole(variable), value);
    }

    ExprPtr addWire(const ExprPtr& value) {
        const int wire = addVariable(value->width);
        plan_.addTask({Task::Kind::Logic, stepper_.where, stepper_.block}, {set(wire, value)});
        return valueOf(wire);
    }

    void addClocked(const ExprPtr& condition, Statements body) {
        Statements guarded;
        appendChoice(guarded, stepper_.where, {{condition, std::move(body)}});
        plan_.addTask(stepper_, std::move(guarded));
    }

    /// A wire that is set while the inputs are not those of the last edge, and after an edit.
    ExprPtr watchInputs() {
        const int hasSeen = addFlag();
        ExprPtr differs = inverse(valueOf(hasSeen));
        Statements noting{set(hasSeen, constant(1, 1))};
        for (const ExprPtr& input : sweep_.inputs) {
            const int seen = addVariable(input->width);
            differs = either(differs, inverse(binary(Op::Equal, input, valueOf(seen))));
            noting.push_back(set(seen, input));
        }
        ExprPtr wire = addWire(differs);
        plan_.of(wire->variable).isSeldomSet = true;
        addClocked(wire, std::move(noting));
        return wire;
    }

    ExprPtr withCopies(const ExprPtr& expr) const {
        return replaced(expr, [this](const ExprPtr& node) -> ExprPtr {
            if (!renamed_.contains(node->variable))
                return nullptr;
            const bool isCounter = node->variable == sweep_.counter;
            const int variable = isCounter && node->seesOwnWrites ? copy_ : renamed_.at(node->variable);
            return make({Op::Read, node->width, {}, 0, variable, node->seesOwnWrites});
        });
    }

    Statements withCopies(Statements body) const {
        changeEachStatement(body, [this](Statement& statement) {
            int& written = statement.target.variable;
            if (renamed_.contains(written))
                written = written == sweep_.counter ? copy_ : renamed_.at(written);
            forEachOwnExpr(statement, [this](ExprPtr& expr) { expr = withCopies(expr); });
        });
        return body;
    }

    void addCopysStep(const ExprPtr& place, const ExprPtr& steps) {
        Statements body{set(copy_, place)};
        append(body, withCopies(stepper_.body));
        addClocked(steps, std::move(body));
    }

    /// Has each write of a memory set `changes` if it is not of the value that is there.
    Statements notingChanges(Statements body, int changes) {
        Statements result;
        for (Statement& statement : body) {
            for (Branch& branch : statement.branches)
                branch.body = notingChanges(std::move(branch.body), changes);
            const Target target = statement.target;
            if (target.index && plan_.variable(target.variable).kind != Variable::Kind::Temporary) {
                const int value = addVariable(target.width, Variable::Kind::Temporary);
                result.push_back(set(value, std::exchange(statement.value, valueOf(value))));
                const ExprPtr word = element(target.variable, plan_.variable(target.variable).width, target.index);
                const ExprPtr isThere = binary(Op::Equal, select(word, target.lsb, target.width), valueOf(value));
                appendChoice(result, statement.where, {{inverse(isThere), {set(changes, constant(1, 1))}}});
            }
            result.push_back(std::move(statement));
        }
        return result;
    }

    void addWrites(const ExprPtr& place, const ExprPtr& hasNewInputs) {
        const int changes = addVariable(1, Variable::Kind::Temporary);
        const int lastChange = addVariable(width_);
        Statements body{set(changes, hasNewInputs)};
        for (const int index : sweep_.writers) {
            append(body, notingChanges(withCopies(plan_.tasks[index].body), changes));
            plan_.setBody(plan_.tasks[index], {});
        }
        appendChoice(body, stepper_.where,
                     {{valueOf(changes), {set(lastChange, place), set(isTurning_, constant(1, 1))}},
                      {binary(Op::Equal, place, valueOf(lastChange)), {set(isTurning_, constant(1, 0))}}});
        plan_.addTask(stepper_, std::move(body));
    }

    Plan& plan_;
    Sweep sweep_;
    Task stepper_;
    int width_;
    int copy_;
    int isTurning_;
    std::map<int, int> renamed_; ///< For the counter and each wire behind it, what is read in its place.
};

} // namespace

void stopSweeps(Plan& plan) {
    std::optional<Guesses> guesses(plan);
    const int variables = static_cast<int>(plan.circuit.variables.size());
    for (int variable = 0; variable < variables; ++variable)
        if (std::optional<Sweep> sweep = sweepOf(variable, plan, *guesses)) {
            SweepStopper(plan, std::move(*sweep)).run();
            plan.dropEmptyTasks();
            guesses.emplace(plan);
        }
}

} // namespace swordsim::schedule
