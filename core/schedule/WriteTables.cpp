#include "core/base/Translated.h"
#include "core/schedule/Timing.h"
#include "core/schedule/Writers.h"

#include <algorithm>
#include <array>

namespace swordsim::schedule {
namespace {

using Copy = Storage::Copy;

/// The same as Pace in the loop's State.h.
enum class Pace { WithNews, WithHotTasks, AtEveryCycle, AtEveryEdge };

/// The message for logic that does not settle. Its place may be unknown.
std::string circleMessage(const Location& where) {
    if (where.file.empty())
        return translated("the design's logic goes round in a circle and never settles");
    return translated("the design's logic goes round in a circle and never settles; see %1", where.text());
}

/// An array of C++ cannot be empty, so each table gets one more row that is not counted.
std::string table(const std::string& type, const std::string& name, const std::vector<std::string>& rows) {
    std::string code = text("constexpr ", type, " ", name, "Rows[] = {\n");
    for (const std::string& row : rows)
        code += row + ",\n";
    return code + text("{}};\nconstexpr std::span<const ", type, "> ", name, "(", name, "Rows, ", rows.size(), ");\n");
}

std::string trackedTables(const Plan& plan, const Storage& storage, const Numbering& numbering) {
    std::vector<std::string> tracked;
    std::vector<std::string> sleepers;
    for (std::size_t index = 0; index < numbering.tracked.size(); ++index) {
        const int variable = numbering.tracked[index];
        const VariablePlan& known = plan.of(variable);
        const std::size_t first = sleepers.size();
        std::uint64_t hotWords = 0;
        for (const int task : numbering.trackers[index]) {
            const int flag = numbering.flagOf.at(task);
            sleepers.push_back(text("{", flag, ", ", controlOf(task, plan, numbering), "}"));
            hotWords |= plan.tasks[task].isHot ? std::uint64_t{1} << flag / 32 : 0;
        }
        std::string copies = "-1, -1";
        for (const int task :
             known.source < 0 ? std::vector<int>() : numbering.trackers[numbering.indexOfTracked.at(known.source)])
            if (plan.tasks[task].kind == Task::Kind::Clocked && plan.tasks[task].accesses.writes.contains(variable))
                copies = text(numbering.indexOfTracked.at(known.source), ", ",
                              numbering.indexOfHorizon.at({task, known.source}));
        const char* kind = "Level";
        if (known.role == Role::Ramp)
            kind = "Ramp";
        else if (known.role == Role::Counter)
            kind = "Counter";
        const int domain = known.role == Role::Counter ? numbering.bitOfDomain[known.domain] : 0;
        tracked.push_back(text("{TrackedSpec::Kind::", kind, ", ", storage.place(variable), ", ",
                               storage.place(variable, Copy::Next), ", ", hex(maskOf(plan.variable(variable).width)),
                               ", ", known.countsDown ? "true, " : "false, ", domain, ", {", first, ", ",
                               sleepers.size(), "}, ", hex(hotWords), ", ", copies, "}"));
    }
    return table("TrackedSpec", "trackedSpecs", tracked) + table("Sleeper", "sleepers", sleepers);
}

std::string oscillatorTable(const Plan& plan, const Storage& storage, const Numbering& numbering) {
    const Timing timing(plan.circuit.oscillators);
    std::vector<std::string> rows;
    for (int index = 0; index < std::ssize(timing.waves); ++index) {
        const Oscillator& oscillator = plan.circuit.oscillators[index];
        std::array<int, 2> domains{-1, -1};
        for (int domain = 0; domain < std::ssize(plan.domains); ++domain)
            if (numbering.oscillatorOf(domain) == index)
                domains[plan.domains[domain].isRising ? 1 : 0] = numbering.bitOfDomain[domain];
        const Timing::Wave& wave = timing.waves[index];
        rows.push_back(text("{", wave.period, ", ", wave.rise, ", ", wave.high, ", ",
                            numbering.indexOfTracked.at(oscillator.level), ", ", storage.place(oscillator.running),
                            ", {", domains[0], ", ", domains[1], "}}"));
    }
    return table("OscillatorSpec", "oscillatorSpecs", rows);
}

class TableWriter {
public:
    TableWriter(const Plan& plan, const Storage& storage, const Numbering& numbering)
        : plan_(plan), storage_(storage), numbering_(numbering), stepOf_(numbering.flagOf) {
        steps_ = 32 * numbering.words;
        for (int task = 0; task < std::ssize(plan.tasks); ++task)
            if (plan.tasks[task].kind == Task::Kind::View)
                stepOf_[task] = steps_++;
        for (int variable = 0; variable < std::ssize(plan.circuit.variables); ++variable)
            elements_.emplace(plan.of(variable).array, variable);
    }

