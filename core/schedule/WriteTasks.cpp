#include "core/schedule/Writers.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

using Copy = Storage::Copy;

/// A hot task that is larger than this is called, so that its code is there only once.
constexpr std::int64_t largestInline = 120;

class TaskWriter {
public:
    TaskWriter(const Plan& plan, const Storage& storage, const Numbering& numbering)
        : plan_(plan), storage_(storage), numbering_(numbering), writers_(plan.writers()) {
        for (int domain = 0; domain < std::ssize(plan.domains); ++domain) {
            const Expr& clock = *plan.domains[domain].clock;
            if (plan.domains[domain].gateMakesEdges)
                domainsOn_.emplace(plan.domains[domain].gate, domain);
            else
                domainsOn_.emplace(clock.op == Op::Slice ? clock[0]->variable : clock.variable, domain);
        }
    }

    std::string write(const std::vector<std::string>& failures) {
        out_ << "const char* const failures[] = {nullptr";
        for (const std::string& failure : failures)
            out_ << ",\n" << quoted(failure);
        out_ << "};\n";
        for (int variable = 0; variable < std::ssize(writers_); ++variable)
            if (hasSharedCommit(variable)) {
                out_ << "[[gnu::noinline]] void commitShared" << variable << "(Logic& m) {\nState& s = stateOf(m);\n";
                commitWord(variable, BitRanges(0, plan_.variable(variable).width), -1);
                out_ << "}\n";
            }
        out_ << "void commitInputs(Logic& m) {\nState& s = stateOf(m);\n";
        commitWord(plan_.circuit.inputPins, {0, 64}, -1);
        out_ << "}\n";
        for (int generator = 0; generator < std::ssize(plan_.generators); ++generator)
            writeGenerator(generator);
        for (int task = 0; task < std::ssize(plan_.tasks); ++task) {
            if (plan_.tasks[task].kind == Task::Kind::Generator)
                continue;
            writeRun(task);
            if (!writesDirectly(plan_.tasks[task]))
                writeCommit(task);
            writeStep(task);
        }
        out_ << "void updateGenerators([[maybe_unused]] Logic& m, [[maybe_unused]] Place within) {\n";
        for (int generator = 0; generator < std::ssize(plan_.generators); ++generator)
            out_ << "Generator<Generator" << generator << ">::updateIfWithin(m, within);\n";
        out_ << "}\n";
        return std::move(out_).str();
    }

private:
    /// Tasks that write parts of one register on one edge share its next value, so any of them commits it whole.
    bool hasSharedCommit(int variable) const {
        const auto hasEdge = [&](int task) { return !isLogicOrView(plan_.tasks[task]); };
        const auto isClocked = [&](int task) { return plan_.tasks[task].kind == Task::Kind::Clocked; };
        const auto writesPart = [&](int task) {
            return plan_.tasks[task].accesses.writes.at(variable) != BitRanges(0, plan_.variable(variable).width);
        };
        const std::vector<int>& writers = writers_[variable];
        return !plan_.variable(variable).isArray() && writers.size() > 1 && std::ranges::any_of(writers, hasEdge) &&
               std::ranges::count_if(writers, isClocked) > 1 &&
               (writers.size() > 4 || std::ranges::any_of(writers, writesPart));
    }

    std::string present(int variable) const { return storage_.member(variable, Copy::Present); }
    std::string next(int variable) const { return storage_.member(variable, Copy::Next); }

    std::string waking(const std::vector<int>& tasks, bool disturbs) const {
        std::map<int, std::uint32_t> masks;
        std::set<std::string> controls;
        if (disturbs)
            masks[0] = 1;
        for (const int task : tasks) {
            const int flag = numbering_.flagOf.at(task);
            masks[flag / 32] |= 1U << flag % 32;
            controls.insert(controlOf(task, plan_, numbering_));
        }
        controls.erase("0");
        std::string code;
        for (const auto& [word, mask] : masks)
            code += text("s.awake[", word, "] |= ", hex(mask), ";\n");
        for (const std::string& control : controls)
            code += text("s.control |= ", control, ";\n");
        return code;
    }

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

