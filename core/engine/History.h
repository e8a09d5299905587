#pragma once

#include "core/board/Action.h"

#include <memory>
#include <vector>

namespace swordsim {

struct Snapshot;

/// A run's inputs and saved states, from which any moment of it can be made again. Copies share their data.
class History {
public:
    static constexpr std::size_t defaultBudget = std::size_t{40} << 20;
    static constexpr SimTime snapshotInterval = std::chrono::milliseconds(50);
    /// Saved states hold no picture, so a moment is reached from two frames before it.
    static constexpr SimTime pictureLead = std::chrono::milliseconds(36);

    /// Once the saved states take more than `budget` bytes, the oldest go.
    explicit History(std::size_t budget = defaultBudget) : budget_(budget) {}

    /// The stretch that can be visited.
    SimTime begin() const;
    SimTime end() const { return end_; }
    /// In time order, and from power-on even when begin() is later.
    const std::vector<Event>& events() const { return *events_; }
    std::size_t bytes() const { return bytes_; }
    /// The last saved state at or before `time`, or else the first.
    const Snapshot& snapshotBefore(SimTime time) const;
    SimTime nextSnapshotDue() const;

    void extendTo(SimTime time) { end_ = std::max(end_, time); }
    void add(Snapshot snapshot);
    void setEvents(std::vector<Event> events);
    /// Forgets the saved states after `time`, and ends there.
    void cut(SimTime time);

private:
    struct Entry {
        SimTime time;
        std::size_t bytes;
        std::shared_ptr<const Snapshot> snapshot;
    };
    using Snapshots = std::vector<Entry>;

    void keep(Snapshots snapshots);

    std::size_t budget_;
    std::size_t bytes_ = 0;
    SimTime end_{};
    std::shared_ptr<const std::vector<Event>> events_ = std::make_shared<std::vector<Event>>();
    std::shared_ptr<const Snapshots> snapshots_ = std::make_shared<Snapshots>();
};

} // namespace swordsim
