#include "core/circuit/BitRanges.h"

#include "core/circuit/Expr.h"

#include <algorithm>

namespace swordsim::circuit {

std::map<std::int64_t, std::int64_t>::const_iterator BitRanges::firstAfter(std::int64_t bit) const {
    const auto later = ends_.upper_bound(bit);
    return later != ends_.begin() && std::prev(later)->second > bit ? std::prev(later) : later;
}

void BitRanges::add(std::int64_t from, std::int64_t to) {
    if (from >= to)
        return;
    for (auto range = firstAfter(from - 1); range != ends_.end() && range->first <= to; range = ends_.erase(range)) {
        from = std::min(from, range->first);
        to = std::max(to, range->second);
    }
    ends_.emplace(from, to);
}

void BitRanges::add(const BitRanges& other) {
    for (const auto& [from, to] : other.ends_)
        add(from, to);
}

BitRanges BitRanges::common(const BitRanges& other) const {
    BitRanges both;
    for (const auto& [from, to] : ends_)
        for (auto range = other.firstAfter(from); range != other.ends_.end() && range->first < to; ++range)
            both.add(std::max(from, range->first), std::min(to, range->second));
    return both;
}

BitRanges BitRanges::without(const BitRanges& other) const {
    BitRanges rest;
    for (const auto& [from, to] : ends_) {
        std::int64_t next = from;
        for (auto range = other.firstAfter(from); range != other.ends_.end() && range->first < to; ++range) {
            rest.add(next, range->first);
            next = range->second;
        }
        rest.add(next, to);
    }
    return rest;
}

std::uint64_t BitRanges::mask() const {
    std::uint64_t bits = 0;
    const BitRanges lowest = common({0, 64});
    for (const auto& [from, to] : lowest.ends_)
        bits |= maskOf(static_cast<int>(to - from)) << from;
    return bits;
}

} // namespace swordsim::circuit
