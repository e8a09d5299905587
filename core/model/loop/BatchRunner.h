#pragma once

// Runs cycles in one of three ways: in line while only hot tasks of the own clock are awake, by a jump while nothing
// is, and else edge by edge.

#include "Jump.h"
#include "Wires.h"

namespace swordsim {
namespace {

constexpr Word ownRise = bitOf(own.domains[1]);
constexpr Word ownFall = bitOf(own.domains[0]);

/// The signals that must be right on every edge.
struct Watched {
    WireSteps wires;
    std::vector<int> counters;
    std::vector<Place> quickSignals;
    Pace pace = Pace::WithNews;

    void update(Logic& m) const {
        for (const int counter : counters)
            updateCounter(m, counter);
        for (const Place& place : quickSignals)
            updateGenerators(m, place);
        wires.run(m);
    }
};

class BatchRunner {
public:
    BatchRunner(Logic& logic, const Watched& watched, const std::string& printed)
        : m_(logic), s_(stateOf(logic)), watched_(watched), printed_(printed) {}

    void run(abi::Batch& batch) {
        batch_ = &batch;
        batch.changeCount = 0;
        cycle_ = batch.firstCycle;
        end_ = cycle_ + batch.cycles;
        pins_ = load(m_, outputPins);
        movingRamps_ = 0;
        s_.isProbing = 0;
        s_.control |= hasNews;
        s_.newsIfWatched = batch.watches.empty() ? 0 : hasNews;
        if (batch.part == abi::Batch::Part::FirstHalf)
            return runEdgesBefore(own.high, Stage::BeforeRise);
        if (batch.part == abi::Batch::Part::SecondHalf)
            runEdgeByEdge(Stage::AfterRise);
        others_ = nextOtherWork(m_);
        // A watched counter or wire may change on edges that would else only be counted.
        constexpr bool countsEdges = otherDomains != 0 || (ownFall & domainsWithCounters) != 0;
        const bool takesEveryEdge = watched_.pace >= (countsEdges ? Pace::AtEveryCycle : Pace::AtEveryEdge);
        while (cycle_ < end_) {
            const Word awake = awakeDomains(s_);
            if (takesEveryEdge || cycle_ >= others_.cycle ||
                (awake & (others_.sleeping | readsLevel | startsOrStops)) != 0)
                runEdgeByEdge(Stage::BeforeRise);
            else if (!s_.oscillators[0].isRunning)
                passIdle(std::min(end_, others_.cycle) - cycle_);
            else if (runInLine(std::min(end_, others_.cycle), period_) == Outcome::Quiet)
                tryToJump();
        }
        countOtherEdges(m_, cycle_, 0);
        s_.moment = Moment::AllCounted;
        s_.cycle = cycle_;
        batch.cycles = static_cast<std::uint32_t>(cycle_ - batch.firstCycle);
    }

private:
    enum class Stage { BeforeRise, DuringRise, AfterRise };
    enum class Outcome { Busy, Quiet };

    static constexpr int longestPeriod = 48;
    /// This many quiet cycles must come before a jump is tried.
    static constexpr int shortestQuiet = 4;

    void passIdle(std::int64_t cycles) {
        if (batch_->colours)
            std::fill_n(batch_->colours + (cycle_ - batch_->firstCycle), cycles, load(m_, colourPins));
        cycle_ += cycles;
    }

    bool isQuiet() const { return (s_.awake[0] & hasChanged) == 0 && (s_.rampsUsedAsData & movingRamps_) == 0; }

    /// Runs up to `stop`. It ends early after a quiet stretch, unless it probes, and after anything that was not hot.
    [[gnu::noinline, gnu::flatten]] Outcome runInLine(std::int64_t stop, int period) {
        Logic& m = m_;
        State& s = stateOf(m);
        std::uint16_t spare = 0;
        const std::ptrdiff_t colourStep = batch_->colours ? 1 : 0;
        std::uint16_t* colour = batch_->colours ? batch_->colours + (cycle_ - batch_->firstCycle) : &spare;
        const Word interrupts = hasNews | readsLevel | startsOrStops | ownFall | others_.sleeping;
        const std::int64_t stretch = s.isProbing != 0 ? stop - cycle_ : std::max(period, shortestQuiet) * patience_;
        for (std::int64_t cycle = cycle_; cycle < stop;) {
            if (s.isProbing == 0) {
                s.awake[0] &= ~hasChanged;
                s.rampsUsedAsData = 0;
            }
            for (const std::int64_t last = std::min(stop, cycle + stretch); cycle < last; ++cycle) {
                const Word fired = ownRise | openGates(m);
                if (isSet(fired, ~runOwnRiseDomains))
                    return leaveLine(cycle, Stage::BeforeRise);
                setLevel(m, own, true);
                if (oscillators > 1 || prints)
                    s.cycle = cycle;
                if (oscillators > 1)
                    s.moment = Moment::BeforeRise;
                runOwnRise(m, fired);
                if (oscillators > 1)
                    s.moment = Moment::AfterRise;
                if (!settleInline(m))
                    return leaveLine(cycle, Stage::DuringRise);
                *colour = load(m, colourPins);
                colour += colourStep;
                if (isSet(awakeDomains(s),
                          otherDomains != 0 ? interrupts : hasNews | readsLevel | startsOrStops | ownFall)) {
                    cycle_ = cycle;
                    report(0);
                    if ((awakeDomains(s) & interrupts & ~hasNews) != 0 || end_ < stop)
                        return leaveLine(cycle, Stage::AfterRise);
                }
                setLevel(m, own, false);
                if constexpr ((ownFall & domainsWithCounters) != 0) {
                    State::Domain& falls = s.domains[own.domains[0]];
                    if (VL_UNLIKELY(falls.edges + 1 >= falls.alarm))
                        return leaveLine(cycle, Stage::AfterRise);
                    ++falls.edges;
                }
            }
            cycle_ = cycle;
            if (isQuiet())
                return Outcome::Quiet;
        }
        return Outcome::Busy;
    }

