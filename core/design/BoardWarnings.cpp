#include "core/design/BoardWarnings.h"

#include "core/base/Translated.h"
#include "core/board/VideoWarnings.h"
#include "core/design/Standstill.h"

namespace swordsim {
namespace {

bool isSwitch(const std::string& control, const BoardSpec& spec) {
    return spec.partWithControl(control)->kind == PartSpec::Kind::Switches;
}

std::string positionOf(const std::string& control, const BoardSpec& spec, const BoardView& board) {
    if (isSwitch(control, spec))
        return board.raised.contains(control) ? translated("%1 is up", control) : translated("%1 is down", control);
    return board.held.contains(control) ? translated("%1 is pressed", control)
                                        : translated("%1 is not pressed", control);
}

/// The message for counters that no single switch or button would start.
std::string whyCountersStand(const Standstill& standstill) {
    const std::string& counter = standstill.counters.front();
    if (standstill.cause == Standstill::Cause::Reset)
        return translated("The VGA counters are held in reset. Check what drives '%1'.", counter);
    if (standstill.cause == Standstill::Cause::NoClock)
        return translated("The VGA counters get no clock. Check what drives '%1'.", counter);
    return translated("The VGA counters stand still. Check what drives '%1'.", counter);
}

std::string whatHoldsCounters(const Standstill& standstill, const BoardSpec& spec, const BoardView& board) {
    std::string positions;
    for (const std::string& control : standstill.controls) {
        const std::string position = positionOf(control, spec, board);
        positions = positions.empty() ? position : translated("%1 and %2", positions, position);
    }
    if (standstill.cause == Standstill::Cause::NoClock)
        return translated("The VGA counters get no clock while %1.", positions);
    if (standstill.cause == Standstill::Cause::Disabled)
        return translated("The VGA counters stand still while %1.", positions);
    const std::string& first = standstill.controls.front();
    if (!isSwitch(first, spec) && !board.held.contains(first))
        return translated("The VGA counters are held in reset while %1. The reset may have the wrong polarity.",
                          positions);
    return translated("The VGA counters are held in reset while %1.", positions);
}

/// Empty if the circuit does not prove that the line stays still.
std::string whyNoPulses(const Design& design, const Pin& sync, const BoardView& board, const StateView& state) {
    if (sync.port.empty())
        return translated("No port is on the pin of %1. Check the constraint file.", sync.name);
    const std::optional<Standstill> standstill = whyStandsStill(design, sync, board, state);
    if (!standstill)
        return {};
    if (standstill->cause == Standstill::Cause::NoCounter)
        return translated("%1 stays at %2, because no counter drives the port '%3'.", sync.name,
                          sync.level(board.outputs) ? 1 : 0, sync.port);
    if (standstill->controls.empty())
        return whyCountersStand(*standstill);
    return whatHoldsCounters(*standstill, design.board(), board);
}

} // namespace

std::string whyNoSignal(const Design& design, SimTime now, const BoardView& board, const MonitorStatus& monitor,
                        const StateView& state) {
    if (monitor.state != MonitorStatus::State::NoSignal || !design.board().uses(PartSpec::Kind::Vga))
        return {};
    const Pin& missing = design.board().part(PartSpec::Kind::Vga)->pin(monitor.hsHz == 0 ? "hs" : "vs");
    std::string cause = whyNoPulses(design, missing, board, state);
    if (monitor.hsHz == 0 && monitor.vsHz == 0)
        return cause;

    // The monitor needs two pulses of VS to measure it.
    if (cause.empty() && now - monitor.pulsingSince < std::chrono::milliseconds(70))
        return {};
    if (cause.empty())
        cause = translated("Check that the counter behind '%1' reaches the counts at which the pulse starts and ends.",
                           missing.port);
    const std::string fault =
        monitor.hsHz == 0 ? translated("VS pulses, but HS does not.") : translated("HS pulses, but VS does not.");
    return fault + " " + cause;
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
