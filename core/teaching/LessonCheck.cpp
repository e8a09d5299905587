#include "core/teaching/LessonCheck.h"

#include "core/capture/Measure.h"
#include "core/engine/Timeline.h"
#include "core/files/ScriptClaims.h"
#include "core/project/BuiltIn.h"
#include "core/project/Open.h"
#include "core/teaching/LessonBench.h"
#include "core/teaching/Stage.h"

namespace swordsim {
namespace {

constexpr double hertzTolerance = 0.005;
/// Decoders leave out what is too small to see, so they look through an analyzer of this width.
constexpr int decoderPixels = 1000;

DesignPtr designOfStep(const Lesson::Step& step) {
    if (step.folder.isEmpty())
        return loadBuiltIn(QString::fromStdString(step.design.text));
    const Opened opened = openDesign({.path = step.folder});
    if (!opened.design)
        throw Error("the design cannot be built; swordsim check says why");
    return opened.design;
}

/// Looks at one step's run as the class would.
class ClaimChecker {
public:
    ClaimChecker(Timeline& timeline, const Lesson::Step& step, const Stage& stage)
        : timeline_(timeline), design_(timeline.simulation().design()), step_(step), stage_(stage),
          recording_(step.bench ? recordLessonBench(*step.bench, design_) : nullptr) {}

    /// What is there instead, unless the claim holds.
    std::optional<std::string> mismatch(const Lesson::Claim& claim) {
        using Kind = Lesson::Claim::Kind;
        const auto unless = [](bool holds, const std::string& found) {
            return holds ? std::nullopt : std::optional(found);
        };
        const auto unlessSame = [&](const std::string& found) { return unless(found == claim.is, found); };
        const std::string& subject = claim.subject.text;
        switch (claim.kind) {
        case Kind::That:
            return unless(holds(subject, claim.at), "false");
        case Kind::Lamps:
            return unlessSame(lamps(subject, claim.at));
        case Kind::Hz: {
            const double hz = measure(record({subject}).front(), step_.window).value_or(Measurement()).hz;
            return unless(std::abs(hz - QString::fromStdString(claim.is).toDouble()) < hertzTolerance * hz,
                          std::to_string(hz));
        }
        case Kind::Edges:
            return unlessSame(std::to_string(DecodeScope{step_.window}.edgesOf(record({subject}).front())));
        case Kind::Decoder: {
            const std::string found = decoded(decoderNamed(claim.subject, design_));
            return unless(found.find(claim.is) != std::string::npos, found);
        }
        case Kind::Column:
            return unlessSame(column(subject));
        case Kind::Pixel:
            return unlessSame(pixel(QString::fromStdString(subject).split(','), claim.at));
        case Kind::Wave:
            return unlessSame(wave(subject, claim.at));
        case Kind::Monitor:
            break;
        }
        const std::string found = monitor(claim.at);
        return unless(found == subject, found);
    }

private:
    const Simulation& at(SimTime time) {
        if (timeline_.now() != time)
            timeline_.seek(time);
        return timeline_.simulation();
    }

    bool holds(const std::string& source, SimTime time) {
        const Expression expression = design_.expression(source);
        at(time);
        return expression.evaluate(timeline_.state()) != 0;
    }

    std::string lamps(const std::string& name, SimTime time) {
        const BoardView board = at(time).boardView();
        const auto glow = board.glow.find(name);
        if (glow == board.glow.end())
            throw Error("the board has no digits or LEDs named '" + name + "'");
        const PartSpec& part = *std::ranges::find(design_.board().parts, name, &PartSpec::name);
        return showsDigits(part) ? readDigits(glow->second) : readLeds(glow->second);
    }

