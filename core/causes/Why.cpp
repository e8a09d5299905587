#include "core/causes/Why.h"

#include "core/causes/Changes.h"
#include "core/causes/FindAssignment.h"
#include "core/engine/Simulation.h"

#include <limits>

namespace swordsim {
namespace {

using causes::Part;
using causes::Rounds;
using causes::Stretch;

class Explainer {
public:
    explicit Explainer(const WhyQuestion& question)
        : question_(question), design_(*question.design), names_(design_), drivers_(design_.circuit()),
          expression_(expressionToExplain(design_, question.source)),
          changes_(question.design, question.history, question.source, question.stop),
          simulation_(question.design, question.history.events(),
                      question.history.snapshotBefore(question.moment.time)) {}

    Cause explain() {
        const Moment& moment = question_.moment;
        const std::optional<Place> place = expression_.place();
        if (!place)
            return ofExpression(expression_.places());
        part_ = names_.partOf(*place);
        type_ = place->type;

        const Stretch stretch = stretchFrom(moment.time);
        if (std::optional<Cause> cause = lastChangeIn(stretch, moment.rounds))
            return *cause;
        constexpr SimTime lately = std::chrono::milliseconds(20);
        const SimTime recent = question_.history.snapshotBefore(moment.time - lately).time;
        if (const std::optional<SimTime> time = changes_.last(recent, moment.time))
            return ofChangeAt(*time, stretch);

        const std::optional<SimTime> likely = changes_.likelyLast(moment.time);
        Cause cause = likely ? ofChangeAt(*likely, stretch) : ofOldValue(stretch);
        if (question_.onLikelyCause) {
            changes_.onProgress = [this, cause](SimTime reached) mutable {
                cause.isFinal = false;
                cause.searchedFrom = reached;
                question_.onLikelyCause(cause);
            };
            changes_.onProgress(recent);
        }
        const SimTime period = design_.clock().period();
        const std::optional<SimTime> later =
            changes_.last(likely.value_or(SimTime(0)), std::min(recent + period, moment.time));
        return later && later != likely ? ofChangeAt(*later, stretch) : cause;
    }

private:
    void goTo(SimTime time) {
        const Snapshot& saved = question_.history.snapshotBefore(time);
        if (time < simulation_.now() || saved.time > simulation_.now())
            simulation_.restore(saved);
        simulation_.runUntil(time);
    }

    SimTime cycleStartAtOrBefore(SimTime time) const {
        const Clock clock = design_.clock();
        return clock.timeOfCycle(clock.cyclesBefore(time + SimTime(1)) - 1);
    }

    /// The last moment, at or before `time`, at which the simulation stood: the start of a cycle, or an input.
    SimTime standAtOrBefore(SimTime time) {
        goTo(cycleStartAtOrBefore(time));
        SimTime last = simulation_.now();
        for (stepOn(); simulation_.now() <= time; stepOn())
            last = simulation_.now();
        return last;
    }

    /// Runs to the next input, or else to the end of the clock cycle.
    void stepOn() {
        const Clock clock = design_.clock();
        const SimTime now = simulation_.now();
        const auto& events = question_.history.events();
        const auto event = std::ranges::upper_bound(events, now, {}, &Event::when);
        const SimTime cycleEnd = clock.timeOfCycle(clock.cyclesBefore(now + SimTime(1)));
        simulation_.runUntil(event == events.end() ? cycleEnd : std::min(cycleEnd, event->when));
    }

    Stretch stretchFrom(SimTime time) {
        goTo(time);
        const SimTime from = simulation_.now();
        Stretch stretch{design_, names_, drivers_, drivers_.blocksBehind(part_.variable),
                        StateCopy(simulation_.state())};
        stepOn();
        stretch.stimuli = causes::oscillatorEdges(design_, from, simulation_.now());
        stretch.stimuli.push_back({simulation_.now(), {{design_.circuit().inputPins, simulation_.model().inputs()}}});
        return stretch;
    }