    std::string write(const std::vector<int>& shown) {
        findPaces();
        std::string code = stepTable() + signalTable(shown) + startTable();
        code += table("int", "needs", needs_) + domainTables();
        return code + memoryTables();
    }

private:
    std::string needsOf(const std::vector<int>& tasks) {
        const std::size_t first = needs_.size();
        for (const int task : tasks)
            needs_.push_back(std::to_string(stepOf_.at(task)));
        return text("{", first, ", ", needs_.size(), "}");
    }

    std::string stepTable() {
        std::vector<std::string> rows(steps_, "{}");
        for (const auto& [index, step] : stepOf_) {
            const Task& task = plan_.tasks[index];
            const bool isLogic = isLogicOrView(task);
            rows[step] =
                text("{step", index, ", ", isLogic ? "nullptr" : text("commit", index), ", ",
                     needsOf(isLogic ? numbering_.graph.upstream(index) : std::vector<int>()), ", ",
                     task.isCircular && !task.where.file.empty() ? quoted(circleMessage(task.where)) : "nullptr", "}");
        }
        return table("Step", "steps", rows);
    }

    Pace paceOfRole(int variable) const {
        const VariablePlan& known = plan_.of(variable);
        if (known.role == Role::Level)
            return Pace::AtEveryEdge;
        const bool changesInJumps = known.role == Role::Phase || known.isTracked() || known.generator >= 0;
        return changesInJumps ? Pace::AtEveryCycle : Pace::WithNews;
    }

    Pace paceOf(int variable) const {
        return std::max(paceOfRole(variable), paces_.contains(variable) ? paces_.at(variable) : Pace::WithNews);
    }

    void findPaces() {
        for (const Task& task : plan_.tasks)
            for (const auto& entry : task.isHot ? task.accesses.writes : Bits())
                if (plan_.of(entry.first).role == Role::Busy)
                    paces_[entry.first] = Pace::WithHotTasks;
        for (const int index : numbering_.graph.order()) {
            const Accesses& accesses = plan_.tasks[index].accesses;
            Pace pace = Pace::WithNews;
            for (const auto& entry : accesses.reads)
                pace = std::max(pace, paceOf(entry.first));
            // What runs at once is kept up to date by the schedule itself.
            const bool isKept = plan_.tasks[index].isEager || numbering_.feedsBoard[index];
            for (const auto& entry : isKept ? Bits() : accesses.writes)
                paces_[entry.first] = std::max(paces_[entry.first], pace);
        }
    }

    std::string signalTable(const std::vector<int>& shown) {
        std::vector<std::string> rows;
        for (const int signal : shown) {
            std::vector<int> parts{plan_.ownerOf(signal)};
            for (auto [element, end] = elements_.equal_range(parts[0]); element != end; ++element)
                parts.push_back(element->second);
            Pace pace = Pace::WithNews;
            for (const int part : parts)
                pace = std::max(pace, paceOf(part));
            // The loop reports a change of the pins by itself.
            pace = signal == plan_.circuit.outputPins ? Pace::WithNews : pace;
            rows.push_back(text("{", storage_.place(signal), ", ", needsOf(numbering_.graph.writersOf(parts)),
                                ", Pace(", static_cast<int>(pace), ")}"));
        }
        return table("SignalSpec", "signalSpecs", rows);
    }

    std::string startTable() {
        std::vector<std::string> rows;
        for (int task = 0; task < std::ssize(plan_.tasks); ++task)
            if (plan_.tasks[task].kind == Task::Kind::Start)
                rows.push_back(text("{step", task, ", nullptr, ", needsOf(numbering_.graph.upstream(task)), "}"));
        return table("Step", "startSteps", rows);
    }

