#include "core/board/Lamps.h"

#include <algorithm>
#include <utility>

namespace swordsim {

ScannedDigits::ScannedDigits(const PartSpec& spec)
    : spec_(&spec), anodes_(&spec.bus("anodes")), segments_(&spec.bus("segments")), isUsed_(spec.isBound()),
      selected_(anodes_->size()), lit_(8 * anodes_->size()) {}

void ScannedDigits::onOutputs(SimTime when, PinWord /*before*/, PinWord after) {
    const std::uint64_t selected = isUsed_ ? anodes_->active(after) : 0;
    const std::uint64_t segments = segments_->active(after);
    std::uint64_t lit = 0;
    for (std::size_t digit = 0; digit < anodes_->size(); ++digit)
        lit |= (selected >> digit & 1) * segments << 8 * digit;
    selected_.set(when, selected);
    lit_.set(when, lit);
    timeScan(when, selected);
}

void ScannedDigits::timeScan(SimTime when, std::uint64_t selected) {
    constexpr int turnsToAverage = 32;
    if (selected == 0 || std::exchange(lastSelected_, selected) == selected || ++turns_ < turnsToAverage)
        return;
    turnLength_ = (when - std::exchange(countedFrom_, when)) / turnsToAverage;
    turns_ = 0;
}

void ScannedDigits::describe(SimTime now, BoardView& view) const {
    const std::vector<float> selected = selected_.shares(now);
    const std::vector<float> lit = lit_.shares(now);
    // A digit with half its fair share of the time is fully bright. Without that margin its brightness would beat
    // against the averaging window.
    const float fullShare = 0.5F / static_cast<float>(anodes_->size());
    std::vector<float>& glow = view.glow[spec_->name];
    for (std::size_t digit = anodes_->size(); digit-- > 0;)
        for (std::size_t segment = 0; segment < 8; ++segment)
            glow.push_back(lit[8 * digit + segment] / std::max(selected[digit], fullShare));

    // The transistor that selects a digit needs some microseconds to switch off.
    constexpr SimTime shortestTurn = std::chrono::microseconds(10);
    if (turnLength_ < shortestTurn && now - countedFrom_ < std::chrono::milliseconds(1))
        view.warnings.emplace(spec_->name,
                              "The digits are scanned too fast: each is on for " +
                                  std::to_string(turnLength_.count() / 1000) +
                                  " ns. On a real display each digit would also show the segments of its neighbours. "
                                  "Divide the scan clock, so that each digit stays on for about 1 ms.");
}

ShiftChain::ShiftChain(const PartSpec& spec)
    : spec_(&spec), clock_(&spec.pin("clock")), clear_(&spec.pin("clear")), data_(&spec.pin("data")),
      power_(&spec.pin("power")), lampsPerItem_(spec.kind == PartSpec::Kind::SerialDigits ? 8 : 1),
      allLamps_(~std::uint64_t{0} >> (64 - spec.count * lampsPerItem_)), lit_(spec.count * lampsPerItem_) {}

void ShiftChain::onOutputs(SimTime when, PinWord before, PinWord after) {
    if (clear_->active(after))
        active_ = data_->activeLow ? allLamps_ : 0;
    // The level that the data pin had before the edge counts: some drivers change both at once.
    else if (clock_->active(after) && !clock_->active(before))
        active_ = (active_ << 1 | std::uint64_t{data_->active(before)}) & allLamps_;
    lit_.set(when, power_->active(after) ? active_ : 0);
}

void ShiftChain::describe(SimTime now, BoardView& view) const {
    const std::vector<float> lit = lit_.shares(now);
    std::vector<float>& glow = view.glow[spec_->name];
    for (std::size_t item = spec_->count; item-- > 0;)
        for (std::size_t lamp = 0; lamp < lampsPerItem_; ++lamp)
            glow.push_back(lit[item * lampsPerItem_ + lamp]);
}

} // namespace swordsim
