#include "core/schedule/Writers.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

class CommitWriter {
public:
    CommitWriter(const Plan& plan, const Storage& storage, const Numbering& numbering)
        : plan_(plan), storage_(storage), numbering_(numbering), writers_(plan.writers()) {
        for (int domain = 0; domain < std::ssize(plan.domains); ++domain) {
            const Expr& clock = *plan.domains[domain].clock;
            if (plan.domains[domain].gateMakesEdges)
                domainsOn_.emplace(plan.domains[domain].gate, domain);
            else
                domainsOn_.emplace(clock.op == Op::Slice ? clock[0]->variable : clock.variable, domain);
        }
    }

    std::string write() {
        for (int variable = 0; variable < std::ssize(writers_); ++variable)
            if (hasSharedCommit(variable)) {
                out_ << "[[gnu::noinline]] void commitShared" << variable << "(Logic& m) {\nState& s = stateOf(m);\n";
                commitWord(variable, BitRanges(0, plan_.variable(variable).width), -1);
                out_ << "}\n";
            }
        out_ << "void commitInputs(Logic& m) {\nState& s = stateOf(m);\n";
        commitWord(plan_.circuit.inputPins, {0, 64}, -1);
        out_ << "}\n";
        for (int task = 0; task < std::ssize(plan_.tasks); ++task)
            if (hasFlag(plan_.tasks[task]))
                writeCommit(task);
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

    std::string present(int variable) const { return storage_.member(variable, Storage::Copy::Present); }
    std::string next(int variable) const { return storage_.member(variable, Storage::Copy::Next); }

    std::string afterChange(int variable, const std::vector<int>& woken) const {
        const Role role = plan_.of(variable).role;
        const auto isHot = [&](int task) { return plan_.tasks[task].isHot; };
        std::string code = waking(woken, plan_, numbering_);
        // A jump takes the changes of phases and ramps into account.
        if (role != Role::Phase && role != Role::Ramp)
            code += "s.awake[0] |= hasChanged;\n";
        // The loop does the same after all cold work.
        if ((role == Role::Slow || role == Role::Restless) && std::ranges::any_of(writers_[variable], isHot))
            code += "s.control |= s.newsIfWatched;\n";
        return code;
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
                commitArray(index, variable);
            else if (hasSharedCommit(variable))
                out_ << "commitShared" << variable << "(m);\n";
            else if (task.kind == Task::Kind::Logic)
                commitWord(variable, bits, index);
            else
                commitWord(variable, {0, declared.width}, writers_[variable].size() > 1 ? -1 : index);
        }
        out_ << "}\n";
    }

    void commitArray(int task, int variable) {
        const Variable& array = plan_.variable(variable);
        const Storage::Written& written = *storage_.writtenBy(plan_.tasks[task], variable);
        const std::string copies = text("(&", present(variable), ", &", next(variable), ", ");
        const int writer = writers_[variable].size() > 1 ? -1 : task;
        const auto commitIf = [&](const std::string& test, const BitRanges& bits) {
            out_ << "if (" << test << ") {\n"
                 << afterChange(variable, numbering_.wokenBy({{variable, bits}}, writer)) << "}\n";
        };
        const BitRanges all(0, array.count * array.width);
        if (written.list)
            commitIf(text("commitListed", copies, array.count, ", &m.writes[", *written.list, "])"), all);
        for (const std::int64_t index : written.fixed)
            commitIf(text("commitElement", copies, index, ")"), {index * array.width, (index + 1) * array.width});
        // An index that is left from an earlier run does no harm, since the two copies of its element are the same.
        for (const int note : written.noted)
            commitIf(text("commitElement", copies, "m.writes[", note, "])"), all);
    }

    /// `writer` is not woken to write its bits again. It is -1 if the value may be that of any task.
    void commitWord(int variable, const BitRanges& bits, int writer) {
        const std::vector<int> woken = numbering_.wokenBy({{variable, bits}}, writer);
        const Role role = plan_.of(variable).role;
        if (plan_.variable(variable).width > 64) {
            out_ << "if (commitWords(&" << present(variable) << ", &" << next(variable) << ", 1)) {\n"
                 << afterChange(variable, woken) << "}\n";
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
                out_ << afterChange(variable, tasks);
            else
                out_ << "if (((before ^ after) & " << hex(mask) << ") != 0) {\n"
                     << waking(tasks, plan_, numbering_) << "}\n";
        if (role == Role::Ramp)
            out_ << "moveRamp(m, " << numbering_.indexOfTracked.at(variable) << ", before, after);\n";
        writeConsequences(variable);
        out_ << "}\n";
    }

    /// Fires the domains that the variable clocks, and tells the loop of pins and oscillators.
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

    const Plan& plan_;
    const Storage& storage_;
    const Numbering& numbering_;
    std::vector<std::vector<int>> writers_;
    std::multimap<int, int> domainsOn_; ///< By the variable whose change can fire them.
    std::ostringstream out_;
};

} // namespace

std::string waking(const std::vector<int>& tasks, const Plan& plan, const Numbering& numbering) {
    std::map<int, std::uint32_t> masks;
    std::set<std::string> controls;
    for (const int task : tasks) {
        const int flag = numbering.flagOf.at(task);
        masks[flag / 32] |= 1U << flag % 32;
        controls.insert(controlOf(task, plan, numbering));
    }
    controls.erase("0");
    std::string code;
    for (const auto& [word, mask] : masks)
        code += text("s.awake[", word, "] |= ", hex(mask), ";\n");
    for (const std::string& control : controls)
        code += text("s.control |= ", control, ";\n");
    return code;
}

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

std::string writeCommits(const Plan& plan, const Storage& storage, const Numbering& numbering) {
    return CommitWriter(plan, storage, numbering).write();
}

} // namespace swordsim::schedule