    /// Tasks whose flags follow each other share a row.
    std::string listOf(const std::vector<int>& tasks) {
        const std::size_t first = flagSets_.size();
        int last = -1;
        for (const int task : tasks) {
            const int flag = numbering_.flagOf.at(task);
            if (last < 0 || flag < last || flag / 32 != last / 32)
                flagSets_.emplace_back(flag / 32, 0);
            flagSets_.back().second |= 1U << flag % 32;
            last = flag;
        }
        return text("{", first, ", ", flagSets_.size(), "}");
    }

    std::string logicList(const std::function<bool(int)>& isWanted) {
        // Cold logic mostly feeds hot logic, and so comes first as far as it can. That makes for long rows.
        std::vector<int> tasks;
        std::map<int, int> turns;
        for (const int task : numbering_.graph.order()) {
            const bool isHot = plan_.tasks[task].isHot;
            int& turn = turns[task] = isHot ? 1 : 0;
            for (const int source : numbering_.graph.upstream(task))
                turn = std::max(turn, turns[source] + (plan_.tasks[source].isHot != isHot ? 1 : 0));
            if (plan_.tasks[task].kind == Task::Kind::Logic && isWanted(task))
                tasks.push_back(task);
        }
        std::ranges::stable_sort(tasks, {}, [&](int task) { return turns[task]; });
        return listOf(tasks);
    }

    std::string clockTable() const {
        std::vector<std::string> rows;
        for (int index = 0; index < std::ssize(plan_.domains); ++index) {
            const Domain& domain = plan_.domains[index];
            const bool isBit = domain.clock->op == Op::Slice;
            const int variable = isBit ? (*domain.clock)[0]->variable : domain.clock->variable;
            if (storage_.has(variable, Copy::Next))
                rows.push_back(text("{", storage_.place(variable), ", ", storage_.place(variable, Copy::Next), ", ",
                                    hex(std::uint64_t{1} << (isBit ? domain.clock->value : 0)), ", ",
                                    domain.isRising ? "true, " : "false, ", numbering_.bitOfDomain[index], "}"));
        }
        return table("ClockBit", "clockBits", rows);
    }

    std::string domainTables() {
        std::map<int, std::vector<int>> tasksOf;
        for (const auto& [task, flag] : numbering_.flagOf)
            if (!isLogicOrView(plan_.tasks[task]))
                tasksOf[plan_.tasks[task].domain].push_back(task);
        for (auto& [domain, tasks] : tasksOf)
            std::ranges::sort(tasks, {}, [&](int task) { return numbering_.flagOf.at(task); });

        const std::string allLogic = logicList([&](int task) { return !plan_.tasks[task].isEager; });
        std::vector<std::string> rows(numbering_.domainBits, "{}");
        for (int domain = 0; domain < std::ssize(plan_.domains); ++domain) {
            const int bit = numbering_.bitOfDomain[domain];
            const auto isNeeded = [&](int task) {
                return !plan_.tasks[task].isEager && (numbering_.neededBy[task] >> bit & 1) != 0;
            };
            const std::string logic = bit < Numbering::domainsWithColdBit ? logicList(isNeeded) : allLogic;
            rows[bit] = text("{", logic, ", ", listOf(tasksOf[domain]), "}");
        }
        std::string code = table("DomainSpec", "domainSpecs", rows) + clockTable();
        code +=
            text("constexpr Range eagerLogic", logicList([&](int task) { return plan_.tasks[task].isEager; }), ";\n");
        code +=
            text("constexpr Range boardLogic",
                 logicList([&](int task) { return numbering_.feedsBoard[task] && !plan_.tasks[task].isEager; }), ";\n");
        code += text("constexpr Range resetTasks", listOf(tasksOf[-1]), ";\n");
        rows.clear();
        for (const auto& [word, mask] : flagSets_)
            rows.push_back(text("{", word, ", ", hex(mask), "}"));
        return code + table("FlagSet", "flagSets", rows);
    }

