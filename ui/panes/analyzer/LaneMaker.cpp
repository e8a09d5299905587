#include "ui/panes/analyzer/LaneMaker.h"

#include "core/capture/Measure.h"
#include "core/capture/Units.h"
#include "ui/state/Wording.h"

namespace swordsim {
namespace {

/// Edges that are closer than this many pixels make a band.
constexpr int bandGap = 3;

SimTime timeOfPixel(TimeWindow window, int pixels) {
    return std::max(window.span() / std::max(pixels, 1), SimTime(1));
}

Lane::Kind laneKindOf(const Channel& channel) {
    if (channel.isBit())
        return Lane::Kind::Bit;
    return channel.isAnalog ? Lane::Kind::Analog : Lane::Kind::Bus;
}

/// Empty if the exact value is not at hand.
QString valueTextAt(const Channel& channel, const std::vector<Piece>& pieces, SimTime time) {
    for (const Piece& piece : pieces)
        if (const auto value = piece.trace->valueAt(time); value && piece.isExact() && piece.when.contains(time))
            return channel.text(*value);
    return {};
}

QString cursorReading(const Channel& channel, const std::vector<Piece>& pieces, const std::array<SimTime, 2>& cursors) {
    const auto at = [&](SimTime time) {
        const QString text = valueTextAt(channel, pieces, time);
        return text.isEmpty() ? "?" : text;
    };
    return QString("A: %1   B: %2").arg(at(cursors[0]), at(cursors[1]));
}

} // namespace

LaneMaker::LaneMaker(const View& view, const WaveformStore& store, TimeWindow window, int pixels)
    : view_(&view), store_(&store), window_(window.within({view.history.begin(), view.history.end()})),
      pixel_(timeOfPixel(window, pixels)), clock_(Trace::ofClock(view.design->clock())) {
    clock_.extendTo(view.history.end());
}

LaneMaker::LaneMaker(const Recording& recording, SimTime marker, TimeWindow window, int pixels)
    : window_(window.within(recording.known())), marker_(marker), pixel_(timeOfPixel(window, pixels)) {}

std::vector<Lane> LaneMaker::lanesOf(const std::vector<Channel>& channels,
                                     std::optional<std::array<SimTime, 2>> cursors) {
    std::vector<Lane> lanes;
    for (int index = 0; const Channel& channel : channels) {
        Lane lane{.index = index++, .channel = std::make_shared<Channel>(channel), .label = channel.label};
        if (channel.decoder) {
            addDecoded(lanes, std::move(lane), *channel.decoder);
        } else {
            lane.kind = laneKindOf(channel);
            const std::vector<Piece> pieces = piecesOf(channel);
            drawSignal(lane, pieces);
            lane.reading = cursors ? cursorReading(channel, pieces, *cursors) : readingOf(lane, pieces);
            lanes.push_back(std::move(lane));
        }
    }
    return lanes;
}

std::vector<Piece> LaneMaker::piecesOf(const Channel& channel) const {
    if (channel.recorded)
        return {wholeOf(channel.recorded->trace())};
    return channel.isClock ? std::vector{wholeOf(clock_)} : store_->piecesOf(*view_, channel.source);
}

void LaneMaker::drawSignal(Lane& lane, const std::vector<Piece>& pieces) {
    const Channel& channel = *lane.channel;
    const Coverage coverage = cover(pieces, window_, pixel_);
    need_.add(channel.source, coverage.wanted);
    lane.unknown = coverage.unknown;
    for (const Piece& piece : coverage.pieces) {
        lane.isExact &= piece.isExact();
        if (lane.kind == Lane::Kind::Analog)
            appendEnvelope(lane.runs, *piece.trace, piece.when, std::max(pixel_, piece.blur));
        else
            appendBands(lane.runs, *piece.trace, piece.when, bandGap * pixel_);
    }
    if (lane.kind != Lane::Kind::Analog)
        return;
    bool isFirst = true;
    for (const Run& run : lane.runs) {
        if (channel.levelOf(run.low) != RecordedWave::Level::Known)
            continue;
        lane.low = isFirst ? run.low : std::min(lane.low, run.low);
        lane.high = isFirst ? run.high : std::max(lane.high, run.high);
        isFirst = false;
    }
}

QString LaneMaker::readingOf(const Lane& lane, const std::vector<Piece>& pieces) const {
    SimTime moment = marker_;
    if (view_) {
        if (lane.runs.empty())
            return {};
        if (lane.kind == Lane::Kind::Bit)
            return bitReading(lane, pieces);
        // At a clock boundary the registers still hold what they had before the edge.
        const SimTime boundary = window_.contains(view_->now) ? view_->now : window_.to;
        moment = std::max(boundary - SimTime(1), window_.from);
    }
    const QString value = valueTextAt(*lane.channel, pieces, moment);
    return value.isEmpty() ? value : "= " + value;
}

QString LaneMaker::bitReading(const Lane& lane, const std::vector<Piece>& pieces) const {
    std::optional<Measurement> measured;
    SimTime measuredAt = SimTime::min();
    for (const Piece& piece : pieces) {
        // The edges that come closest to the end of the window count.
        const SimTime end = std::min(piece.when.to, window_.to);
        const bool isCloser = end > measuredAt || (end == measuredAt && !measured);
        if (piece.isExact() && piece.when.from < end && end > window_.from - window_.span() && isCloser) {
            measured = measure(*piece.trace, {window_.from, end});
            measuredAt = end;
        }
    }
    if (!measured) {
        if (lane.runs.size() > 1 || !lane.unknown.empty())
            return {};
        return lane.channel->isBuzzer ? tr("silent") : tr("steady at %1").arg(lane.runs.front().low);
    }
    const QString hertz = qt(hertzText(measured->hz));
    if (!measured->regular)
        return tr("about %1").arg(hertz);
    if (const auto note = lane.channel->isBuzzer ? noteOf(measured->hz) : std::nullopt)
        return QString("%1  %2  %3%").arg(qt(note->name), hertz).arg(100 * measured->duty, 0, 'f', 0);
    return QString("%1  %2%").arg(hertz).arg(100 * measured->duty, 0, 'f', 1);
}

void LaneMaker::addDecoded(std::vector<Lane>& lanes, Lane lane, const Decoder& decoder) {
    const SimTime footing = std::max(window_.from - Decoder::context, view_->history.begin());
    const auto worth = [&](const Piece& piece) {
        return std::pair(piece.when.within(window_).span(), -piece.when.from);
    };
    std::vector<const Trace*> pins;
    TimeWindow known = window_;
    for (const std::string& source : decoder.sources) {
        std::vector<Piece> pieces = store_->piecesOf(*view_, source);
        std::erase_if(pieces, [](const Piece& piece) { return !piece.isExact(); });
        const Piece best = pieces.empty() ? Piece{} : *std::ranges::max_element(pieces, {}, worth);
        if (!best.when.contains({footing, window_.to})) {
            need_.add(source, window_);
            need_.leadIn = Decoder::context;
        }
        known = known.within(best.when);
        pins.push_back(best.trace);
    }

    const Decoded decoded = known.empty() ? Decoded{} : decoder.decode(pins, {known, pixel_});
    lane.kind = Lane::Kind::Decoded;
    lane.unknown = cover({{nullptr, known}}, window_, pixel_).unknown;
    for (int row = 0; const std::string& label : decoder.rows) {
        lanes.push_back(lane);
        lanes.back().label = qt(label);
        for (Annotation annotation : decoded.annotations) {
            annotation.when = annotation.when.within(known);
            if (annotation.row == row && !annotation.when.empty())
                lanes.back().annotations.push_back(std::move(annotation));
        }
        ++row;
    }
    lanes.back().reading = qt(decoded.summary);
}

} // namespace swordsim
