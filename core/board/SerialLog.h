#pragma once

#include "core/board/BoardView.h"

#include <algorithm>
#include <memory>

namespace swordsim {

/// The last bytes on a serial line. Copies share them until one changes, which keeps saved states small.
class SerialLog {
public:
    explicit SerialLog(std::size_t capacity) : capacity_(capacity) {}

    const std::vector<SerialByte>& entries() const { return *entries_; }
    /// The memory that the entries take. It is 0 if many copies share them, so that they are counted about once.
    std::size_t bytes() const { return entries_.use_count() > 2 ? 0 : entries_->size() * sizeof(SerialByte); }

    void add(const SerialByte& byte) {
        auto entries = std::make_shared<std::vector<SerialByte>>(entries_->begin() + (entries_->size() == capacity_),
                                                                 entries_->end());
        entries->push_back(byte);
        entries_ = std::move(entries);
    }

    /// Puts `heard` in the place of all that came from the design.
    void replaceHeard(const std::vector<SerialByte>& heard) {
        std::vector<SerialByte> all = heard;
        std::ranges::copy_if(*entries_, std::back_inserter(all), &SerialByte::toDesign);
        std::ranges::stable_sort(all, {}, &SerialByte::when);
        const auto kept = static_cast<std::ptrdiff_t>(std::min(all.size(), capacity_));
        entries_ = std::make_shared<std::vector<SerialByte>>(all.end() - kept, all.end());
    }

private:
    std::size_t capacity_;
    std::shared_ptr<const std::vector<SerialByte>> entries_ = std::make_shared<std::vector<SerialByte>>();
};

} // namespace swordsim
