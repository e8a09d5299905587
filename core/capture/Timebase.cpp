#include "core/capture/Timebase.h"

namespace swordsim {
namespace {

constexpr SimTime patience = std::chrono::milliseconds(100);
/// In wall time. Nobody wants to wait longer for a sweep, so Auto rolls instead.
constexpr double slowestSweepSeconds = 0.25;

} // namespace

void Timebase::resume(SimTime now) {
    state_ = State::Waiting;
    searchedTo_ = trigger_.mode == Trigger::Mode::Single ? now : SimTime(0);
    fired_.reset();
}

void Timebase::follow(const Trace* source, SimTime now, double speed) {
    if (state_ == State::Held)
        return;
    const bool isAuto = trigger_.mode == Trigger::Mode::Auto;
    if (!source || (isAuto && seconds(span_) > slowestSweepSeconds * speed))
        return roll(now, State::Rolling);

    // A sweep is shown only once it is whole.
    const SimTime after = scaled(span_, 1 - preTrigger);
    const TimeWindow fresh{searchedTo_, std::max(searchedTo_, now - after)};
    searchedTo_ = fresh.to;
    if (trigger_.mode == Trigger::Mode::Single) {
        if (const auto first = trigger_.firstIn(*source, fresh))
            return sweepFrom(*first, State::Held);
        return roll(now, State::Waiting);
    }
    // Of a burst of edges, such as a byte, the first is the trigger, so that all of it is in view.
    if (const auto last = trigger_.lastIn(*source, fresh))
        fired_ = trigger_.firstIn(*source, {*last - after, *last}).value_or(*last);

    const bool isRecent = fired_ && now - *fired_ <= 2 * span_ + patience;
    if (fired_ && (isRecent || !isAuto))
        sweepFrom(*fired_, isRecent ? State::Triggered : State::Waiting);
    else
        roll(now, isAuto ? State::Rolling : State::Waiting);
}

void Timebase::roll(SimTime now, State state) {
    from_ = now - span_;
    origin_ = now;
    originIsTrigger_ = false;
    state_ = state;
}

void Timebase::fillFromPowerOn() {
    if (state_ == State::Rolling && from_ < SimTime(0))
        roll(span_, State::Rolling);
}

void Timebase::sweepFrom(SimTime trigger, State state) {
    from_ = trigger - scaled(span_, preTrigger);
    origin_ = trigger;
    originIsTrigger_ = true;
    state_ = state;
}

void Timebase::setSpan(SimTime span, double anchor) {
    span = std::clamp(span, shortestSpan_, longestSpan_);
    from_ += scaled(span_ - span, anchor);
    span_ = span;
}

void Timebase::moveTo(SimTime from) {
    from_ = from;
    hold();
}

void Timebase::reveal(SimTime now, SimTime before) {
    const SimTime margin = span_ / 50;
    const TimeWindow clear{from_ + margin, from_ + span_ - margin};
    if (!clear.contains(now))
        from_ = clear.contains(before) ? from_ + (now - before) : now - span_ * 3 / 4;
    hold();
}

void Timebase::keepNear(TimeWindow known) {
    const SimTime overlap = span_ / 20;
    if (state_ == State::Held)
        from_ = std::clamp(from_, known.from + overlap - span_, std::max(known.from, known.to) - overlap);
}

} // namespace swordsim
