#include "core/base/Translated.h"
#include "core/capture/Measure.h"
#include "core/capture/Units.h"
#include "core/capture/decoders/Protocols.h"

namespace swordsim {
namespace {

/// An edge of a tone costs no text, so many more of them are still quick.
constexpr std::size_t edgeLimit = 10 * DecodeScope::edgeLimit;
constexpr std::size_t reach = 8;
constexpr int fewestPeriods = 2;

void addNote(Decoded& out, TimeWindow when, int periods) {
    if (periods < fewestPeriods)
        return;
    const double hz = periods / seconds(when.span());
    const auto note = noteOf(hz);
    if (!note)
        return;
    const std::string brief = note->name + ", " + hertzText(hz);
    const std::string tuning = (note->cents > 0 ? ", +" : ", ") + translated("%1 cents", note->cents);
    out.annotations.push_back(
        {0, when, Annotation::Tone::Data, {note->cents != 0 ? brief + tuning : brief, brief, note->name}});
}

} // namespace

Decoded decodeNotes(const Trace& buzzer, const DecodeScope& scope) {
    if (scope.edgesOf(buzzer) > edgeLimit)
        return {{scope.tooDense(0)}};
    std::size_t index = std::max(buzzer.countUpTo(scope.window.from), reach + 1) - reach;
    const std::size_t end = std::min(buzzer.countUpTo(scope.window.to) + reach, buzzer.size());
    if (index < end && buzzer[index].value == 0)
        ++index;

    Decoded out;
    TimeWindow note;
    int periods = 0;
    for (; index + 2 < end; index += 2) {
        const TimeWindow period{buzzer[index].time, buzzer[index + 2].time};
        // A semitone is 6%.
        if (periods == 0 || std::chrono::abs(period.span() - note.span() / periods) > period.span() / 40) {
            addNote(out, note, periods);
            note.from = period.from;
            periods = 0;
        }
        note.to = period.to;
        ++periods;
    }
    addNote(out, note, periods);
    return out;
}

} // namespace swordsim
