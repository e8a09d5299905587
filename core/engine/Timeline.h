#pragma once

#include "core/engine/Futures.h"
#include "core/engine/Ration.h"
#include "core/engine/Simulation.h"

namespace swordsim {

/// A simulation that keeps its past, and can go to any moment of it.
class Timeline {
public:
    explicit Timeline(DesignPtr design, std::size_t historyBudget = History::defaultBudget);

    Timeline(const Timeline&) = delete;

    const Simulation& simulation() const { return *simulation_; }
    SimTime now() const { return simulation_->now(); }
    const History& history() const { return history_; }
    bool inPast() const { return now() < history_.end() || simulation_->hasEventsAhead(); }
    const std::vector<Trace>& machines() const { return machines_; }
    StateView state() { return simulation_->state(); }
    const Console& console() const { return console_; }
    int epoch() const { return epoch_; }

    /// From power-on again, with `events` ahead and a history that reaches to `end`.
    void restart(std::vector<Event> events, SimTime end = {});
    /// False if the condition stopped it. If the design fails, it goes back to a moment before that and throws Error.
    bool runUntil(SimTime time);
    /// Goes to a saved state early enough before `time` that running on to `time` draws the picture. The simulation
    /// stays where it is if it is between that state and `time` already.
    void approach(SimTime time);
    void seek(SimTime time);
    /// In the past, this starts a new future. Throws Error.
    void act(const Action& action);
    bool canUndo() const { return !replaced_.empty(); }
    bool canRedo() const { return !undone_.empty(); }
    /// Brings back the future that the last new one has replaced. Gives the moment at which they part, and stands
    /// shortly before it. Both throw Error if there is none.
    SimTime undo() { return switchFuture(replaced_, undone_); }
    SimTime redo() { return switchFuture(undone_, replaced_); }

    /// The machines' signals and the buzzer are always captured too. All three throw Error.
    void setChannels(std::vector<std::string> sources);
    void followMachine(const std::string& signal);
    void setCondition(const std::string& condition);

private:
    /// Goes back to the moment `good`, after a failure has left the model's state half written.
    void recover(SimTime good);
    void recordMachines();
    SimTime nextSave() const;
    void save();
    SimTime switchFuture(Futures& from, Futures& to);

    DesignPtr design_;
    std::size_t historyBudget_;
    std::unique_ptr<Simulation> simulation_;
    History history_;
    SimTime saveInterval_;
    Ration saving_{0};
    /// A jump into a wide gap between saved states saves one more on its way, so that the next step back is quick.
    SimTime stopover_ = never;
    Futures replaced_;
    Futures undone_;
    Console console_;
    std::vector<Trace> machines_;
    std::vector<std::string> channels_;
    std::string followedMachine_;
    std::string condition_;
    int epoch_ = 0;
};

} // namespace swordsim
