// A register that takes a new word from a ROM at every pixel never sleeps, though its picture may not be shown. So the
// few inputs of such a register are stored in its place, and its word is worked out by whoever chooses it.

#include "core/schedule/LogicGraph.h"
#include "core/schedule/Normalize.h"
#include "core/schedule/Steps.h"
#include "core/schedule/Streams.h"

#include <algorithm>

namespace swordsim::schedule {
namespace {

constexpr int largestLookup = 150;
constexpr int largestChain = 600;

class LookupDelayer {
public:
    explicit LookupDelayer(Plan& plan) : plan_(plan), guesses_(plan), oftenRuns_(tasksThatOftenRun(plan)) {}

    void run() {
        findStreams();
        while (dropThoseAlwaysRead()) {
        }
        for (const auto& entry : lookups_)
            replacementOf(entry.first);
        for (Task& task : plan_.tasks)
            if (task.kind != Task::Kind::Start)
                rewrite(task);
        std::ranges::move(added_, std::back_inserter(plan_.tasks));
        plan_.dropEmptyTasks();
    }

private:
    struct Lookup {
        ExprPtr value;
        int size = 0; ///< With those of the lookups that it reads.
        bool followsBeam = false;
    };

    bool isSource(int variable) const { return sources_.contains(variable); }

    Streams streamsOf(std::function<bool(int)> isStream) {
        return {plan_, guesses_, std::move(isStream), [this](int it) { return isSource(it) && sources_.at(it); }};
    }

    /// What the variable is given, if it depends on nothing but what is read on the same edge. Else null.
    ExprPtr lookupOf(int variable) const {
        const Task* task = guesses_.onlyWriter(variable);
        if (!task || !oftenRuns_[task - plan_.tasks.data()] || task->isEager || task->enable ||
            pinned_.contains(variable) || guesses_.hasSecondEdge(variable))
            return nullptr;
        const auto isUnfit = [&](const auto& entry) {
            const bool isRam = plan_.variable(entry.first).isArray() && !guesses_.writers(entry.first).empty();
            return isRam || entry.first == variable || plan_.of(entry.first).period > 0;
        };
        if (plan_.of(variable).role != Role::Slow || task->accesses.writes.size() != 1 ||
            std::ranges::any_of(task->accesses.reads, isUnfit))
            return nullptr;
        ExprPtr value = resultOf(task->body, plan_.circuit.whole(variable), nullptr);
        const auto seesOwnWrites = [](const Expr& it) { return it.seesOwnWrites; };
        return value && value->size <= largestLookup && !anyNode(value, seesOwnWrites) ? value : nullptr;
    }

    void findStreams() {
        Bits pinned;
        for (const Domain& domain : plan_.domains)
            addReads(pinned, plan_.clockOf(domain), plan_.circuit);
        for (const Task& task : plan_.tasks) {
            if (task.kind == Task::Kind::Start || task.kind == Task::Kind::Reset)
                pinned.insert(task.accesses.reads.begin(), task.accesses.reads.end());
            if (task.enable)
                addReads(pinned, task.enable, plan_.circuit);
        }
        for (const auto& entry : pinned)
            pinned_.insert(entry.first);
        for (const int variable : plan_.variablesOfBoard())
            pinned_.insert(variable);

        std::deque<int> waiting;
        for (int variable = 0; variable < std::ssize(plan_.circuit.variables); ++variable) {
            const Role role = plan_.of(variable).role;
            if (role == Role::Ramp || (role == Role::Slow && guesses_.runsByItself(variable))) {
                sources_[variable] = role == Role::Ramp || guesses_.isCounter(variable);
                waiting.push_back(variable);
            }
        }
        for (; !waiting.empty(); waiting.pop_front())
            for (const int reader : guesses_.readers(waiting.front()))
                for (const auto& entry : plan_.tasks[reader].accesses.writes)
                    if (!lookups_.contains(entry.first) && !isSource(entry.first) && addIfStreaming(entry.first))
                        waiting.push_back(entry.first);
    }

