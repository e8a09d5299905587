#include "core/board/Lamps.h"

#include "core/base/Translated.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace swordsim {
namespace {

/// The transistor that selects a digit needs some microseconds to switch off.
constexpr SimTime shortestTurn = std::chrono::microseconds(10);

} // namespace

Leds::Leds(const PartSpec& spec)
    : spec_(&spec), pins_(&spec.bus("lamps")), onTime_(pins_->size()), changedAt_(pins_->size()) {}

void Leds::onOutputs(SimTime when, PinWord /*before*/, PinWord after) {
    constexpr SimTime shortestBlink = std::chrono::milliseconds(15);
    const std::uint64_t lit = pins_->active(after);
    for (std::uint64_t changed = lit ^ std::exchange(lit_, lit); changed != 0; changed &= changed - 1) {
        const int lamp = std::countr_zero(changed);
        const std::uint64_t mask = std::uint64_t{1} << lamp;
        const SimTime before = std::exchange(changedAt_[lamp], when);
        const bool flickers = before != SimTime(0) && when - before < shortestBlink;
        flickering_ = flickers ? flickering_ | mask : flickering_ & ~mask;
    }
    onTime_.set(when, lit);
}

void Leds::describe(SimTime now, BoardView& view) const {
    std::vector<float> glow = onTime_.shares(now);
    view.glow[spec_->name] = glow;
    for (std::size_t lamp = 0; lamp < glow.size(); ++lamp)
        if ((flickering_ >> lamp & 1) == 0)
            glow[lamp] = static_cast<float>(lit_ >> lamp & 1);
    view.stillGlow[spec_->name] = std::move(glow);
}

ScannedDigits::ScannedDigits(const PartSpec& spec)
    : spec_(&spec), anodes_(&spec.bus("anodes")), segments_(&spec.bus("segments")), isUsed_(spec.isBound()),
      selected_(anodes_->size()), lit_(8 * anodes_->size()), digits_(anodes_->size(), {HeldPattern(shortestTurn)}) {}

void ScannedDigits::Digit::set(SimTime when, bool isSelected, std::uint64_t segments) {
    pattern.set(when, isSelected ? segments : 0);
    if (isSelected == (selectedSince != never))
        return;
    if (!isSelected)
        middleOfLastTurn = selectedSince + (when - selectedSince) / 2;
    selectedSince = isSelected ? when : never;
}

void ScannedDigits::onOutputs(SimTime when, PinWord /*before*/, PinWord after) {
    const std::uint64_t selected = isUsed_ ? anodes_->active(after) : 0;
    const std::uint64_t segments = segments_->active(after);
    std::uint64_t lit = 0;
    for (std::size_t digit = 0; digit < digits_.size(); ++digit) {
        const bool isSelected = (selected >> digit & 1) != 0;
        if (isSelected)
            lit |= segments << (8 * digit);
        digits_[digit].set(when, isSelected, segments);
    }
    selected_.set(when, selected);
    lit_.set(when, lit);
    timeScan(when, selected);
}

void ScannedDigits::timeScan(SimTime when, std::uint64_t selected) {
    constexpr int turnsToAverage = 32;
    if (selected == 0 || selected == lastSelected_)
        return;
    lastSelected_ = selected;
    if (++turns_ < turnsToAverage)
        return;
    turnLength_ = (when - countedFrom_) / turnsToAverage;
    countedFrom_ = when;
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
    describeStill(now, view);

    if (turnLength_ < shortestTurn && now - countedFrom_ < std::chrono::milliseconds(1))
        view.warnings[spec_->name] =
            translated("The digits are scanned too fast: each is on for %1 ns. On a real display each digit would also "
                       "show the segments of its neighbours. Divide the scan clock, so that each digit stays on for "
                       "about 1 ms.",
                       std::chrono::round<std::chrono::nanoseconds>(turnLength_).count());
}

void ScannedDigits::describeStill(SimTime now, BoardView& view) const {
    std::vector<float> still = view.glow[spec_->name];
    sharpenDigits(still);
    std::vector<SimTime>& selectedAt = view.selectedAt[spec_->name];
    for (std::size_t place = 0; place < digits_.size(); ++place) {
        const Digit& digit = digits_[digits_.size() - 1 - place];
        selectedAt.push_back(digit.selectedSince == never ? digit.middleOfLastTurn : now);
        if (const std::optional<std::uint64_t> pattern = digit.pattern.at(now))
            for (std::size_t segment = 0; segment < 8; ++segment)
                still[8 * place + segment] = static_cast<float>(*pattern >> segment & 1);
    }
    view.stillGlow[spec_->name] = std::move(still);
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
    const std::uint64_t lit = power_->active(after) ? active_ : 0;
    lit_.set(when, lit);
    pattern_.set(when, lit);
}

void ShiftChain::describe(SimTime now, BoardView& view) const {
    const std::vector<float> lit = lit_.shares(now);
    const std::optional<std::uint64_t> pattern = pattern_.at(now);
    std::vector<float>& glow = view.glow[spec_->name];
    std::vector<float>& still = view.stillGlow[spec_->name];
    for (std::size_t item = spec_->count; item-- > 0;)
        for (std::size_t lamp = item * lampsPerItem_; lamp < (item + 1) * lampsPerItem_; ++lamp) {
            glow.push_back(lit[lamp]);
            still.push_back(pattern ? static_cast<float>(*pattern >> lamp & 1) : lit[lamp]);
        }
    if (spec_->kind == PartSpec::Kind::SerialDigits)
        sharpenDigits(still);
}

} // namespace swordsim
