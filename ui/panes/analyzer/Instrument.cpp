#include "ui/panes/analyzer/Instrument.h"

#include "core/capture/Measure.h"
#include "core/capture/Units.h"
#include "ui/panes/analyzer/LaneMaker.h"
#include "ui/state/Wording.h"

#include <cmath>

namespace swordsim {

Instrument::Instrument()
    : store_([this] { QMetaObject::invokeMethod(this, &Instrument::changed, Qt::QueuedConnection); }) {}

void Instrument::setDesign(const DesignPtr& design, bool isReload) {
    isReload = isReload && design_ && design && design_->board().id == design->board().id;
    design_ = design;
    newest_ = shown_ = nullptr;
    const std::vector<Channel> before = std::exchange(channels_, {});
    cursors_.reset();
    arranged_.reset();
    store_.clear();
    if (!design)
        return touch();
    const Timebase timebase = std::exchange(timebase_, Timebase(design->clock().period()));
    if (isReload) {
        keepChannels(before);
        const bool hasTrigger = std::ranges::count(channels_, timebase.trigger().source, &Channel::source) > 0;
        return sweep(hasTrigger ? timebase.trigger() : Trigger{}, timebase.window().span());
    }
    for (const Channel& channel : firstChannelsOf(*design))
        append(channel);
    announceChannels();
    // Without a picture there is nothing to trigger on, and what happens is as slow as the user's hand.
    isTimeAbsolute_ = !design->board().uses(PartSpec::Kind::Vga);
    if (isTimeAbsolute_)
        sweep({}, std::chrono::seconds(5));
    else
        usePreset(Preset::Frame);
}

TimeWindow Instrument::known() const {
    if (recording_)
        return recording_->known();
    return shown_ ? TimeWindow{shown_->history.begin(), shown_->history.end()} : timebase_.window();
}

Channel Instrument::channelOf(const std::string& source) const {
    return recording_ ? Channel::of(recording_, source) : Channel::of(*design_, source);
}

void Instrument::keepChannels(const std::vector<Channel>& channels) {
    for (const Channel& old : channels) {
        try {
            Channel channel = old.decoder ? old : channelOf(old.source);
            channel.radix = old.radix;
            channel.isAnalog = old.isAnalog && channel.canBeAnalog();
            channel.colour = old.colour;
            channels_.push_back(std::move(channel));
        } catch (const Error& error) {
            emit failed(tr("The channel %1 is gone: %2").arg(old.label, qt(error.what())));
        }
    }
    announceChannels();
}

void Instrument::setView(const ViewPtr& view) {
    if (!view || view == newest_ || view->design != design_)
        return;
    newest_ = view;
    emit changed();
}

void Instrument::touch() {
    touched_ = true;
    emit changed();
}

WaveScene Instrument::scene(int pixels) {
    if (!recording_ && !newest_)
        return {.window = timebase_.window()};
    WaveScene scene = recording_ ? recordedScene(pixels) : liveScene(pixels);
    scene.window = timebase_.window();
    scene.zero = rulerZero();
    scene.cursors = cursors();
    scene.status = status(scene.zero);
    scene.selection = selection_;
    return scene;
}

SimTime Instrument::rulerZero() const {
    if (isTimeAbsolute_)
        return {};
    const TimeWindow window = timebase_.window();
    if (std::chrono::abs(window.from - timebase_.origin()) < 10 * window.span())
        return timebase_.origin();
    // Far from the origin, the labels would need too many digits, so a round time close by takes its place.
    SimTime round(1);
    while (round < window.span())
        round *= 10;
    return std::max(window.to, SimTime(0)) / round * round;
}

WaveScene Instrument::liveScene(int pixels) {
    catchUp();
    try {
        store_.collect();
    } catch (const Error& error) {
        emit failed(error.what());
    }

    const TimeWindow window = timebase_.window();
    LaneMaker maker(*shown_, store_, window, pixels);
    WaveScene scene{.lanes = maker.lanesOf(channels_, cursors())};
    if (!shown_->running || timebase_.state() == Timebase::State::Held)
        scene.present = shown_->now;
    if (timebase_.originIsTrigger())
        scene.trigger = timebase_.origin();

    // A replay cannot keep up with a window that moves by itself, and would take a whole core trying.
    const bool isStill = window == drawn_ || timebase_.state() == Timebase::State::Held;
    if (touched_ || window != cancelled_)
        cancelled_.reset();
    if ((touched_ || isStill) && !cancelled_)
        store_.fetch(*shown_, maker.need(), maker.pixel());
    drawn_ = window;
    touched_ = false;
    return scene;
}

void Instrument::catchUp() {
    if (!newest_)
        return;
    const ViewPtr before = std::exchange(shown_, newest_);
    const View& view = *shown_;
    const bool wasRunning = before && before->running;
    const bool isRewritten = before && before->epoch != view.epoch;
    const bool hasMoved = before && before->now != view.now;
    const bool wentBack = before && view.now < before->now;
    if (isRewritten)
        store_.clear();

    const bool resumes = std::exchange(resuming_, false) || (view.running && (!wasRunning || isRewritten || wentBack));
    if (resumes)
        timebase_.resume(view.now);
    if (view.running)
        return follow();
    if (arranged_ && arranged_->first == view.now) {
        // Rolling up to the window's start makes that the ruler's zero.
        timebase_.resume(view.now);
        timebase_.follow(nullptr, arranged_->second.from, 1);
        return timebase_.moveTo(arranged_->second.from);
    }
    // A plain pause leaves the last sweep as it is. Any other stop is about the moment itself.
    const bool isPlainPause = wasRunning && !wentBack && view.notice.empty() && !view.progress;
    if (resumes || isPlainPause)
        follow();
    else if (hasMoved)
        timebase_.reveal(view.now, wasRunning ? SimTime::min() : before->now);
    timebase_.hold();
    if (hasMoved && isTimeAbsolute_ && timebase_.window().from < SimTime(0))
        timebase_.moveTo(SimTime(0));
}

void Instrument::follow() {
    const std::string& source = timebase_.trigger().source;
    const auto live = shown_->channels.find(source);
    const Trace* trace = live == shown_->channels.end() ? nullptr : &live->second;
    const double speed = shown_->running ? shown_->wantedSpeed : 1;
    timebase_.follow(trace, shown_->now, speed);
    if (isTimeAbsolute_)
        timebase_.fillFromPowerOn();
    if (periodsToFit_ > 0 && trace && timebase_.originIsTrigger()) {
        if (const auto measured = measure(*trace, timebase_.window())) {
            timebase_.setSpan(fromSeconds(std::exchange(periodsToFit_, 0) / measured->hz), Timebase::preTrigger);
            timebase_.follow(trace, shown_->now, speed);
        }
    }
}

QString Instrument::status(SimTime zero) const {
    switch (timebase_.state()) {
    case Timebase::State::Rolling:
        return tr("rolling");
    case Timebase::State::Triggered:
        return tr("triggered");
    case Timebase::State::Waiting:
        return tr("waiting for a trigger");
    case Timebase::State::Held:
        break;
    }
    return zero == SimTime(0) ? QString() : tr("0 is %1").arg(qt(timeText(zero, 9)));
}

void Instrument::cancelReplay() {
    store_.cancel();
    cancelled_ = timebase_.window();
    emit changed();
}

bool Instrument::pauseWhen(const std::string& condition) {
    if (!design_)
        return false;
    try {
        if (!condition.empty())
            Channel::of(*design_, condition);
    } catch (const Error& error) {
        emit failed(error.what());
        return false;
    }
    emit commandIssued(command::PauseWhen{condition});
    return true;
}

void Instrument::seek(SimTime time) {
    if (recording_)
        return moveMarker(time);
    if (!shown_)
        return;
    hold();
    emit commandIssued(command::Seek{std::clamp(time, known().from, known().to)});
}

void Instrument::goToChange(const std::string& source, int direction) {
    if (recording_)
        moveMarkerToChange(source, direction);
    else
        emit changeSought(qt(source), direction);
}

} // namespace swordsim
