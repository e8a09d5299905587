#include "core/engine/Recorder.h"

#include "core/base/Translated.h"

#include <algorithm>

namespace swordsim {

void Recorder::setChannels(const std::vector<std::string>& sources) {
    std::vector<Channel> channels;
    for (const std::string& source : sources) {
        if (std::ranges::count(channels, source, &Channel::source) != 0)
            continue;
        if (const auto kept = std::ranges::find(channels_, source, &Channel::source); kept != channels_.end()) {
            channels.push_back(*kept);
            continue;
        }
        Channel& channel = channels.emplace_back(Channel{source, design_.expression(source)});
        channel.isClock = design_.isClock(channel.expression);
        if (channel.isClock)
            channel.trace = Trace::ofClock(design_.clock());
        if (const std::optional<Place> place = channel.expression.place();
            place && place->signal == Catalog::OutputPins)
            channel.outputPin = PinWord{1} << place->lsb;
    }
    channels_ = std::move(channels);
}

void Recorder::setCondition(const std::string& condition) {
    condition_ = condition.empty() ? std::nullopt : std::optional(design_.expression(condition));
}

void Recorder::attach(Model& model, SimTime now) {
    state_ = model.state();
    watches_.clear();
    watched_.clear();
    for (Channel& channel : channels_) {
        if (channel.isClock)
            continue;
        if (channel.trace.covers(now, now))
            channel.trace.truncate(now);
        else
            channel.trace = Trace();
        if (channel.outputPin == 0)
            watch(channel.expression);
    }
    if (condition_)
        watch(*condition_);
    model.watch(watched_);
    sample(now);
    extendTo(now);
    triggered_ = false;
}

void Recorder::watch(const Expression& expression) {
    for (const Place& place : expression.places()) {
        if (place.signal == Catalog::InputPins)
            continue;
        watched_.push_back(place.signal);
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(state_->bytesOf(place).data());
        const int firstBit = place.lsb % 8;
        for (int bit = firstBit; bit < firstBit + place.type->width; ++bit) {
            const std::uint8_t* byte = bytes + bit / 8;
            auto found = std::ranges::find(watches_, byte, &abi::Watch::address);
            if (found == watches_.end())
                found = watches_.insert(found, {byte, 0, 0});
            found->mask |= 1U << (bit % 8);
        }
    }
}

void Recorder::sample(SimTime now) {
    for (Channel& channel : channels_)
        if (!channel.isClock)
            channel.trace.append(now, channel.expression.evaluate(*state_));
    checkCondition();
}

void Recorder::checkCondition() {
    const bool holds = condition_ && condition_->evaluate(*state_) != 0;
    triggered_ = triggered_ || (holds && !conditionHeld_);
    conditionHeld_ = holds;
}

void Recorder::observe(abi::Batch& batch, std::int64_t firstCycle) {
    firstEdge_ = 2 * firstCycle;
    for (abi::Watch& watch : watches_)
        watch.last = *watch.address;
    batch.watches = watches_;
    batch.observer = this;
    batch.onWatch = [](void* self, std::uint32_t edge) { return static_cast<Recorder*>(self)->onWatch(edge); };
}

bool Recorder::onWatch(std::uint32_t edge) {
    const SimTime when = design_.clock().timeOfEdge(firstEdge_ + edge);
    for (Channel& channel : channels_)
        if (!channel.isClock && channel.outputPin == 0)
            channel.trace.append(when, channel.expression.evaluate(*state_));
    checkCondition();
    return triggered_;
}

void Recorder::onOutputs(SimTime when, PinWord changed, PinWord outputs) {
    for (Channel& channel : channels_)
        if ((channel.outputPin & changed) != 0)
            channel.trace.append(when, (outputs & channel.outputPin) != 0);
}

void Recorder::extendTo(SimTime now) {
    for (Channel& channel : channels_)
        channel.trace.extendTo(now);
}

const Trace& Recorder::trace(std::string_view source) const {
    const auto found = std::ranges::find(channels_, source, &Channel::source);
    if (found == channels_.end())
        throw Error(translated("'%1' is not being captured", source));
    return found->trace;
}

Traces Recorder::traces() const {
    Traces all;
    for (const Channel& channel : channels_)
        all.emplace(channel.source, channel.trace);
    return all;
}

void Recorder::shorten(SimTime time) {
    for (Channel& channel : channels_)
        channel.trace.forgetBefore(time);
}

void Recorder::forgetBefore(SimTime now) {
    for (Channel& channel : channels_)
        if (!channel.isClock)
            channel.trace = Trace();
    sample(now);
    extendTo(now);
}

} // namespace swordsim
