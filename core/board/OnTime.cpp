#include "core/board/OnTime.h"

#include <algorithm>
#include <bit>

namespace swordsim {

void OnTime::set(SimTime when, std::uint64_t lit) {
    if (lit == lit_)
        return;
    const auto now = std::chrono::floor<std::chrono::nanoseconds>(when);
    advance(now);
    const auto rest = static_cast<std::uint32_t>((sliceEnd_ - now).count());
    for (std::uint64_t changed = lit ^ lit_; changed != 0; changed &= changed - 1) {
        const int lamp = std::countr_zero(changed);
        onNanoseconds_[slice_ + lamp] += (lit >> lamp & 1) != 0 ? rest : -rest;
    }
    lit_ = lit;
}

void OnTime::advance(std::chrono::nanoseconds to) {
    if (to < sliceEnd_)
        return;
    // Slices that would only be overwritten again are left out.
    sliceEnd_ = std::max(sliceEnd_, (to / sliceLength - slices) * sliceLength);
    for (; sliceEnd_ <= to; sliceEnd_ += sliceLength) {
        slice_ = sliceEnd_ / sliceLength % slices * lamps_;
        for (std::size_t lamp = 0; lamp < lamps_; ++lamp)
            onNanoseconds_[slice_ + lamp] = (lit_ >> lamp & 1) * sliceLength.count();
    }
}

std::vector<float> OnTime::shares(SimTime when) const {
    const auto now = std::chrono::floor<std::chrono::nanoseconds>(when);
    OnTime upToNow = *this;
    upToNow.advance(now);
    const auto rest = upToNow.sliceEnd_ - now;
    const auto window = std::min(now, slices * sliceLength - rest);
    std::vector<float> shares(lamps_);
    for (std::size_t lamp = 0; lamp < lamps_; ++lamp) {
        const bool isLit = (lit_ >> lamp & 1) != 0;
        std::int64_t on = isLit ? -rest.count() : 0;
        for (std::int64_t slice = 0; slice < slices; ++slice)
            on += upToNow.onNanoseconds_[slice * lamps_ + lamp];
        shares[lamp] = window.count() == 0 ? static_cast<float>(isLit)
                                           : static_cast<float>(on) / static_cast<float>(window.count());
    }
    return shares;
}

} // namespace swordsim