    /// Many designs give the beam as `visible ? x - 144 : 0`, which moves along nearly all of the line.
    ExprPtr withoutBlanking(const ExprPtr& value) const {
        Motions beam([&](int it) { return plan_.of(it).role == Role::Ramp; });
        return replaced(value, [&](const ExprPtr& node) -> ExprPtr {
            if (node->op != Op::Choose || node->width < narrowestOfLine)
                return nullptr;
            const std::size_t visible = isLiteral((*node)[1]) ? 2 : 1;
            const bool isBeam = isLiteral((*node)[3 - visible]) && beam.of((*node)[visible]).slope != 0;
            return isBeam ? (*node)[visible] : nullptr;
        });
    }

    bool addIfStreaming(int variable) {
        Lookup lookup{lookupOf(variable)};
        const auto isStream = [&](int it) { return isSource(it) || lookups_.contains(it); };
        if (!lookup.value || !streamsOf(isStream).flowsInto(withoutBlanking(lookup.value)))
            return false;
        forEachNode(lookup.value, [&](const Expr& node) {
            const auto earlier = lookups_.find(node.variable);
            const bool isLookup = earlier != lookups_.end();
            lookup.size += isLookup ? earlier->second.size + 4 : 1;
            lookup.followsBeam |= isLookup ? earlier->second.followsBeam
                                           : node.variable >= 0 && plan_.of(node.variable).role == Role::Ramp;
        });
        if (lookup.size > largestChain)
            return false;
        lookups_[variable] = lookup;
        return true;
    }

    /// Registers take a wire of random numbers only now and then, whatever their conditions look like.
    bool isDie(int variable) const {
        const auto isClocked = [&](int task) {
            return !oftenRuns_[task] || plan_.tasks[task].kind == Task::Kind::Clocked;
        };
        return !lookups_.at(variable).followsBeam && guesses_.onlyWriter(variable)->kind == Task::Kind::Logic &&
               std::ranges::all_of(guesses_.readers(variable), isClocked);
    }

    bool isAlwaysRead(int variable) {
        return std::ranges::any_of(guesses_.readers(variable), [&](int index) {
            const Task& reader = plan_.tasks[index];
            const bool isLookup =
                reader.accesses.writes.size() == 1 && lookups_.contains(reader.accesses.writes.begin()->first);
            return oftenRuns_[index] && !isLookup &&
                   streamsOf([&](int it) { return it == variable; }).flowsInto(reader.body);
        });
    }

    /// Nothing is gained where the word is needed at every clock anyway. False if none was dropped.
    bool dropThoseAlwaysRead() {
        const auto isUseless = [&](const auto& entry) { return !isDie(entry.first) && isAlwaysRead(entry.first); };
        return std::erase_if(lookups_, isUseless) > 0;
    }

    ExprPtr substituted(const ExprPtr& node) {
        return node->op == Op::Read && !node->seesOwnWrites && lookups_.contains(node->variable)
                   ? replacementOf(node->variable)
                   : nullptr;
    }

    ExprPtr replacementOf(int variable) {
        // Lookups that read each other in a circle meet here, and the variable is then read as it is.
        if (!replacements_.emplace(variable, nullptr).second)
            return replacements_[variable];
        const Task& task = *guesses_.onlyWriter(variable);
        ExprPtr value = replaced(lookups_[variable].value, [this](const ExprPtr& node) { return substituted(node); });
        if (task.kind == Task::Kind::Clocked) {
            // After power-on, an edit or a reset, it has the value that it was given until the next edge.
            const int given = addRegister(task, plan_.variable(variable).width);
            const bool hasReset = guesses_.writers(variable).size() > 1;
            const int isClocked = hasReset ? addClockedFlag(task) : sharedClockedFlag(task);
            plan_.of(given).copyOf = variable;
            stored_[variable] = {given, isClocked};
            value = choose(plan_.circuit.read(isClocked), delayed(value, task), plan_.circuit.read(given));
        }
        return replacements_[variable] = value;
    }

    int addRegister(const Task& like, int width) {
        const int variable = plan_.addVariable(like.where, Variable::Kind::Local, width);
        plan_.of(variable).isRegister = true;
        return variable;
    }

