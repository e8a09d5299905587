#include "core/engine/Timeline.h"

#include <algorithm>

namespace swordsim {

Timeline::Timeline(DesignPtr design, std::size_t historyBudget)
    : design_(std::move(design)), historyBudget_(historyBudget) {
    restart({});
}

void Timeline::restart(std::vector<Event> events, SimTime end) {
    simulation_ = std::make_unique<Simulation>(design_, std::move(events));
    console_ = {};
    simulation_->setPrinter([this](SimTime when, const std::string& text) { console_.add(when, text); });
    history_ = History(historyBudget_);
    history_.setEvents(simulation_->events());
    history_.extendTo(end);
    history_.add(simulation_->save());
    setChannels(channels_);
    setCondition(condition_);
    machines_.assign(design_->machines().size(), Trace());
    recordMachines();
    ++epoch_;
}

bool Timeline::runUntil(SimTime time) {
    bool reached = true;
    while (reached && now() < time) {
        // Not the moment of the failure: a recorded event may be its cause, and would be applied again there.
        const SimTime good = now();
        try {
            reached = simulation_->runUntil(std::min(time, history_.nextSnapshotDue()));
        } catch (const std::exception&) {
            recover(good);
            throw;
        }
        history_.extendTo(now());
        recordMachines();
        if (now() >= history_.nextSnapshotDue())
            history_.add(simulation_->save());
    }
    return reached;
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
    if (inPast()) {
        history_.cut(now());
        console_.cut(now());
        for (Trace& log : machines_)
            log.truncate(now());
        ++epoch_;
    }
    try {
        simulation_->act(action);
    } catch (const Error&) {
        simulation_->takeBackLastEvent();
        history_.setEvents(simulation_->events());
        recover(now());
        throw;
    }
    history_.setEvents(simulation_->events());
    recordMachines();
}

void Timeline::setChannels(std::vector<std::string> sources) {
    std::vector<std::string> all = sources;
    for (const Manifest::Machine& machine : design_->manifest().machines)
        all.push_back(machine.signal.text);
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
