#include "core/schedule/Writers.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

using Copy = Storage::Copy;

/// A hot task that is larger than this is called, so that its code is there only once.
constexpr std::int64_t largestInline = 120;
/// The same for a task that runs at most clocks, where the call would cost as much as its usual path.
constexpr std::int64_t largestBusyInline = 1200;

class TaskWriter {
public:
    TaskWriter(const Plan& plan, const Storage& storage, const Numbering& numbering)
        : plan_(plan), storage_(storage), numbering_(numbering), writers_(plan.writers()) {}

    std::string write(const std::vector<std::string>& failures) {
        out_ << "const char* const failures[] = {nullptr";
        for (const std::string& failure : failures)
            out_ << ",\n" << quoted(failure);
        out_ << "};\n";
        for (int generator = 0; generator < std::ssize(plan_.generators); ++generator)
            writeGenerator(generator);
        for (int task = 0; task < std::ssize(plan_.tasks); ++task) {
            if (plan_.tasks[task].kind == Task::Kind::Generator)
                continue;
            writeRun(task);
            writeStep(task);
        }
        out_ << "void updateGenerators([[maybe_unused]] Logic& m, [[maybe_unused]] Place within) {\n";
        for (int generator = 0; generator < std::ssize(plan_.generators); ++generator)
            out_ << "Generator<Generator" << generator << ">::updateIfWithin(m, within);\n";
        out_ << "}\n";
        return std::move(out_).str();
    }

private:
    std::string present(int variable) const { return storage_.member(variable, Copy::Present); }
    std::string next(int variable) const { return storage_.member(variable, Copy::Next); }

    void writeGenerator(int index) {
        const Generator& generator = plan_.generators[index];
        out_ << "struct Generator" << index << " {\nstatic constexpr int index = " << index
             << ";\nstatic constexpr int domain = " << numbering_.bitOfDomain[generator.domain]
             << ";\nstatic constexpr bool isLinear = " << generator.isLinear
             << " != 0;\nstatic constexpr GeneratorMember members[] = {";
        for (const int member : generator.members)
            out_ << "{" << storage_.place(member, Copy::Present) << ", " << storage_.place(member, Copy::Next) << ", "
                 << plan_.variable(member).width << "},\n";
        out_ << "};\nstatic void step(Logic& m) {\n";
        for (int task = 0; task < std::ssize(plan_.tasks); ++task)
            if (plan_.tasks[task].kind == Task::Kind::Generator && plan_.tasks[task].generator == index)
                out_ << "m.t" << task << "();\n";
        for (const int member : generator.members)
            out_ << present(member) << " = " << next(member) << ";\n";
        out_ << "}\n};\n";
    }

    /// Brings what sleeps up to date before a task reads or writes it.
    void writeUpdates(const Task& task) {
        bool readsOthers = false;
        std::set<int> counters;
        std::set<int> generators{task.generator};
        std::set<int> changedGenerators{task.generator};
        for (const Bits* bits : {&task.accesses.reads, &task.accesses.writes})
            for (const auto& entry : task.kind == Task::Kind::Start ? Bits() : *bits) {
                const int tracked = plan_.trackedFor(entry.first);
                if (tracked >= 0 && plan_.of(tracked).role == Role::Counter)
                    counters.insert(tracked);
                if (tracked >= 0 && plan_.of(tracked).role != Role::Ramp) {
                    const VariablePlan& known = plan_.of(tracked);
                    readsOthers |=
                        (known.role == Role::Level ? known.oscillator : numbering_.oscillatorOf(known.domain)) > 0;
                }
                generators.insert(plan_.of(entry.first).generator);
                if (bits == &task.accesses.writes)
                    changedGenerators.insert(plan_.of(entry.first).generator);
            }
        bool readsTime = false;
        forEachExpr(task.body, [&](const ExprPtr& expr) {
            readsTime |= anyNode(expr, [](const Expr& node) { return node.op == Op::Time; });
        });
        out_ << (readsTime ? "updateTime(m);\n" : "");
        out_ << (readsOthers ? "updateOtherOscillators(m);\n" : "");
        for (const int counter : counters)
            out_ << "updateCounter(m, " << numbering_.indexOfTracked.at(counter) << ");\n";
        generators.erase(-1);
        for (const int generator : generators)
            out_ << "Generator<Generator" << generator << ">::update(m);\n"
                 << (changedGenerators.contains(generator)
                         ? text("stateOf(m).generators[", generator, "].period = 0;\n")
                         : "");
    }

    bool isCalledFromLoop(const Task& task) const {
        const bool runsVeryOften = std::ranges::any_of(task.horizons, &Horizon::follows) || ownRegisterOf(task) >= 0;
        return task.isHot && sizeOf(task.body) > (runsVeryOften ? largestBusyInline : largestInline);
    }