    std::vector<Trace> record(const std::vector<std::string>& sources) {
        at(std::max(step_.window.from - Decoder::context, SimTime(0)));
        timeline_.setChannels(sources);
        // A decoder looks a little ahead, for the end of what has begun.
        timeline_.runUntil(step_.window.to + std::chrono::milliseconds(1));
        std::vector<Trace> traces(sources.size());
        std::ranges::transform(sources, traces.begin(),
                               [&](const std::string& it) { return timeline_.simulation().recorder().trace(it); });
        timeline_.setChannels({});
        return traces;
    }

    std::string decoded(const Decoder& decoder) {
        const std::vector<Trace> traces = record(decoder.sources);
        std::vector<const Trace*> pins(traces.size());
        std::ranges::transform(traces, pins.begin(), [](const Trace& trace) { return &trace; });
        Decoded found = decoder.decode(pins, {step_.window, step_.window.span() / decoderPixels});
        std::ranges::stable_sort(found.annotations, {}, &Annotation::row);
        std::string texts;
        for (const Annotation& annotation : found.annotations)
            if (!annotation.when.within(step_.window).empty())
                texts += annotation.texts.front() + "; ";
        return texts + found.summary;
    }

    std::string column(const std::string& label) const {
        const std::vector<Lesson::Probe>& outputs = step_.table.outputs;
        const auto output = std::ranges::find(outputs, label, &Lesson::Probe::label);
        if (output == outputs.end())
            throw Error("the step's table has no output '" + label + "'");
        std::string cells;
        for (const std::vector<std::int64_t>& row : stage_.truth)
            cells += std::to_string(row[output - outputs.begin()]);
        return cells;
    }

    std::string pixel(const QStringList& place, SimTime time) {
        const Frame* frame = at(time).monitor().frame().get();
        bool isX = false;
        bool isY = false;
        const QPoint point(place.value(0).toInt(&isX), place.value(1).toInt(&isY));
        if (!frame || !isX || !isY || !QRect(0, 0, frame->width, frame->height).contains(point))
            return "not in the picture";
        return QString::asprintf("%03X", frame->rgb444(point.x(), point.y())).toStdString();
    }

    std::string wave(const std::string& path, SimTime time) const {
        const Recording::Variable* variable = recording_->find(path);
        if (!variable)
            throw Error("the test bench has no signal '" + path + "'");
        const RecordedWave& recorded = recording_->waves[variable->wave];
        const std::optional<std::int64_t> value = recorded.trace().valueAt(time);
        return value ? recorded.text(*value, Radix::Natural, false) : "not in the run";
    }

    std::string monitor(SimTime time) {
        const MonitorStatus status = at(time).monitor().status(timeline_.now());
        if (status.state != MonitorStatus::State::Locked)
            return status.state == MonitorStatus::State::NoSignal ? "no signal" : "out of range";
        return std::to_string(status.mode->horizontal.visible) + "x" + std::to_string(status.mode->vertical.visible);
    }

    Timeline& timeline_;
    const Design& design_;
    const Lesson::Step& step_;
    const Stage& stage_;
    RecordingPtr recording_;
};

} // namespace

std::vector<Error> checkLesson(const Lesson& lesson) {
    std::vector<Error> wrong;
    DesignPtr design;
    std::optional<Timeline> timeline;
    for (const Lesson::Step* before = nullptr; const Lesson::Step& step : lesson.steps) {
        if (!before || before->design.text != step.design.text) {
            design = withLocation(step.design.where, [&] { return designOfStep(step); });
            timeline.emplace(design);
        }
        const Stage stage(step, design);
        if (timeline->simulation().events() != stage.script.events)
            timeline->restart(stage.script.events);
        timeline->seek(stage.moment);
        ClaimChecker checker(*timeline, step, stage);
        for (const Lesson::Claim& claim : step.claims)
            if (const auto found = withLocation(claim.subject.where, [&] { return checker.mismatch(claim); }))
                wrong.emplace_back(claim.subject.where, "the claim about '" + claim.subject.text +
                                                            "' does not hold; found: '" + *found + "'");
        before = &step;
    }
    return wrong;
}

} // namespace swordsim