    Cause causeIn(const Stretch& stretch, const Rounds& before, const Rounds& after) const {
        Cause cause{.source = question_.source, .value = causes::readingOf(after.read(part_), *type_)};
        cause.moment.time = stretch.stimuli[0].time;
        causes::findAssignment(cause, stretch, part_, before, after);
        return cause;
    }

    /// A wire may flicker while the registers behind it change in different rounds. That is no change.
    std::optional<Cause> lastChangeIn(const Stretch& stretch, int rounds = std::numeric_limits<int>::max()) const {
        using Change = std::pair<Rounds, Rounds>;
        std::optional<Change> newest;
        std::optional<Change> lasting;
        Rounds round(stretch);
        causes::Value atRest = round.read(part_);
        for (Rounds before = round; round.count() < rounds && round.next(); before = round) {
            const causes::Value value = round.read(part_);
            if (value != before.read(part_))
                newest.emplace(before, round);
            if ((round.isAtRest() || round.count() == rounds) && std::exchange(atRest, value) != value)
                lasting = newest;
        }
        if (!lasting)
            return std::nullopt;
        Cause cause = causeIn(stretch, lasting->first, lasting->second);
        cause.since = lasting->second.time();
        cause.before = causes::readingOf(lasting->first.read(part_), *type_);
        return cause;
    }

    Cause ofPresentValue(const Stretch& present) const {
        Rounds round(present);
        while (round.count() < question_.moment.rounds && round.next())
            continue;
        return causeIn(present, round, round);
    }

    /// For a signal in which no change was found. The search cannot see a change on the very first clock edge, so that
    /// edge is checked here.
    Cause ofOldValue(const Stretch& present) {
        const SimTime earliest = changes_.earliest();
        const Cause unchanged = ofPresentValue(present);
        const std::optional<Cause> first =
            earliest < question_.moment.time ? lastChangeIn(stretchFrom(earliest)) : std::nullopt;
        Cause cause = first && first->value == unchanged.value ? *first : unchanged;
        cause.searchedFrom = earliest;
        return cause;
    }

    /// A clock edge at `time` belongs to the stretch that starts there, and an input to the one that ends there.
    Cause ofChangeAt(SimTime time, const Stretch& present) {
        const Cause unchanged = ofPresentValue(present);
        for (const SimTime within : {time, time - SimTime(1)}) {
            if (within < changes_.earliest() || within >= question_.moment.time)
                continue;
            const std::optional<Cause> cause = lastChangeIn(stretchFrom(standAtOrBefore(within)));
            if (cause && cause->value == unchanged.value)
                return *cause;
        }
        // The circuit did not make this change; the user may have. A wire is still explained by what it reads now.
        Cause cause = unchanged;
        cause.since = time;
        if (cause.kind == Cause::Kind::Start)
            cause.kind = wasEditedAt(time) ? Cause::Kind::Edit : Cause::Kind::Unknown;
        return cause;
    }

    bool wasEditedAt(SimTime time) const {
        return std::ranges::any_of(question_.history.events(), [&](const Event& event) {
            const bool writes = event.action.kind == Action::Kind::Edit || event.action.kind == Action::Kind::Scramble;
            return writes && event.when <= time && time - event.when <= design_.clock().period();
        });
    }

    Cause ofExpression(const std::vector<Place>& places) {
        goTo(question_.moment.time);
        const StateView state = simulation_.state();
        Cause cause{
            .source = question_.source, .value = Reading::of(expression_, state), .kind = Cause::Kind::Expression};
        cause.moment.time = simulation_.now();
        for (const Place& place : places)
            if (place.signal >= Catalog::FirstOfDesign)
                cause.because.push_back(
                    {names_.nameOf(names_.partOf(place)).name, Reading::of(Expression(place), state)});
        return cause;
    }

    const WhyQuestion& question_;
    const Design& design_;
    causes::PartNames names_;
    causes::Drivers drivers_;
    Expression expression_;
    Changes changes_;
    Simulation simulation_;
    Part part_;
    TypePtr type_;
};

} // namespace

Cause why(const WhyQuestion& question) {
    return Explainer(question).explain();
}

} // namespace swordsim
