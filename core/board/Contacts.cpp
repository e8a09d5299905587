#include "core/board/Contacts.h"

#include <algorithm>
#include <random>

namespace swordsim {

Contacts::Contacts(const PartSpec& spec)
    : names_(std::make_shared<std::vector<std::string>>(spec.controls())),
      areSwitches_(spec.kind == PartSpec::Kind::Switches) {}

void Contacts::act(SimTime now, const Action& action) {
    using enum Action::Kind;
    if (action.kind == Bounce)
        bouncing_ = action.value != 0;
    const auto found = std::ranges::find(*names_, action.target);
    if (found == names_->end() || (action.kind != Set && action.kind != Press && action.kind != Release))
        return;
    const std::uint64_t contact = std::uint64_t{1} << (found - names_->begin());
    const bool closes = action.kind == Set ? action.value != 0 : action.kind == Press;
    if (closes == ((operated_ & contact) != 0))
        return;
    operated_ ^= contact;
    closed_ = (closed_ & ~contact) | (operated_ & contact);
    std::erase_if(bounces_, [&](const auto& bounce) { return bounce.second == contact; });
    if (bouncing_)
        planBounces(now, contact);
}

/// A contact springs back two to five times within 4 ms. The time is the random seed, so a replay bounces alike.
void Contacts::planBounces(SimTime now, std::uint64_t contact) {
    std::mt19937_64 random(static_cast<std::uint64_t>(now.count()) ^ contact);
    for (std::uint64_t flips = 2 * (2 + random() % 4); flips > 0; --flips) {
        now += std::chrono::microseconds(100 + random() % 300);
        bounces_.emplace(now, contact);
    }
}

void Contacts::bounceUntil(SimTime now) {
    while (nextBounce() <= now) {
        closed_ ^= bounces_.begin()->second;
        bounces_.erase(bounces_.begin());
    }
}

void Contacts::describe(BoardView& view) const {
    view.bouncing = bouncing_;
    for (std::size_t i = 0; i < names_->size(); ++i)
        if ((operated_ >> i & 1) != 0)
            (areSwitches_ ? view.raised : view.held).insert((*names_)[i]);
}

} // namespace swordsim