    [[gnu::noinline]] Outcome leaveLine(std::int64_t cycle, Stage stage) {
        cycle_ = cycle;
        runEdgeByEdge(stage);
        return Outcome::Busy;
    }

    /// Finishes the present cycle.
    [[gnu::noinline]] void runEdgeByEdge(Stage stage) {
        runEdgesBefore(own.period, stage);
        ++cycle_;
        reconsiderEdges(m_);
        others_ = nextOtherWork(m_);
        s_.awake[0] |= hasChanged;
    }

    /// Runs the present cycle from `stage` up to the time `end` within it.
    [[gnu::noinline]] void runEdgesBefore(std::int64_t end, Stage stage) {
        const bool hasRisen = stage != Stage::BeforeRise;
        countOtherEdges(m_, cycle_, hasRisen ? 1 : 0);
        s_.moment = Moment::AllCounted;
        s_.oscillators[0].wait = hasRisen ? own.high : 0;
        s_.oscillators[0].isHigh = hasRisen;
        s_.cycle = cycle_;
        if (stage == Stage::DuringRise) {
            settle(m_);
            finishEdge(0);
        }
        for (;;) {
            std::int64_t time = end;
            for (const State::Oscillator& oscillator : s_.oscillators)
                time = std::min(time, oscillator.wait);
            if (time == end)
                break;
            if (takeEdges(m_, time) && !runEdgesInline(m_))
                settle(m_);
            finishEdge(time);
        }
    }

    void finishEdge(std::int64_t time) {
        if (time == 0 && batch_->colours)
            batch_->colours[cycle_ - batch_->firstCycle] = load(m_, colourPins);
        if ((s_.control & hasNews) != 0)
            report(time < own.high ? 0 : 1);
    }

    /// Tells the batch what has changed in this half of the cycle.
    [[gnu::noinline]] void report(int half) {
        abi::Batch& batch = *batch_;
        const auto edge = static_cast<std::uint32_t>(2 * (cycle_ - batch.firstCycle) + half);
        bool endsBatch = prints && !printed_.empty();
        if (const std::uint64_t pins = load(m_, outputPins); pins != pins_) {
            batch.changes[batch.changeCount++] = {edge, pins};
            endsBatch |= ((pins ^ pins_) & batch.feedbackPins) != 0;
            endsBatch |= batch.changeCount + mostEdgesInACycle >= batch.changes.size();
            pins_ = pins;
        }
        watched_.update(m_);
        unsigned changed = 0;
        for (abi::Watch& watch : batch.watches)
            changed |= (std::exchange(watch.last, *watch.address) ^ *watch.address) & watch.mask;
        if (changed != 0)
            endsBatch |= batch.onWatch(batch.observer, edge);
        if (endsBatch)
            end_ = cycle_ + 1;
        if (watched_.pace == Pace::WithNews)
            s_.control &= ~hasNews;
    }

    bool staysQuietFor(int cycles) {
        const std::int64_t stop = cycle_ + cycles;
        return stop < std::min(end_, others_.cycle) && runInLine(stop, cycles) == Outcome::Quiet && cycle_ == stop;
    }

    [[gnu::noinline]] void tryToJump() {
        if (watched_.pace >= Pace::AtEveryCycle) {
            patience_ = longestPatience;
            return;
        }
        s_.isProbing = 1;
        s_.rampsUsedAsData = 0;
        const std::int64_t jumped = probeAndJump();
        s_.isProbing = 0;
        // Where jumps are short, trying costs more than it saves.
        patience_ = jumped > 2 * period_ ? 1 : std::min(2 * patience_, longestPatience);
    }

    /// Gives the number of cycles that it has jumped over.
    std::int64_t probeAndJump() {
        const Sample first(m_);
        if (!staysQuietFor(period_))
            return 0;
        Sample second(m_);
        int period = period_;
        for (; second.repeating != first.repeating; ++period) {
            if (period == longestPeriod || !staysQuietFor(1)) {
                period_ = 1;
                return 0;
            }
            second = Sample(m_);
        }
        period_ = period;
        movingRamps_ = rampsThatMoved(first, second);
        if (!isQuiet() || !staysQuietFor(period))
            return 0;
        const std::int64_t most = (std::min(end_, others_.cycle) - cycle_) / period;
        const auto cycles = static_cast<std::int64_t>(jump(m_, first, second, Sample(m_), most)) * period;
        passIdle(cycles);
        return cycles;
    }

    static constexpr int longestPatience = 4;

    Logic& m_;
    State& s_;
    const Watched& watched_;
    const std::string& printed_;

    abi::Batch* batch_ = nullptr;
    std::int64_t cycle_ = 0;
    std::int64_t end_ = 0;
    std::uint64_t pins_ = 0;
    OtherWork others_;
    // These are guesses from the last tries to jump. They change no result, and so are not saved.
    int period_ = 1;
    int patience_ = 1;
    Word movingRamps_ = 0;
};

} // namespace
} // namespace swordsim
