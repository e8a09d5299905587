#include "core/schedule/Guesses.h"
#include "core/schedule/LogicGraph.h"
#include "core/schedule/Rooms.h"
#include "core/schedule/Steps.h"

#include <algorithm>
#include <utility>

namespace swordsim::schedule {
namespace {

constexpr int mostRamps = 30;
/// A counter that starts again sooner than this is better stepped than woken.
constexpr std::uint64_t shortestWorthSleeping = 4096;
/// A counter of no more bits would wake too often.
constexpr int widestShort = 5;
constexpr std::uint64_t shortestLine = 64;
constexpr std::uint64_t longestLine = 9000;

class CounterFinder {
public:
    CounterFinder(Plan& plan, int syncBit)
        : plan_(plan), guesses_(plan), oftenRuns_(tasksThatOftenRun(plan)),
          variables_(static_cast<int>(plan.circuit.variables.size())) {
        for (int variable = 0; variable < variables_; ++variable)
            ramps_ += plan.of(variable).role == Role::Ramp ? 1 : 0;
        addFanIn(readsOfOutput(plan, syncBit));
    }

    void findRamps() {
        findBeam(fastCounters());
        for (int before = -1; before != ramps_;) {
            before = ramps_;
            for (int variable = 0; variable < variables_; ++variable)
                if (plan_.of(variable).role == Role::Slow && followsRamp(variable))
                    addRamp(variable);
        }
    }

    void findSleepers() {
        for (const int variable : fastCounters())
            if (canSleep(variable))
                letSleep(variable, -1);
    }

private:
    void addFanIn(const Bits& start) {
        std::vector<int> waiting;
        for (const auto& entry : start)
            waiting.push_back(entry.first);
        while (!waiting.empty()) {
            const int variable = waiting.back();
            waiting.pop_back();
            if (!behindSync_.insert(variable).second || guesses_.isCounter(variable))
                continue;
            for (const int writer : guesses_.writers(variable))
                for (const auto& entry : plan_.tasks[writer].accesses.reads)
                    waiting.push_back(entry.first);
        }
    }

    bool isFastCounter(int variable) {
        if (plan_.of(variable).role != Role::Slow || !guesses_.isCounter(variable))
            return false;
        const Task& task = *guesses_.onlyWriter(variable);
        const auto oftenSteps = [&](const Guesses::Write& it) { return !it.isRare && stepsFrom(it.value, variable); };
        return plan_.domains[task.domain].period > 0 && std::ranges::any_of(guesses_.writesOf(variable), oftenSteps);
    }

    std::vector<int> fastCounters() {
        std::vector<int> fast;
        for (int variable = 0; variable < variables_; ++variable)
            if (isFastCounter(variable))
                fast.push_back(variable);
        return fast;
    }

    bool countsDown(int variable) {
        const auto goesDown = [&](const Guesses::Write& write) {
            const Expr& value = *write.value;
            const bool addsMuch =
                value.op == Op::Add && value[1]->isConstant() && value[1]->value > maskOf(value.width - 1);
            return !write.isRare && stepsFrom(write.value, variable) && (value.op == Op::Subtract || addsMuch);
        };
        const auto goesUp = [&](const Guesses::Write& write) {
            return !write.isRare && stepsFrom(write.value, variable) && !goesDown(write);
        };
        return std::ranges::none_of(guesses_.writesOf(variable), goesUp);
    }

    void addRamp(int variable) {
        if (ramps_ == mostRamps || plan_.variable(variable).width > 32)
            return;
        plan_.of(variable).role = Role::Ramp;
        ++ramps_;
    }

