#pragma once

#include <cstdint>
#include <map>

namespace swordsim::circuit {

/// Some bits of a variable. An array's bits are numbered element after element.
class BitRanges {
public:
    BitRanges() = default;
    BitRanges(std::int64_t from, std::int64_t to) { add(from, to); }

    /// `to` is the first bit that is left out.
    void add(std::int64_t from, std::int64_t to);
    void add(const BitRanges& other);
    BitRanges common(const BitRanges& other) const;
    BitRanges without(const BitRanges& other) const;
    bool overlaps(const BitRanges& other) const { return !common(other).empty(); }
    bool empty() const { return ends_.empty(); }
    /// The lowest 64 bits.
    std::uint64_t mask() const;
    /// From the start of each range to its end.
    const std::map<std::int64_t, std::int64_t>& ranges() const { return ends_; }

    // NOLINTNEXTLINE(modernize-use-nullptr): It takes the 0 that the comparison is made with for a pointer.
    auto operator<=>(const BitRanges&) const = default;

private:
    /// The first range that ends after `bit`.
    std::map<std::int64_t, std::int64_t>::const_iterator firstAfter(std::int64_t bit) const;

    std::map<std::int64_t, std::int64_t> ends_;
};

} // namespace swordsim::circuit
