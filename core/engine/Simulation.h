#pragma once

#include "core/engine/Recorder.h"
#include "core/engine/Snapshot.h"
#include "core/model/loop/PinHash.h"

namespace swordsim {

/// A design wired to its board. The same events give the same pins, however the run is cut into calls.
/// It has applied every event up to now(), and has run every clock edge before now().
class Simulation {
public:
    explicit Simulation(DesignPtr design, std::vector<Event> events = {});
    /// `events` are those of the run that `start` was saved from.
    Simulation(DesignPtr design, std::vector<Event> events, const Snapshot& start);

    const Design& design() const { return *design_; }
    SimTime now() const { return now_; }
    const Model& model() const { return *model_; }
    const Monitor& monitor() const { return monitor_; }
    BoardView boardView() const { return board_.view(now()); }
    const Recorder& recorder() const { return recorder_; }
    const std::vector<Event>& events() const { return events_; }
    bool hasEventsAhead() const { return eventsApplied_ < events_.size(); }

    /// Runs to firstStop() of `time`. False if the condition stopped it.
    bool runUntil(SimTime time);
    /// Does the action now, and drops all later events. Throws Error.
    void act(const Action& action);

    /// Gets what the design writes with $display, from power-on, by the end of the clock cycle.
    void setPrinter(std::function<void(SimTime, const std::string&)> printer);
    /// restore() must follow, with a state that was saved from a run of these events.
    void setEvents(std::vector<Event> events) { events_ = std::move(events); }

    /// Both throw Error.
    void setChannels(const std::vector<std::string>& sources);
    void setCondition(const std::string& condition);
    /// Lets the channels free what they have from before `time`.
    void shortenChannels(SimTime time) { recorder_.shorten(time); }
    /// Runs a short way towards `time`, and gives the waveforms of `sources`, which must be channels, since the last
    /// piece. All channels then start afresh, so a run of any length loses nothing and needs little memory.
    std::vector<Trace> runPiece(SimTime time, const std::vector<std::string>& sources);
    /// The model's memory. It is valid until the next call of any function. Throws Error.
    StateView state() const;
    /// The same, but only the pins and these signals of the catalog are up to date in it.
    StateView state(const std::vector<int>& wanted) const;
    /// Works out only what the expression reads. Throws Error.
    std::int64_t evaluate(const Expression& expression) const;
    /// From now on, adds the pins on every edge to a hash, which can be compared with that of the plain loop.
    void startHashingPins();
    std::uint64_t takePinHash() { return std::exchange(pinHash_, std::nullopt).value_or(PinHash()).value(); }

    Snapshot save() const;
    void restore(const Snapshot& snapshot);

private:
    /// Runs some way towards `limit`, with constant inputs.
    void advance(SimTime limit);
    void runBatch(abi::Batch::Part part, std::int64_t cycles, SimTime limit);
    void applyDueEvents();
    void print(SimTime when);
    /// Passes levels between board and design until both stand still.
    void exchangePins(Model::Edges edges);
    void onOutputs(SimTime when, PinWord outputs, const ColourRun& run);
    void hashPins(const abi::Batch& batch, const ColourRun& run);

    DesignPtr design_;
    Board board_;
    Monitor monitor_;
    std::unique_ptr<Model> model_;
    Recorder recorder_;
    std::function<void(SimTime, const std::string&)> printer_;
    std::vector<Event> events_;
    std::size_t eventsApplied_ = 0;
    SimTime now_{};
    std::int64_t edges_ = 0; ///< How many edges of the clock have been run.
    /// The design prints and has a slow clock. It is then run edge by edge, which gives each line its moment.
    bool printsSlowly_ = false;
    std::vector<std::uint16_t> colours_;
    std::vector<abi::PinChange> changes_;
    std::optional<PinHash> pinHash_;
};

/// The first moment at or after `time` at which a simulation can stop. That is the start of a clock cycle, unless the
/// clock is so slow that a person could act within one; then it is any moment.
SimTime firstStop(Clock clock, SimTime time);

/// The channel of what the board's buzzer or headphones play, if it has either.
std::optional<std::string> buzzerSource(const BoardSpec& board);
/// HS, VS and the buzzer, as far as the board has them.
std::vector<std::string> defaultSources(const BoardSpec& board);

} // namespace swordsim