    std::string memoryTables() const {
        std::vector<std::string> members{"{offsetof(Logic, schedule), sizeof(Logic::schedule)}"};
        for (const Storage::Array& array : storage_.arrays())
            members.push_back(text("{offsetof(Logic, ", array.name, "), sizeof(Logic::", array.name, ")}"));
        std::vector<std::string> copies;
        std::vector<std::string> afterEdits;
        std::vector<std::string> phases;
        std::vector<std::string> contents;
        std::vector<std::string> words;
        for (int index = 0; index < std::ssize(plan_.circuit.variables); ++index) {
            const Variable& variable = plan_.variable(index);
            if (!storage_.has(index, Copy::Present))
                continue;
            const std::string place = storage_.place(index);
            if (storage_.has(index, Copy::Next))
                copies.push_back(text("{", place, ", ", storage_.place(index, Copy::Next), "}"));
            if (const int source = plan_.of(index).copyOf; source >= 0)
                afterEdits.push_back(
                    text("{", storage_.place(source), ", ", place, ", ", hex(maskOf(variable.width)), "}"));
            if (plan_.of(index).isClearedByEdits)
                afterEdits.push_back(text("{", place, ", ", place, ", 0}"));
            if (plan_.of(index).role == Role::Phase)
                phases.push_back(place);
            if (std::ranges::all_of(variable.contents, [](std::uint64_t word) { return word == 0; }))
                continue;
            contents.push_back(text("{", storage_.offset(index, Copy::Present), ", ", bytesOf(variable.width), ", {",
                                    words.size(), ", ", words.size() + variable.contents.size(), "}}"));
            std::ranges::transform(variable.contents, std::back_inserter(words), hex);
        }
        return table("abi::Region", "members", members) + table("CopySpec", "nextCopies", copies) +
               table("CopySpec", "copiesAfterEdits", afterEdits) + table("Place", "phases", phases) +
               table("Contents", "contents", contents) + table("std::uint64_t", "contentWords", words);
    }

    const Plan& plan_;
    const Storage& storage_;
    const Numbering& numbering_;
    std::map<int, int> stepOf_;
    int steps_ = 0;
    std::multimap<int, int> elements_; ///< By array.
    std::map<int, Pace> paces_;
    std::vector<std::string> needs_;
    std::vector<std::pair<int, std::uint32_t>> flagSets_;
};

} // namespace

std::string writeSizes(const Plan& plan, const Storage& storage, const Numbering& numbering) {
    std::uint32_t withCounters = 0;
    std::vector<std::string> counted;
    for (int domain = 0; domain < std::ssize(plan.domains); ++domain)
        if (const int bit = numbering.bitOfDomain[domain]; plan.domains[domain].hasCounters) {
            counted.push_back(std::to_string(bit));
            withCounters |= bit < 32 ? 1U << bit : 0;
        }
    const bool hasCircles = std::ranges::any_of(plan.tasks, &Task::isCircular);
    const bool prints = std::ranges::any_of(plan.tasks, [](const Task& task) { return task.accesses.hasEffects; });
    const Circuit& circuit = plan.circuit;
    return text("constexpr int hotWords = ", numbering.hotWords, ";\nconstexpr int awakeWords = ", numbering.words,
                ";\nconstexpr int domainBits = ", numbering.domainBits,
                ";\nconstexpr int generators = ", plan.generators.size(), ";\nconstexpr int ramps = ", numbering.ramps,
                ";\nconstexpr std::int64_t ownHz = ", circuit.oscillators.front().hz,
                ";\nconstexpr bool hasCircles = ", hasCircles, " != 0;\nconstexpr bool prints = ", prints,
                " != 0;\nconstexpr std::uint32_t domainsWithCounters = ", hex(withCounters),
                ";\nconstexpr Place nextInputs", storage.place(circuit.inputPins, Copy::Next),
                ";\nconstexpr Place outputPins", storage.place(circuit.outputPins), ";\nconstexpr Place colourPins",
                storage.place(circuit.colourPins), ";\n") +
           text("constexpr const char* neverSettles = ", quoted(circleMessage({})), ";\n") +
           table("int", "countedDomains", counted) + trackedTables(plan, storage, numbering) +
           oscillatorTable(plan, storage, numbering);
}

std::string writeTables(const Plan& plan, const Storage& storage, const Numbering& numbering,
                        const std::vector<int>& shown) {
    return TableWriter(plan, storage, numbering).write(shown);
}

} // namespace swordsim::schedule
