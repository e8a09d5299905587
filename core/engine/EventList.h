#pragma once

#include "core/board/Action.h"

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace swordsim {

/// Events in time order. Copies share them, also after one copy has got more, so neither a copy nor an event costs more
/// as the list grows. Any thread may read a copy, but only one thread may add to a list and its copies.
class EventList {
public:
    EventList() = default;
    explicit EventList(std::vector<Event> events)
        : storage_(std::make_shared<std::vector<Event>>(std::move(events))), events_(*storage_) {}

    void add(const Event& event) {
        const bool hasRoom = storage_ && storage_->size() == size() && size() < storage_->capacity();
        if (!hasRoom) {
            auto larger = std::make_shared<std::vector<Event>>();
            larger->reserve(2 * size() + 16);
            larger->assign(begin(), end());
            storage_ = std::move(larger);
        }
        storage_->push_back(event);
        events_ = *storage_;
    }

    const Event* begin() const { return events_.data(); }
    const Event* end() const { return begin() + size(); }
    std::size_t size() const { return events_.size(); }
    bool empty() const { return events_.empty(); }
    const Event& operator[](std::size_t index) const { return events_[index]; }
    const Event& front() const { return events_.front(); }
    const Event& back() const { return events_.back(); }

    operator std::vector<Event>() const { return {begin(), end()}; }
    bool operator==(const std::vector<Event>& other) const { return std::ranges::equal(events_, other); }
    bool operator==(const EventList& other) const { return std::ranges::equal(events_, other.events_); }

private:
    std::shared_ptr<std::vector<Event>> storage_;
    std::span<const Event> events_; ///< The start of the storage, which never moves.
};

} // namespace swordsim