    void writeRun(int index) {
        const Task& task = plan_.tasks[index];
        // In line, the rooms that only a jump needs are not worked out at every pixel.
        const bool follows = std::ranges::any_of(task.horizons, &Horizon::follows);
        out_ << (task.isHot && sizeOf(task.body) > largestInline * (follows ? 5 : 1)
                     ? "[[gnu::noinline, gnu::flatten]] "
                     : "inline ")
             << "void run" << index << "(Logic& m) {\n";
        writeUpdates(task);
        std::string outputs;
        for (const Horizon& horizon : task.horizons)
            if (horizon.room >= 0) {
                out_ << "QData room" << horizon.room << ";\n";
                outputs += text(outputs.empty() ? "" : ", ", "room", horizon.room);
            }
        if (task.stepping >= 0)
            outputs += text(outputs.empty() ? "" : ", ", "stateOf(m).tracked[", counterOf(task), "].stepping");
        out_ << "m.t" << index << "(" << outputs << ");\n";
        const auto mayFail = [](const Statement& it) {
            return it.kind == Statement::Kind::Stop || it.kind == Statement::Kind::Loop;
        };
        if (anyStatement(task.body, mayFail))
            out_ << "if (m.status[0] != 0) fail(failures[std::exchange(m.status[0], 0)]);\n";
        // What prints on one edge prints on the next too, though nothing has changed.
        if (task.accesses.hasEffects)
            out_ << "if (std::exchange(m.status[1], 0) != 0) {\nState& s = stateOf(m);\ns.control |= hasNews;\n"
                 << (task.kind == Task::Kind::Clocked ? waking({index}, true) : "") << "}\n";
        for (const Horizon& horizon : task.horizons)
            writeSleep(index, horizon);
        out_ << "}\n";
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
        out_ << (isQuick ? "sleepOnRamp(m, " : "sleepOn(m, ") << tracked << ", "
             << numbering_.indexOfHorizon.at({task, horizon.variable}) << ", " << room << ");\n";
    }

    void writeCommit(int index) {
        const Task& task = plan_.tasks[index];
        out_ << "inline void commit" << index << "(Logic& m) {\n[[maybe_unused]] State& s = stateOf(m);\n";
        for (const auto& [variable, bits] : task.accesses.writes) {
            const Variable& declared = plan_.variable(variable);
            if (plan_.of(variable).role == Role::Counter)
                out_ << (task.stepping >= 0 ? "commitCounter(m, " : "commitLoad(m, ")
                     << numbering_.indexOfTracked.at(variable) << ");\n";
            else if (declared.isArray())
                commitArray(index, variable, bits);
            else if (hasSharedCommit(variable))
                out_ << "commitShared" << variable << "(m);\n";
            else if (task.kind == Task::Kind::Logic)
                commitWord(variable, bits, index);
            else
                commitWord(variable, {0, declared.width}, writers_[variable].size() > 1 ? -1 : index);
        }
        out_ << "}\n";
    }

    void commitArray(int task, int variable, const BitRanges& bits) {
        const Variable& array = plan_.variable(variable);
        const BitRanges elements = elementsOf(bits, array.width);
        const std::optional<int> list = storage_.writeListOf(plan_.tasks[task], variable);
        BitRanges changed;
        out_ << "if (false";
        if (list) {
            out_ << " | commitListed(&" << present(variable) << ", &" << next(variable) << ", " << array.count
                 << ", &m.writes[" << *list << "])";
            changed.add(0, array.count * array.width);
        }
        for (const auto& [from, to] : list ? std::map<std::int64_t, std::int64_t>() : elements.ranges()) {
            out_ << " | commitWords(&" << storage_.member(variable, Copy::Present, from) << ", &"
                 << storage_.member(variable, Copy::Next, from) << ", " << to - from << ")";
            changed.add(from * array.width, to * array.width);
        }
        out_ << ") {\n" << waking(numbering_.wokenBy({{variable, changed}}, task), true) << "}\n";
    }

