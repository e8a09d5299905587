// What the user sets on the Instrument: channels, trigger, window and cursors.

#include "core/board/VideoMode.h"
#include "ui/common/Theme.h"
#include "ui/panes/analyzer/Instrument.h"
#include "ui/state/Wording.h"

namespace swordsim {
namespace {

bool isReddish(const QColor& colour) {
    return colour.hue() > 300 || colour.hue() < 35;
}

} // namespace

void Instrument::append(Channel channel) {
    const auto isSame = [&](const Channel& other) {
        return other.source == channel.source && other.label == channel.label;
    };
    const auto index = static_cast<int>(std::ranges::find_if(channels_, isSame) - channels_.begin());
    if (index == std::ssize(channels_)) {
        std::vector<int> uses(theme().traces.size());
        for (const Channel& other : channels_)
            ++uses[other.colour];
        // In a recording, red is kept for unknown values.
        for (std::size_t colour = 0; recording_ && colour < uses.size(); ++colour)
            if (isReddish(theme().traces[colour]))
                uses[colour] = std::numeric_limits<int>::max();
        channel.colour = static_cast<int>(std::ranges::min_element(uses) - uses.begin());
        channels_.push_back(std::move(channel));
    }
}

void Instrument::announceChannels() {
    std::vector<std::string> sources;
    for (const Channel& channel : channels_) {
        for (const std::string& source : channel.decoder ? channel.decoder->sources : std::vector{channel.source}) {
            if (std::ranges::count(sources, source) == 0)
                sources.push_back(source);
        }
    }
    emit commandIssued(command::SetChannels{sources});
    touch();
}

void Instrument::add(const std::string& source) {
    if (!design_ && !recording_)
        return;
    try {
        append(channelOf(source));
    } catch (const Error& error) {
        emit failed(error.what());
        return;
    }
    announceChannels();
    emit revealRequested(static_cast<int>(std::ranges::find(channels_, source, &Channel::source) - channels_.begin()));
}

void Instrument::add(const Decoder& decoder) {
    // Its pins come down to it, so that all of them are in view together.
    const QString title = qt(decoder.label);
    std::erase_if(channels_, [&](const Channel& channel) { return channel.decoder && channel.label == title; });
    for (const std::string& source : decoder.sources)
        append(Channel::of(*design_, source));
    std::stable_partition(channels_.begin(), channels_.end(), [&](const Channel& channel) {
        return std::ranges::count(decoder.sources, channel.source) == 0;
    });
    append({.label = title, .decoder = decoder});
    announceChannels();
    sweep({decoder.sources.front(), decoder.edge, decoder.mode}, decoder.span);
    periodsToFit_ = decoder.periods;
    emit revealRequested(static_cast<int>(channels_.size()) - 1);
}

void Instrument::arrange(const Arrangement& arrangement) {
    channels_.clear();
    cursors_.reset();
    for (const Channel& channel : arrangement.channels)
        append(channel);
    announceChannels();
    sweep(arrangement.trigger, arrangement.window.span());
    isTimeAbsolute_ = false;
    arranged_ = {arrangement.moment, arrangement.window};
}

void Instrument::remove(int index) {
    const std::string source = channels_[index].source;
    channels_.erase(channels_.begin() + index);
    store_.forget(source);
    if (!source.empty() && source == timebase_.trigger().source)
        timebase_.setTrigger({});
    announceChannels();
}

void Instrument::move(int from, int to) {
    Channel channel = std::move(channels_[from]);
    channels_.erase(channels_.begin() + from);
    channels_.insert(channels_.begin() + to, std::move(channel));
    touch();
}

void Instrument::restyle(int index, Radix radix, bool isAnalog) {
    channels_[index].radix = radix;
    channels_[index].isAnalog = isAnalog;
    touch();
}

void Instrument::select(const std::string& source) {
    if (std::exchange(selection_, source) == source)
        return;
    if (const auto channel = std::ranges::find(channels_, source, &Channel::source); channel != channels_.end())
        emit revealRequested(static_cast<int>(channel - channels_.begin()));
    emit selected(source);
    emit changed();
}

void Instrument::setTimeAbsolute(bool isAbsolute) {
    isTimeAbsolute_ = isAbsolute;
    emit changed();
}

void Instrument::setTrigger(const Trigger& trigger) {
    sweep(trigger, timebase_.window().span());
}

void Instrument::sweep(const Trigger& trigger, SimTime span) {
    timebase_.setTrigger(trigger);
    timebase_.setSpan(span, Timebase::preTrigger);
    periodsToFit_ = 0;
    arranged_.reset();
    resuming_ = true;
    touch();
}

void Instrument::usePreset(Preset preset) {
    if (!design_)
        return;
    const VideoMode& mode = shown_ && shown_->monitor.mode ? *shown_->monitor.mode : videoModes().front();
    const BoardSpec& board = design_->board();
    Trigger trigger{pinSource(board, PartSpec::Kind::Buzzer, "drive"), Trigger::Kind::Rising};
    SimTime span = std::chrono::milliseconds(10);
    if (preset != Preset::Tone) {
        const bool isLine = preset == Preset::Line;
        trigger = {pinSource(board, PartSpec::Kind::Vga, isLine ? "hs" : "vs"), Trigger::Kind::Falling};
        // One whole period, and the pulse that starts the next.
        span = fromSeconds(1.35 / (isLine ? mode.lineHz() : mode.frameHz()));
    }
    if (!trigger.source.empty() && std::ranges::count(channels_, trigger.source, &Channel::source) == 0)
        add(trigger.source);
    sweep(trigger, span);
}

void Instrument::zoom(double factor, double anchor) {
    arranged_.reset();
    if (timebase_.state() != Timebase::State::Held)
        anchor = Timebase::preTrigger;
    timebase_.setSpan(scaled(timebase_.window().span(), factor), anchor);
    timebase_.keepNear(known());
    periodsToFit_ = 0;
    touch();
}

void Instrument::show(TimeWindow window) {
    arranged_.reset();
    timebase_.moveTo(window.from);
    timebase_.setSpan(window.span(), 0);
    timebase_.keepNear(known());
    resuming_ = false;
    touch();
}

void Instrument::followPresent() {
    arranged_.reset();
    if (recording_)
        moveMarker(recording_->end);
    else if (shown_ && !shown_->running)
        timebase_.reveal(shown_->now, SimTime::min());
    else
        resuming_ = true;
    touch();
}

std::optional<std::array<SimTime, 2>> Instrument::cursors() const {
    if (!cursors_)
        return std::nullopt;
    return std::array{timebase_.origin() + (*cursors_)[0], timebase_.origin() + (*cursors_)[1]};
}

void Instrument::showCursors(bool shown) {
    const TimeWindow window = timebase_.window();
    const SimTime from = window.from - timebase_.origin();
    cursors_ = shown ? std::optional(std::array{from + window.span() / 3, from + window.span() * 2 / 3}) : std::nullopt;
    emit changed();
}

void Instrument::moveCursor(int which, SimTime time) {
    if (cursors_)
        (*cursors_)[which] = time - timebase_.origin();
    emit changed();
}

} // namespace swordsim
