#include "core/design/BoardWarnings.h"

#include "core/board/VideoWarnings.h"
#include "core/design/Standstill.h"

namespace swordsim {
namespace {

/// Such as "SW0 is down" or "BTNC is not pressed".
std::string positionOf(const std::string& control, const BoardSpec& spec, const BoardView& board) {
    if (spec.partWithControl(control)->kind == PartSpec::Kind::Switches)
        return control + (board.raised.contains(control) ? " is up" : " is down");
    return control + (board.held.contains(control) ? " is pressed" : " is not pressed");
}

std::string sentenceFor(const Standstill& standstill, const Pin& sync, const BoardSpec& spec, const BoardView& board) {
    using enum Standstill::Cause;
    if (standstill.cause == NoCounter)
        return sync.name + " stays at " + (sync.level(board.outputs) ? "1" : "0") +
               ", because no counter drives the port '" + sync.port + "'.";
    std::string text = "The VGA counters stand still";
    if (standstill.cause == Reset)
        text = "The VGA counters are held in reset";
    if (standstill.cause == NoClock)
        text = "The VGA counters get no clock";
    if (standstill.controls.empty())
        return text + ". Check what drives '" + standstill.counters.front() + "'.";

    for (const std::string& control : standstill.controls)
        text += (control == standstill.controls.front() ? " while " : " and ") + positionOf(control, spec, board);
    const std::string& first = standstill.controls.front();
    const bool isButton = spec.partWithControl(first)->kind != PartSpec::Kind::Switches;
    if (isButton && !board.held.contains(first) && standstill.cause == Reset)
        return text + ". The reset may have the wrong polarity.";
    return text + ".";
}

} // namespace

std::string whyNoSignal(const Design& design, SimTime now, const BoardView& board, const MonitorStatus& monitor,
                        const StateView& state) {
    if (monitor.state != MonitorStatus::State::NoSignal || !design.board().uses(PartSpec::Kind::Vga))
        return {};
    const PartSpec& vga = *design.board().part(PartSpec::Kind::Vga);
    const Pin& missing = vga.pin(monitor.hsHz == 0 ? "hs" : "vs");
    const bool isOneMissing = monitor.hsHz != 0 || monitor.vsHz != 0;
    std::string start;
    if (isOneMissing)
        start = monitor.hsHz == 0 ? "VS pulses, but HS does not. " : "HS pulses, but VS does not. ";

    if (missing.port.empty())
        return start + "No port is on the pin of " + missing.name + ". Check the constraint file.";
    if (const std::optional<Standstill> standstill = whyStandsStill(design, missing, board.inputs, state))
        return start + sentenceFor(*standstill, missing, design.board(), board);
    // The monitor needs two pulses of VS to measure it.
    const SimTime waited = now - monitor.pulsingSince;
    if (!isOneMissing || waited < std::chrono::milliseconds(70))
        return {};
    return start + "Check that the counter behind '" + missing.port +
           "' reaches the counts at which the pulse starts and ends.";
}

std::vector<std::string> warningsAbout(const Design& design, SimTime now, const BoardView& board,
                                       const MonitorStatus& monitor, const StateView& state) {
    std::vector<std::string> warnings = videoWarnings(monitor);
    if (const std::string why = whyNoSignal(design, now, board, monitor, state); !why.empty())
        warnings.push_back(why);
    for (const auto& [part, warning] : board.warnings)
        warnings.push_back(warning);
    return warnings;
}

} // namespace swordsim