    void commitWord(int variable, const BitRanges& bits, int writer) {
        const std::vector<int> woken = numbering_.wokenBy({{variable, bits}}, writer);
        const Role role = plan_.of(variable).role;
        if (plan_.variable(variable).width > 64) {
            out_ << "if (commitWords(&" << present(variable) << ", &" << next(variable) << ", 1)) {\n"
                 << waking(woken, true) << "}\n";
            return;
        }
        out_ << "if (const auto before = " << present(variable) << ", after = " << next(variable)
             << "; after != before) {\n"
             << present(variable) << " = after;\n";
        std::map<std::uint64_t, std::vector<int>> byBits{{bits.mask(), {}}};
        for (const int task : woken) {
            const Accesses& accesses = plan_.tasks[task].accesses;
            const bool onlyReads =
                accesses.reads.contains(variable) && !accesses.writes.contains(variable) && role != Role::Ramp;
            byBits[onlyReads ? accesses.reads.at(variable).mask() & bits.mask() : bits.mask()].push_back(task);
        }
        for (const auto& [mask, tasks] : byBits)
            if (mask == bits.mask())
                out_ << waking(tasks, role != Role::Phase && role != Role::Ramp);
            else
                out_ << "if (((before ^ after) & " << hex(mask) << ") != 0) {\n" << waking(tasks, false) << "}\n";
        if (role == Role::Ramp)
            out_ << "moveRamp(m, " << numbering_.indexOfTracked.at(variable) << ", before, after);\n";
        writeConsequences(variable);
        out_ << "}\n";
    }

    void writeConsequences(int variable) {
        for (auto [entry, end] = domainsOn_.equal_range(variable); entry != end; ++entry) {
            const Domain& domain = plan_.domains[entry->second];
            const std::uint64_t bit = std::uint64_t{1} << (domain.clock->op == Op::Slice ? domain.clock->value : 0);
            out_ << "if ((" << (domain.isRising ? "~before & after & " : "before & ~after & ") << hex(bit) << ") != 0"
                 << (domain.gate >= 0 ? " && " + present(domain.clock->variable) + " != 0" : "") << ") fire(s, "
                 << numbering_.bitOfDomain[entry->second] << ");\n";
        }
        if (variable == plan_.circuit.outputPins)
            out_ << "s.control |= hasNews;\n";
        if (std::ranges::count(plan_.circuit.oscillators, variable, &Oscillator::running) > 0)
            out_ << "s.control |= startsOrStops;\n";
    }

    /// What the tables call.
    void writeStep(int index) {
        const Task& task = plan_.tasks[index];
        const bool isRare = writesDirectly(task) || task.kind == Task::Kind::Reset;
        const std::string attributes = isRare ? "[[gnu::cold, gnu::flatten]] " : "[[gnu::flatten]] ";
        out_ << attributes << "void step" << index << "(Logic& m) {\n";
        if (task.enable)
            out_ << "if (m.e" << index << "() == 0) {\nState& s = stateOf(m);\n"
                 << waking({index}, false) << "return;\n}\n";
        out_ << "run" << index << "(m);\n";
        if (task.kind == Task::Kind::Logic)
            out_ << "commit" << index << "(m);\n";
        out_ << "}\n";
    }

    const Plan& plan_;
    const Storage& storage_;
    const Numbering& numbering_;
    std::vector<std::vector<int>> writers_;
    std::multimap<int, int> domainsOn_;
    std::ostringstream out_;
};

} // namespace

std::string controlOf(int index, const Plan& plan, const Numbering& numbering) {
    const Task& task = plan.tasks[index];
    if (task.isHot)
        return "0";
    if (task.kind == Task::Kind::Reset)
        return "mustReset";
    if (task.isEager)
        return "hasColdLogic";
    const std::string domains = numbering.neededBy[index] == 0 ? "0" : hex(numbering.neededBy[index]);
    return numbering.feedsBoard[index] ? "(hasColdLogic | " + domains + ")" : domains;
}

std::string writeTasks(const Plan& plan, const Storage& storage, const Numbering& numbering,
                       const std::vector<std::string>& failures) {
    return TaskWriter(plan, storage, numbering).write(failures);
}

} // namespace swordsim::schedule
