#include "core/board/OnTime.h"

#include <algorithm>
#include <bit>

namespace swordsim {

void OnTime::set(SimTime when, std::uint64_t lit) {
    if (lit == lit_)
        return;
    advance(when);
    lit_ = lit;
}

void OnTime::advance(SimTime to) {
    const auto end = std::chrono::floor<std::chrono::nanoseconds>(to);
    counted_ = std::max(counted_, (end / sliceLength - slices) * sliceLength);
    const auto slice = [&] { return &onNanoseconds_[counted_ / sliceLength % slices * lamps_]; };
    while (counted_ < end) {
        const auto sliceEnd = (counted_ / sliceLength + 1) * sliceLength;
        const auto step = std::min(end, sliceEnd) - counted_;
        std::uint32_t* const current = slice();
        for (std::uint64_t rest = lit_; rest != 0; rest &= rest - 1)
            current[std::countr_zero(rest)] += step.count();
        counted_ += step;
        if (counted_ == sliceEnd)
            std::fill_n(slice(), lamps_, 0);
    }
}

std::vector<float> OnTime::shares(SimTime now) const {
    OnTime upToNow = *this;
    upToNow.advance(now);
    const auto window = std::min(upToNow.counted_, (slices - 1) * sliceLength + upToNow.counted_ % sliceLength);
    std::vector<float> shares(lamps_);
    for (std::size_t lamp = 0; lamp < lamps_; ++lamp) {
        std::uint32_t on = 0;
        for (std::int64_t slice = 0; slice < slices; ++slice)
            on += upToNow.onNanoseconds_[slice * lamps_ + lamp];
        shares[lamp] = window.count() == 0 ? static_cast<float>(lit_ >> lamp & 1)
                                           : static_cast<float>(on) / static_cast<float>(window.count());
    }
    return shares;
}

} // namespace swordsim
