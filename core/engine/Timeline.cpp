#include "core/engine/Timeline.h"

#include "core/base/Translated.h"

#include <algorithm>

namespace swordsim {
namespace {

constexpr SimTime shortestSaveInterval = std::chrono::milliseconds(50);
constexpr std::int64_t fewestCyclesBetweenSaves = 1000;
/// The limit of simulated time, which an idle design can reach in seconds. SimTime overflows after 106 days.
constexpr std::chrono::days longestRun{30};

} // namespace

Timeline::Timeline(DesignPtr design, std::size_t historyBudget)
    : design_(std::move(design)), historyBudget_(historyBudget),
      saveInterval_(std::max(shortestSaveInterval, design_->clock().timeOfCycle(fewestCyclesBetweenSaves))) {
    restart({});
}

void Timeline::restart(std::vector<Event> events, SimTime end) {
    simulation_ = std::make_unique<Simulation>(design_, std::move(events));
    console_ = {};
    simulation_->setPrinter([this](SimTime when, const std::string& text) { console_.add(when, text); });
    history_ = History(historyBudget_);
    history_.setEvents(simulation_->events());
    history_.extendTo(end);
    replaced_.clear();
    undone_.clear();
    stopover_ = never;
    saving_ = Ration(simulation_->model().state().memory().size());
    save();
    setChannels(channels_);
    setCondition(condition_);
    machines_.assign(design_->machines().size(), Trace());
    recordMachines();
    ++epoch_;
}

bool Timeline::runUntil(SimTime time) {
    bool reached = true;
    while (reached && now() < time) {
        if (now() >= longestRun)
            throw Error(translated("the run has reached the limit of %1 days; switch the board off and on",
                                   longestRun.count()));
        // A failure leads back to here, and not to its own moment, where a recorded event might cause it again.
        const SimTime good = now();
        const SimTime due = nextSave();
        const SimTime nextChanceToSave = due > now() ? due : now() + saveInterval_;
        const auto began = std::chrono::steady_clock::now();
        try {
            reached = simulation_->runUntil(std::min<SimTime>({time, stopover_, nextChanceToSave, longestRun}));
        } catch (const std::exception&) {
            recover(good);
            throw;
        }
        history_.extendTo(now());
        recordMachines();
        if (now() > due - saveInterval_)
            saving_.add(std::chrono::steady_clock::now() - began);
        if (now() >= stopover_ || (now() >= due && saving_.allows()))
            save();
    }
    return reached;
}

SimTime Timeline::nextSave() const {
    return history_.snapshotBefore(never).time + saveInterval_;
}

void Timeline::save() {
    stopover_ = never;
    saving_.run([&] { history_.add(simulation_->save()); });
    const SimTime begin = history_.begin();
    simulation_->shortenChannels(begin);
    for (Trace& log : machines_)
        log.forgetBefore(begin);
    replaced_.shrinkBefore(begin);
    undone_.shrinkBefore(begin);
}

void Timeline::recordMachines() {
    for (std::size_t i = 0; i < machines_.size(); ++i) {
        Trace& log = machines_[i];
        if (log.to() > now())
            continue;
        const Trace& live = simulation_->recorder().trace(design_->manifest().machines[i].signal.text);
        for (std::size_t k = std::max<std::size_t>(live.countUpTo(log.to()), 1) - 1; k < live.size(); ++k)
            log.append(std::max(live[k].time, log.to()), live[k].value);
        log.extendTo(now());
    }
}

void Timeline::approach(SimTime time) {
    const Snapshot& start = history_.snapshotBefore(time - History::pictureLead);
    if (time < now() || start.time > now())
        simulation_->restore(start);
    const SimTime stopover = time - History::pictureLead - saveInterval_;
    const bool isFarAhead = stopover > now() + 2 * saveInterval_;
    const bool isInSavedPast = isFarAhead && stopover < nextSave() - saveInterval_;
    stopover_ = isInSavedPast ? stopover : never;
}

void Timeline::recover(SimTime good) {
    simulation_->restore(history_.snapshotBefore(good - History::pictureLead));
    seek(good);
}

void Timeline::seek(SimTime time) {
    approach(time);
    while (now() < time)
        runUntil(time);
}

void Timeline::act(const Action& action) {
    design_->check(action);
    const bool startsFuture = inPast();
    try {
        simulation_->act(action);
    } catch (const std::exception&) {
        simulation_->setEvents(history_.events());
        recover(now());
        throw;
    }
    if (startsFuture) {
        replaced_.push({now(), history_, console_, machines_});
        undone_.clear();
        history_.cut(now());
        history_.setEvents(simulation_->events());
        console_.cut(now());
        for (Trace& log : machines_)
            log.truncate(now());
        stopover_ = never;
        ++epoch_;
    } else {
        history_.add(simulation_->events().back());
    }
    recordMachines();
}

SimTime Timeline::switchFuture(Futures& from, Futures& to) {
    if (from.empty())
        throw Error(translated("there is no other future to bring back"));
    Future future = from.pop();
    to.push({future.fork, std::exchange(history_, future.history), std::exchange(console_, future.console),
             std::exchange(machines_, future.machines)});
    ++epoch_;
    simulation_->setEvents(history_.events());
    simulation_->restore(history_.snapshotBefore(future.fork - History::pictureLead));
    return future.fork;
}

void Timeline::setChannels(std::vector<std::string> sources) {
    std::vector<std::string> all = sources;
    for (const Manifest::Machine& machine : design_->manifest().machines)
        all.push_back(machine.signal.text);
    if (!followedMachine_.empty())
        all.push_back(followedMachine_);
    if (const std::optional<std::string> buzzer = buzzerSource(design_->board()))
        all.push_back(*buzzer);
    try {
        simulation_->setChannels(all);
    } catch (const Error&) {
        if (sources != channels_)
            setChannels(channels_);
        throw;
    }
    channels_ = std::move(sources);
}

void Timeline::followMachine(const std::string& signal) {
    const std::string before = std::exchange(followedMachine_, signal);
    try {
        setChannels(channels_);
    } catch (const Error&) {
        followedMachine_ = before;
        setChannels(channels_);
        throw;
    }
}

void Timeline::setCondition(const std::string& condition) {
    try {
        simulation_->setCondition(condition);
    } catch (const Error&) {
        simulation_->setCondition(condition_);
        throw;
    }
    condition_ = condition;
}

} // namespace swordsim