    /// The beam is the counter behind the line's sync, and any other that counts to the same number.
    void findBeam(const std::vector<int>& fast) {
        std::set<std::uint64_t> lines;
        for (const int variable : fast) {
            const std::uint64_t limit = guesses_.limitOf(variable);
            if (behindSync_.contains(variable) && limit >= shortestLine && limit <= longestLine)
                lines.insert({limit - 1, limit, limit + 1});
        }
        for (const int variable : fast) {
            const Task& task = *guesses_.onlyWriter(variable);
            const auto isPhase = [&](const auto& entry) { return plan_.of(entry.first).role == Role::Phase; };
            const auto steps = [&](const Statement& it) { return it.value && stepsFrom(it.value, variable); };
            const bool stepsOnTicks = (task.enable && guesses_.usuallyRuns(task.body, steps)) ||
                                      std::ranges::any_of(task.accesses.reads, isPhase);
            if (!countsDown(variable) && (lines.contains(guesses_.limitOf(variable)) || stepsOnTicks))
                addRamp(variable);
        }
        // Some designs count the visible pixels apart from the line.
        for (const int variable : fast)
            if (plan_.of(variable).role == Role::Slow && !countsDown(variable) && dependsOnRamp(variable, 2) &&
                usesOf(variable).comparisons >= 2)
                addRamp(variable);
    }

    bool dependsOnRamp(int variable, int depth) const {
        const Task* task = guesses_.onlyWriter(variable);
        return task && std::ranges::any_of(task->accesses.reads, [&](const auto& entry) {
                   const bool isFlag = plan_.variable(entry.first).width == 1;
                   return plan_.of(entry.first).role == Role::Ramp ||
                          (depth > 0 && isFlag && dependsOnRamp(entry.first, depth - 1));
               });
    }

    bool followsRamp(int variable) {
        const Task* task = guesses_.onlyWriter(variable);
        const std::vector<int> ofBoard = plan_.variablesOfBoard();
        if (!task || !oftenRuns_[task - plan_.tasks.data()] || plan_.variable(variable).width < 4 ||
            std::ranges::count(ofBoard, variable) > 0)
            return false;
        const auto isRamp = [&](const auto& entry) { return plan_.of(entry.first).role == Role::Ramp; };
        if (std::ranges::none_of(task->accesses.reads, isRamp))
            return false;
        Motions motions([&](int it) { return plan_.of(it).role == Role::Ramp; });
        const auto follows = [&](const Guesses::Write& it) {
            return it.isWhole && !it.isRare && motions.of(it.value).slope == 1;
        };
        if (std::ranges::none_of(guesses_.writesOf(variable), follows))
            return false;
        // One that follows only inside a sprite is better left to sleep outside it.
        const auto always = [&](const Statement& it) {
            return it.target.variable == variable && motions.of(it.value).slope == 1;
        };
        const bool spansLine = plan_.variable(variable).width >= narrowestOfLine;
        return guesses_.usuallyRuns(task->body, always) || (spansLine && usesOf(variable).comparisons >= 2);
    }

    struct Uses {
        int comparisons = 0;
        int comparisonsByOthers = 0;
        bool isUsuallyData = false;
        bool isDataForPicture = false;
    };

    Uses usesOf(int variable) {
        Uses uses;
        const Role before = std::exchange(plan_.of(variable).role, Role::Counter);
        const std::function<bool(int)> moves = [&](int it) {
            return it == variable || plan_.of(it).role == Role::Ramp;
        };
        for (const int index : guesses_.readers(variable)) {
            if (!oftenRuns_[index] || followerIn(plan_.tasks[index], variable) >= 0)
                continue;
            const WithRooms lowered = withRooms(plan_.tasks[index].body, plan_, moves);
            const auto horizon = std::ranges::find(lowered.horizons, variable, &Horizon::variable);
            if (horizon == lowered.horizons.end())
                continue;
            const auto isData = [&](const Statement& it) { return usesAsData(it, horizon->room); };
            forEachStatement(lowered.body, [&](const Statement& it) {
                const int count = it.target.variable == horizon->room && !it.value->isConstant() ? 1 : 0;
                uses.comparisons += count;
                uses.comparisonsByOthers += plan_.tasks[index].accesses.writes.contains(variable) ? 0 : count;
            });
            uses.isUsuallyData |= guesses_.usuallyRuns(lowered.body, isData);
            // The beam is compared with it, or it is an address in a picture.
            const Task& task = plan_.tasks[index];
            const bool looksUp = std::ranges::any_of(
                task.accesses.reads, [&](const auto& it) { return plan_.variable(it.first).count > 64; });
            const bool draws = lowered.horizons.size() > 1 || looksUp;
            uses.isDataForPicture |= draws && anyStatement(lowered.body, isData) && !onlyRarely(lowered.body, isData);
        }
        plan_.of(variable).role = before;
        return uses;
    }

