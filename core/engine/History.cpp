#include "core/engine/History.h"

#include "core/engine/Snapshot.h"

#include <algorithm>

namespace swordsim {

SimTime History::begin() const {
    const bool fromPowerOn = snapshots_->empty() || snapshots_->front().time == SimTime(0);
    return fromPowerOn ? SimTime(0) : std::min(snapshots_->front().time + pictureLead, end_);
}

const Snapshot& History::snapshotBefore(SimTime time) const {
    const auto after = std::ranges::upper_bound(*snapshots_, time, {}, &Entry::time);
    return *(after == snapshots_->begin() ? after : std::prev(after))->snapshot;
}

SimTime History::nextSnapshotDue() const {
    return snapshots_->empty() ? SimTime(0) : snapshots_->back().time + snapshotInterval;
}

void History::add(Snapshot snapshot) {
    const std::size_t bytes =
        sizeof(Entry) + sizeof(snapshot) + snapshot.model.difference.size() + snapshot.board.bytes();
    const SimTime time = snapshot.time;
    Snapshots snapshots = *snapshots_;
    snapshots.push_back({time, bytes, std::make_shared<Snapshot>(std::move(snapshot))});
    keep(std::move(snapshots));
}

void History::setEvents(std::vector<Event> events) {
    events_ = std::make_shared<std::vector<Event>>(std::move(events));
}

void History::cut(SimTime time) {
    end_ = time;
    keep({snapshots_->begin(), std::ranges::upper_bound(*snapshots_, time, {}, &Entry::time)});
}

void History::keep(Snapshots snapshots) {
    auto first = snapshots.end();
    for (bytes_ = 0; first != snapshots.begin() && (bytes_ == 0 || bytes_ + std::prev(first)->bytes <= budget_);)
        bytes_ += (--first)->bytes;
    snapshots.erase(snapshots.begin(), first);
    snapshots_ = std::make_shared<Snapshots>(std::move(snapshots));
}

} // namespace swordsim
