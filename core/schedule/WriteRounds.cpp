#include "core/schedule/Writers.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

/// This many sleeping tasks share one test.
constexpr std::size_t largestGroup = 8;

class RoundWriter {
public:
    RoundWriter(const Plan& plan, const Storage& storage, const Numbering& numbering)
        : plan_(plan), storage_(storage), numbering_(numbering) {}

    std::string write() {
        std::vector<int> ownRise;
        std::vector<int> derived;
        for (const int domain : numbering_.inlineDomains()) {
            const int oscillator = numbering_.oscillatorOf(domain);
            if (plan_.domains[domain].gate >= 0 || (oscillator == 0 && plan_.domains[domain].isRising))
                ownRise.push_back(domain);
            else if (oscillator < 0)
                derived.push_back(domain);
        }
        writeRound("runOwnRise", ownRise);
        writeRound("runDerived", derived);
        const std::vector<int> all = numbering_.inlineDomains();
        writeRound("runInline", all.size() > ownRise.size() + derived.size() ? all : std::vector<int>());

        writeLogic("runEagerLogic", "hasColdLogic", [&](int task) { return plan_.tasks[task].isEager; });
        writeLogic("runBoardLogic", "hasColdLogic",
                   [&](int task) { return !plan_.tasks[task].isEager && numbering_.feedsBoard[task]; });
        writeOpenGates();
        writeAwakeDomains();
        return std::move(out_).str();
    }

private:
    std::uint32_t bitOf(int domain) const { return 1U << numbering_.bitOfDomain[domain]; }
    int wordOf(int task) const { return numbering_.flagOf.at(task) / 32; }
    std::uint32_t maskOfFlag(int task) const { return 1U << numbering_.flagOf.at(task) % 32; }

    /// For each word of flags, the bits of these tasks.
    std::map<int, std::uint32_t> masksOf(const std::vector<int>& tasks) const {
        std::map<int, std::uint32_t> masks;
        for (const int task : tasks)
            masks[wordOf(task)] |= maskOfFlag(task);
        return masks;
    }

    std::string clearing(int task) const {
        return text("s.awake[", wordOf(task), "] &= ~", hex(maskOfFlag(task)), ";\n");
    }

    /// Writes the code of each task behind a test of its bit in `flags`, which is an array like State::awake.
    void writeTests(const std::vector<int>& tasks, const std::string& flags,
                    const std::function<std::string(int)>& codeOf) {
        const auto mostlySleeps = [&](std::size_t i) { return !runsAtEveryPixel(plan_, plan_.tasks[tasks[i]]); };
        const auto canShareTest = [&](std::size_t first, std::size_t i) {
            return i - first < largestGroup && mostlySleeps(first) && mostlySleeps(i) &&
                   wordOf(tasks[i]) == wordOf(tasks[first]);
        };
        for (std::size_t first = 0, end = 0; first < tasks.size(); first = end) {
            std::uint32_t mask = maskOfFlag(tasks[first]);
            for (end = first + 1; end < tasks.size() && canShareTest(first, end); ++end)
                mask |= maskOfFlag(tasks[end]);
            const std::string test = text("if ((", flags, "[", wordOf(tasks[first]), "] & ");
            out_ << test << hex(mask) << ") != 0) {\n";
            for (std::size_t i = first; i < end; ++i)
                out_ << test << hex(maskOfFlag(tasks[i])) << ") != 0) {\n" << codeOf(tasks[i]) << "}\n";
            out_ << "}\n";
        }
    }

    /// No task of an edge wakes a later one of that edge, so all their flags are read and cleared at the start.
    void writeEdge(const std::vector<int>& tasks, const std::vector<int>& committedLater) {
        std::vector<int> withoutEnable = tasks;
        std::erase_if(withoutEnable, [&](int task) { return plan_.tasks[task].enable != nullptr; });
        out_ << "Word due[hotWords];\n";
        for (const auto& [word, mask] : masksOf(tasks))
            out_ << "due[" << word << "] = s.awake[" << word << "];\n";
        for (const auto& [word, mask] : masksOf(withoutEnable))
            out_ << "s.awake[" << word << "] &= ~" << hex(mask) << ";\n";
        writeTests(tasks, "due", [&](int task) {
            std::string code = text("if (run", task, "(m)) ");
            if (std::ranges::count(committedLater, task) > 0)
                code += text("uncommitted[", wordOf(task), "] |= ", hex(maskOfFlag(task)), ";\n");
            else
                code += text("commit", task, "(m);\n");
            return plan_.tasks[task].enable ? text("if (m.e", task, "() != 0) {\n", clearing(task), code, "}\n") : code;
        });
    }

    bool wakesCold(int task) const {
        const auto isTracked = [&](const auto& entry) { return plan_.of(entry.first).isTracked(); };
        const Bits& writes = plan_.tasks[task].accesses.writes;
        return std::ranges::any_of(writes, isTracked) ||
               std::ranges::any_of(numbering_.wokenBy(writes, task),
                                   [&](int other) { return controlOf(other, plan_, numbering_) != "0"; });
    }

