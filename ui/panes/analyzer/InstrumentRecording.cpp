// What the Instrument does with a recording, which has a marker in the place of the present, and no trigger.

#include "ui/panes/analyzer/Instrument.h"
#include "ui/panes/analyzer/LaneMaker.h"
#include "ui/state/Wording.h"

namespace swordsim {
namespace {

constexpr std::size_t mostFirstChannels = 64;

/// With a little room at both ends, so that the first and the last change can be seen.
TimeWindow firstWindowOf(const Recording& recording) {
    const TimeWindow window = recording.firstWindow();
    const SimTime span = std::max<SimTime>(window.span(), std::chrono::nanoseconds(1));
    return {window.from - span / 50, window.from + span + span / 50};
}

} // namespace

void Instrument::setRecording(const RecordingPtr& recording, bool isRerun) {
    const RecordingPtr before = std::exchange(recording_, recording);
    const std::vector<Channel> channels = std::exchange(channels_, {});
    if (!recording)
        return touch();
    isRerun = isRerun && before;
    const TimeWindow chosen = timebase_.window();
    const bool keepsWindow = isRerun && chosen != firstWindowOf(*before);
    timebase_ = Timebase(SimTime(10), std::max(Timebase::longestSpan, 2 * recording->end));
    show(keepsWindow ? chosen : firstWindowOf(*recording));
    marker_ = std::clamp(isRerun ? marker_ : recording->begin, recording->begin, recording->end);
    if (isRerun) {
        keepChannels(channels);
    } else {
        isTimeAbsolute_ = true;
        cursors_.reset();
        selection_.clear();
    }

    // A signal that an edit has added to the bench appears, but one that the user has removed stays away.
    std::vector<const Recording::Variable*> outermost = recording->outermost();
    outermost.resize(std::min(outermost.size(), mostFirstChannels));
    for (const Recording::Variable* variable : outermost)
        if (const std::string path = recording->pathOf(*variable); !isRerun || !before->find(path))
            append(channelOf(path));
}

void Instrument::arrangeRecording(const std::vector<std::string>& paths, TimeWindow window) {
    if (!paths.empty())
        channels_.clear();
    for (const std::string& path : paths)
        append(channelOf(path));
    show(window.empty() ? firstWindowOf(*recording_) : window);
}

WaveScene Instrument::recordedScene(int pixels) const {
    LaneMaker maker(*recording_, marker_, timebase_.window(), pixels);
    return {.marker = marker_, .lanes = maker.lanesOf(channels_, cursors())};
}

void Instrument::moveMarker(SimTime time) {
    const SimTime before = std::exchange(marker_, std::clamp(time, recording_->begin, recording_->end));
    if (!timebase_.window().contains(marker_))
        timebase_.reveal(marker_, before);
    touch();
}

void Instrument::moveMarkerToChange(const std::string& source, int direction) {
    const Recording::Variable* variable = recording_->find(source);
    if (!variable)
        return;
    const Trace& trace = recording_->waves[variable->wave].trace();
    const Trigger anyChange{.kind = Trigger::Kind::Change};
    const std::optional<SimTime> change = direction > 0 ? anyChange.firstIn(trace, {marker_ + SimTime(1), trace.to()})
                                                        : anyChange.lastIn(trace, {trace.from(), marker_});
    if (change)
        moveMarker(*change);
    else if (direction > 0)
        emit failed(tr("%1 does not change after this moment.").arg(qt(source)));
    else
        emit failed(tr("%1 does not change before this moment.").arg(qt(source)));
}

} // namespace swordsim