    bool onlyRarely(const Statements& body, const std::function<bool(const Statement&)>& isWanted) {
        return std::ranges::all_of(body, [&](const Statement& statement) {
            return !isWanted(statement) && std::ranges::all_of(statement.branches, [&](const Branch& branch) {
                return (branch.condition && guesses_.isRare(branch.condition)) || onlyRarely(branch.body, isWanted);
            });
        });
    }

    /// The register that this task makes a copy of a counter, a clock later and with an offset. Else -1.
    int followerIn(const Task& task, int counter) {
        const int variable = task.accesses.writes.size() == 1 ? task.accesses.writes.begin()->first : counter;
        if (variable == counter || task.kind != Task::Kind::Clocked || guesses_.onlyWriter(variable) != &task)
            return -1;
        Motions motions([&](int it) { return it == counter; });
        const auto follows = [&](const Statement& it) { return it.value && motions.of(it.value).slope == 1; };
        const bool isBeside =
            task.domain == guesses_.onlyWriter(counter)->domain && plan_.of(variable).role == Role::Slow;
        const bool isCopy = !task.accesses.reads.contains(variable) &&
                            std::ranges::all_of(guesses_.writesOf(variable), &Guesses::Write::isWhole);
        return isBeside && isCopy && guesses_.usuallyRuns(task.body, follows) ? variable : -1;
    }

    std::vector<int> followersOf(int counter) {
        std::vector<int> followers;
        for (const int reader : guesses_.readers(counter))
            if (const int follower = followerIn(plan_.tasks[reader], counter); follower >= 0)
                followers.push_back(follower);
        return followers;
    }

    bool canSleep(int variable, int depth = 0) {
        const Task& task = *guesses_.onlyWriter(variable);
        const auto isQuick = [&](const auto& entry) {
            return plan_.of(entry.first).role == Role::Phase || plan_.of(entry.first).role == Role::Ramp;
        };
        const auto loops = [](const Statement& it) { return it.kind == Statement::Kind::Loop; };
        if (task.enable || task.accesses.hasEffects || std::ranges::any_of(task.accesses.reads, isQuick) ||
            anyStatement(task.body, loops))
            return false;
        if (task.accesses.writes.size() != 1 || depth > 4 || guesses_.hasSecondEdge(variable))
            return false;
        const Uses uses = usesOf(variable);
        const std::uint64_t limit = guesses_.limitOf(variable);
        const bool isDie = limit > 0 && limit < shortestWorthSleeping && uses.comparisonsByOthers == 0 &&
                           guesses_.runsByItself(variable);
        const bool isShort = plan_.variable(variable).width <= widestShort;
        return !isShort && !uses.isUsuallyData && !uses.isDataForPicture && !isDie &&
               std::ranges::all_of(followersOf(variable), [&](int follower) { return canSleep(follower, depth + 1); });
    }

    void letSleep(int variable, int source) {
        const std::vector<int> followers = followersOf(variable);
        VariablePlan& counter = plan_.of(variable);
        counter.countsDown = source < 0 ? countsDown(variable) : plan_.of(source).countsDown;
        counter.role = Role::Counter;
        counter.domain = guesses_.onlyWriter(variable)->domain;
        counter.source = source;
        plan_.domains[counter.domain].hasCounters = true;
        for (const int follower : followers)
            letSleep(follower, variable);
    }

    Plan& plan_;
    Guesses guesses_;
    std::vector<bool> oftenRuns_;
    int variables_;
    std::set<int> behindSync_;
    int ramps_ = 0;
};

} // namespace

void findRamps(Plan& plan, int syncBit) {
    CounterFinder(plan, syncBit).findRamps();
}

void findCounters(Plan& plan) {
    CounterFinder(plan, -1).findSleepers();
}

} // namespace swordsim::schedule
