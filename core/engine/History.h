#pragma once

#include "core/engine/EventList.h"

namespace swordsim {

struct Snapshot;

/// A run's inputs and saved states, from which any moment of it can be made again. Copies share their data.
class History {
public:
    static constexpr std::size_t defaultBudget = std::size_t{40} << 20;
    /// Saved states hold no picture, so a moment is reached from two frames before it.
    static constexpr SimTime pictureLead = std::chrono::milliseconds(36);

    /// The saved states may take `budget` bytes, or more if a few of them would fill that.
    explicit History(std::size_t budget) : budget_(budget) {}
    History() = default;

    /// The simulation can go to any moment from begin() to end().
    SimTime begin() const;
    SimTime end() const { return end_; }
    /// All events since power-on, even when begin() is later.
    const EventList& events() const { return events_; }
    std::size_t bytes() const { return bytes_; }
    /// The last saved state at or before `time`, or else the first. Throws Error if there is none.
    const Snapshot& snapshotBefore(SimTime time) const;

    void extendTo(SimTime time) { end_ = std::max(end_, time); }
    /// Adds a state for a moment that has none yet. Other states are dropped if the budget is exceeded.
    void add(Snapshot snapshot);
    void add(const Event& event) { events_.add(event); }
    void setEvents(std::vector<Event> events) { events_ = EventList(std::move(events)); }
    /// Forgets the saved states after `time`, and ends there.
    void cut(SimTime time);
    /// Keeps only the first saved state, and the one that leads to `time`. All other moments then take longer to reach.
    void keepOnlyWayTo(SimTime time);

private:
    struct Entry {
        SimTime time;
        std::size_t bytes;
        std::shared_ptr<const Snapshot> snapshot;
    };
    using Chunk = std::vector<Entry>;

    SimTime firstSaved() const { return chunks_.front()->front().time; }
    SimTime lastSaved() const { return chunks_.back()->back().time; }
    /// The chunk that has the last entry at or before `time`, or else the first chunk.
    std::size_t chunkOf(SimTime time) const;
    const Entry& entryBefore(SimTime time) const;
    void insert(Entry entry);
    void erase(SimTime time);
    /// The time of the state that is best to drop, apart from the one at `spared`.
    SimTime leastUseful(SimTime spared) const;

    std::size_t budget_ = defaultBudget;
    std::size_t bytes_ = 0;
    SimTime end_{};
    SimTime spacing_{}; ///< The time between the two newest states.
    EventList events_;
    std::vector<std::shared_ptr<const Chunk>> chunks_; ///< In time order. None is empty.
};

} // namespace swordsim