    /// The function gives false if the task has written nothing.
    void writeRun(int index) {
        const Task& task = plan_.tasks[index];
        out_ << (isCalledFromLoop(task) ? "[[gnu::noinline, gnu::flatten]] " : "inline ") << "bool run" << index
             << "(Logic& m) {\n";
        writeUpdates(task);
        std::string outputs;
        for (const Horizon& horizon : task.horizons)
            if (horizon.room >= 0) {
                out_ << "QData room" << horizon.room << ";\n";
                outputs += text(outputs.empty() ? "" : ", ", "room", horizon.room);
            }
        if (task.stepping >= 0)
            outputs += text(outputs.empty() ? "" : ", ", "stateOf(m).tracked[", counterOf(task), "].stepping");
        out_ << "QData wrote = 1;\n";
        if (saysIfItWrote(plan_, task))
            outputs += outputs.empty() ? "wrote" : ", wrote";
        out_ << "m.t" << index << "(" << outputs << ");\n";
        const auto mayFail = [](const Statement& it) {
            return it.kind == Statement::Kind::Stop || it.kind == Statement::Kind::Loop;
        };
        if (anyStatement(task.body, mayFail))
            out_ << "if (m.status[0] != 0) fail(failures[std::exchange(m.status[0], 0)]);\n";
        // What prints on one edge prints on the next too, though nothing has changed.
        if (task.accesses.hasEffects)
            out_ << "if (std::exchange(m.status[1], 0) != 0) {\nState& s = stateOf(m);\ns.control |= hasNews;\n"
                 << (task.kind == Task::Kind::Clocked
                         ? waking({index}, plan_, numbering_) + "s.awake[0] |= hasChanged;\n"
                         : "")
                 << "}\n";
        for (const Horizon& horizon : task.horizons)
            writeSleep(index, horizon);
        out_ << "return wrote != 0;\n}\n";
    }

    /// A register that the task reads and is alone in writing, or -1. A change of it keeps the task awake.
    int ownRegisterOf(const Task& task) const {
        for (const auto& [variable, bits] : task.accesses.writes) {
            const Role role = plan_.of(variable).role;
            const bool isWord = !plan_.variable(variable).isArray() && plan_.variable(variable).width <= 64;
            if (task.kind == Task::Kind::Clocked && (role == Role::Busy || role == Role::Restless) && isWord &&
                writers_[variable].size() == 1 && task.accesses.reads.contains(variable))
                return variable;
        }
        return -1;
    }

    int counterOf(const Task& task) const { return numbering_.indexOfTracked.at(task.accesses.writes.begin()->first); }

    void writeSleep(int task, const Horizon& horizon) {
        const int tracked = numbering_.indexOfTracked.at(horizon.variable);
        const std::string room = horizon.room < 0 ? "0" : text("room", horizon.room);
        if (horizon.follows) {
            out_ << "limitJump(m, " << tracked << ", " << room << ");\n";
            return;
        }
        const bool isQuick = plan_.tasks[task].isHot && plan_.of(horizon.variable).role == Role::Ramp;
        if (const int own = isQuick ? ownRegisterOf(plan_.tasks[task]) : -1; own >= 0)
            out_ << "if (" << next(own) << " == " << present(own) << ")\n";
        out_ << (isQuick ? "sleepOnRamp(m, " : "sleepOn(m, ") << tracked << ", "
             << numbering_.indexOfHorizon.at({task, horizon.variable}) << ", " << room << ");\n";
    }

    /// The function that the tables call.
    void writeStep(int index) {
        const Task& task = plan_.tasks[index];
        const bool isRare = writesDirectly(task) || task.kind == Task::Kind::Reset;
        const std::string attributes = isRare ? "[[gnu::cold, gnu::flatten]] " : "[[gnu::flatten]] ";
        out_ << attributes << "bool step" << index << "(Logic& m) {\n";
        if (task.enable)
            out_ << "if (m.e" << index << "() == 0) {\nState& s = stateOf(m);\n"
                 << waking({index}, plan_, numbering_) << "return false;\n}\n";
        if (task.kind == Task::Kind::Logic)
            out_ << "if (run" << index << "(m)) commit" << index << "(m);\nreturn false;\n}\n";
        else
            out_ << "return run" << index << "(m);\n}\n";
    }

    const Plan& plan_;
    const Storage& storage_;
    const Numbering& numbering_;
    std::vector<std::vector<int>> writers_;
    std::ostringstream out_;
};

} // namespace

std::string writeTasks(const Plan& plan, const Storage& storage, const Numbering& numbering,
                       const std::vector<std::string>& failures) {
    return TaskWriter(plan, storage, numbering).write(failures);
}

} // namespace swordsim::schedule