    void addClocked(const Task& like, Statements body) {
        Task& task = added_.emplace_back(Task{Task::Kind::Clocked, like.where, like.block, {}, like.domain});
        plan_.setBody(task, std::move(body));
    }

    int addClockedFlag(const Task& like) {
        const int flag = addRegister(like, 1);
        plan_.of(flag).isClearedByEdits = true;
        Statements body;
        appendChoice(
            body, like.where,
            {{inverse(plan_.circuit.read(flag)), {assignment(like.where, plan_.circuit.whole(flag), constant(1, 1))}}});
        addClocked(like, std::move(body));
        return flag;
    }

    int sharedClockedFlag(const Task& like) {
        if (!clockedFlags_.contains(like.domain))
            clockedFlags_[like.domain] = addClockedFlag(like);
        return clockedFlags_[like.domain];
    }

    /// The value that the expression had before the last edge.
    ExprPtr delayed(const ExprPtr& value, const Task& task) {
        return replaced(value, [&](const ExprPtr& node) -> ExprPtr {
            const bool moves = anyNode(node, [&](const Expr& it) { return isSource(it.variable); });
            if (isLiteral(node) || (moves && node->op != Op::Read))
                return nullptr;
            for (auto [entry, end] = copies_.equal_range({task.domain, node->hash}); entry != end; ++entry)
                if (same(entry->second.first, node))
                    return entry->second.second;
            const int copy = addRegister(task, node->width);
            if (moves)
                sources_[copy] = sources_[node->variable];
            addClocked(task, {assignment(task.where, plan_.circuit.whole(copy), node)});
            return copies_.emplace(std::pair(task.domain, node->hash), std::pair(node, plan_.circuit.read(copy)))
                ->second.second;
        });
    }

    void rewrite(Task& task) {
        const int written = task.accesses.writes.empty() ? -1 : task.accesses.writes.begin()->first;
        if (task.kind != Task::Kind::Reset && replacements_.contains(written)) {
            task.kind = Task::Kind::Logic;
            task.domain = -1;
            return plan_.setBody(task, {assignment(task.where, plan_.circuit.whole(written), replacements_[written])});
        }
        const auto isLookup = [&](const auto& entry) { return lookups_.contains(entry.first); };
        if (task.kind == Task::Kind::Reset && std::ranges::any_of(task.accesses.writes, isLookup))
            plan_.setBody(task, withResetsOfStored(std::move(task.body)));
        else if (task.kind != Task::Kind::View && std::ranges::any_of(task.accesses.reads, isLookup))
            plan_.setBody(task,
                          replaced(std::move(task.body), [this](const ExprPtr& node) { return substituted(node); }));
    }

    Statements withResetsOfStored(Statements statements) {
        Statements result;
        for (Statement& statement : statements) {
            for (Branch& branch : statement.branches)
                branch.body = withResetsOfStored(std::move(branch.body));
            if (const auto found = stored_.find(statement.target.variable); found != stored_.end()) {
                statement.target.variable = found->second.first;
                result.push_back(
                    assignment(statement.where, plan_.circuit.whole(found->second.second), constant(1, 0)));
            }
            result.push_back(std::move(statement));
        }
        return result;
    }

    Plan& plan_;
    Guesses guesses_;
    std::vector<bool> oftenRuns_;
    std::set<int> pinned_;        ///< What must stay as it is.
    std::map<int, bool> sources_; ///< What changes at every clock, and whether it does so by counting.
    std::map<int, Lookup> lookups_;
    std::map<int, ExprPtr> replacements_;
    std::map<int, std::pair<int, int>> stored_; ///< For each register, its given value and its flag.
    std::map<int, int> clockedFlags_;           ///< By domain.
    std::multimap<std::pair<int, std::uint64_t>, std::pair<ExprPtr, ExprPtr>> copies_;
    std::vector<Task> added_;
};

} // namespace

void delayLookups(Plan& plan) {
    LookupDelayer(plan).run();
}

} // namespace swordsim::schedule