    /// A function that runs hot logic. It stops as soon as cold logic is awake, which may have to come in between.
    void writeLogic(const std::string& name, const std::string& coldBits, const std::function<bool(int)>& isWanted) {
        std::vector<int> tasks;
        std::ranges::copy_if(numbering_.graph.order(), std::back_inserter(tasks), [&](int task) {
            return plan_.tasks[task].isHot && plan_.tasks[task].kind == Task::Kind::Logic && isWanted(task);
        });
        const std::string stop = "if (isSet(s.control, " + coldBits + ")) return;\n";
        out_ << "inline void " << name << "(Logic& m) {\nState& s = stateOf(m);\n" << stop;
        writeTests(tasks, "s.awake", [&](int task) {
            return text(clearing(task), "if (run", task, "(m)) commit", task, "(m);\n", wakesCold(task) ? stop : "");
        });
        out_ << "}\n";
    }

    void writeOpenGates() {
        out_ << "inline std::uint32_t openGates([[maybe_unused]] Logic& m) {\nreturn 0";
        for (int domain = 0; domain < std::ssize(plan_.domains); ++domain)
            if (const int gate = plan_.domains[domain].gate; gate >= 0)
                out_ << " | (" << storage_.member(gate, Storage::Copy::Present) << " != 0 ? " << hex(bitOf(domain))
                     << " : 0)";
        out_ << ";\n}\n";
    }

    /// A function that runs the tasks of several domains, which may fire together.
    void writeRound(const char* name, const std::vector<int>& domains) {
        std::uint32_t all = 0;
        for (const int domain : domains) {
            all |= bitOf(domain);
            // What the board needs is up to date between any two edges, but not between the rounds of one.
            const bool startsEdge = numbering_.oscillatorOf(domain) >= 0 || plan_.domains[domain].gate >= 0;
            writeLogic(text(name, "Logic", domain), hex(bitOf(domain)), [&](int task) {
                const bool isDone = plan_.tasks[task].isEager || (startsEdge && numbering_.feedsBoard[task]);
                return !isDone && (numbering_.neededBy[task] & bitOf(domain)) != 0;
            });
        }
        out_ << "constexpr std::uint32_t " << name << "Domains = " << hex(all) << ";\n"
             << "inline void " << name << "(Logic& m, std::uint32_t fired) {\nState& s = stateOf(m);\n";
        for (const int domain : domains)
            out_ << "if ((fired & " << hex(bitOf(domain)) << ") != 0) " << name << "Logic" << domain << "(m);\n";
        out_ << "Commits commits;\nconst std::uint32_t cold = s.control & fired;\n"
             << "if (VL_UNLIKELY(cold != 0)) runColdTasks<" << hex(all) << ">(m, fired, commits);\n";

        const std::vector<int> order = numbering_.hotOrder(domains);
        std::vector<int> committedLater;
        for (auto task = order.begin(); task != order.end(); ++task) {
            const auto needsOldValues = [&](int later) {
                return readsOutputOf(plan_.tasks[later], plan_.tasks[*task]);
            };
            if (std::any_of(task + 1, order.end(), needsOldValues))
                committedLater.push_back(*task);
        }
        out_ << "Word uncommitted[hotWords] = {};\n";
        for (const int domain : domains) {
            std::vector<int> tasks;
            std::ranges::copy_if(order, std::back_inserter(tasks),
                                 [&](int task) { return plan_.tasks[task].domain == domain; });
            out_ << "if ((fired & " << hex(bitOf(domain)) << ") != 0) {\n";
            writeEdge(tasks, committedLater);
            out_ << "}\n";
        }
        writeTests(committedLater, "uncommitted", [](int task) { return text("commit", task, "(m);\n"); });
        std::string alarms;
        for (const int domain : domains)
            if (plan_.domains[domain].hasCounters) {
                const std::string ifFired = text("if ((fired & ", hex(bitOf(domain)), ") != 0) ");
                out_ << ifFired << "++s.domains[" << numbering_.bitOfDomain[domain] << "].edges;\n";
                alarms += text(ifFired, "checkAlarms(m, ", numbering_.bitOfDomain[domain], ");\n");
            }
        out_ << "if (VL_UNLIKELY(cold != 0)) commitAll(m, commits);\n" << alarms << "}\n";
    }

    void writeAwakeDomains() {
        out_ << "inline std::uint32_t awakeDomains(const State& s) {\nstd::uint32_t domains = s.control;\n";
        for (const int domain : numbering_.inlineDomains()) {
            const int oscillator = numbering_.oscillatorOf(domain);
            if (oscillator < 0 || (oscillator == 0 && plan_.domains[domain].isRising))
                continue;
            std::vector<int> tasks;
            for (const auto& [task, flag] : numbering_.flagOf)
                if (plan_.tasks[task].isHot && (numbering_.neededBy[task] & bitOf(domain)) != 0)
                    tasks.push_back(task);
            for (const auto& [word, mask] : masksOf(tasks))
                out_ << "if ((s.awake[" << word << "] & " << hex(mask) << ") != 0) domains |= " << hex(bitOf(domain))
                     << ";\n";
        }
        out_ << "return domains;\n}\n";
    }

    const Plan& plan_;
    const Storage& storage_;
    const Numbering& numbering_;
    std::ostringstream out_;
};

} // namespace

std::string writeRounds(const Plan& plan, const Storage& storage, const Numbering& numbering) {
    return RoundWriter(plan, storage, numbering).write();
}

} // namespace swordsim::schedule
