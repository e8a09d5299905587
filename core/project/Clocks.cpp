#include "core/project/Clocks.h"

#include "core/engine/Simulation.h"
#include "core/project/BuiltDesign.h"

#include <QTemporaryDir>

namespace swordsim {
namespace {

constexpr std::size_t mostClocks = 8;
/// How finely time is counted in a design that has no clock.
constexpr std::int64_t idleHz = 1'000'000;

bool isRateOf(const VideoMode& mode, std::int64_t hz) {
    return std::abs(static_cast<double>(hz) / mode.pixelHz - 1) < 0.02;
}

bool isPixelRate(std::int64_t hz) {
    return std::ranges::any_of(videoModes(), [&](const VideoMode& mode) { return isRateOf(mode, hz); });
}

} // namespace

void chooseClocks(Harness& harness, const ModelCompiler& compiler, Findings& findings) {
    std::vector<Findings::ClockRate> clocks;
    if (harness.wiring.clockPort)
        clocks.push_back({harness.elaboration.ports[*harness.wiring.clockPort].name, harness.wiring.clockHz});
    for (const Elaboration::MadeClock& clock : harness.elaboration.madeClocks)
        if (clock.hz > 0 && clock.hz <= 2'000'000'000)
            clocks.push_back({clock.path, clock.hz});
    std::vector<std::int64_t>& rates = harness.rates;
    for (const Findings::ClockRate& clock : clocks)
        if (std::ranges::count(rates, clock.hz) == 0)
            rates.push_back(clock.hz);

    if (rates.size() > 1) {
        const GeneratedCode trial =
            compiler.generate("trial", harness.source(Harness::Outputs::Packed), harness.publicSignals(false));
        const std::vector<std::int64_t> offered = std::exchange(rates, {});
        for (std::size_t index = 0; index < offered.size(); ++index)
            if (trial.reads(Harness::clockName(index).c_str()))
                rates.push_back(offered[index]);
    }
    if (rates.size() > mostClocks)
        throw Error("the design has more than the limit of " + std::to_string(mostClocks) + " clock rates");
    std::ranges::sort(rates, std::greater(), [](std::int64_t hz) { return std::pair(isPixelRate(hz), hz); });
    // Of clocks at one rate, such as the board's and a clock manager's feedback, the first stands for all.
    for (const std::int64_t hz : rates)
        findings.clocks.push_back(*std::ranges::find(clocks, hz, &Findings::ClockRate::hz));
    if (rates.empty())
        rates.push_back(idleHz);
}

bool correctPixelClock(Harness& harness, const QString& builtFolder) {
    if (std::ranges::count_if(harness.rates, isPixelRate) < 2)
        return false;
    // A library that has been loaded stays known by its name, which the final one must have to itself.
    const QTemporaryDir scratch(builtFolder + "/trial");
    QFile::copy(builtFolder + '/' + built::model, scratch.filePath(built::model));
    Simulation trial(loadDesign(builtFolder, {.library = scratch.filePath(built::model)}));
    trial.runUntil(std::chrono::milliseconds(1));
    const double lineHz = trial.monitor().status(trial.now()).hsHz;
    const auto right =
        std::ranges::find_if(harness.rates, [&](std::int64_t hz) { return isRateOf(nearestMode(lineHz), hz); });
    if (lineHz == 0 || right == harness.rates.begin() || right == harness.rates.end())
        return false;
    std::swap(*right, harness.rates.front());
    return true;
}

std::vector<Signal> signalsOf(const Harness& harness) {
    std::vector<Signal> all = harness.elaboration.all;
    if (!harness.wiring.clockPort)
        return all;
    const std::string& port = harness.elaboration.ports[*harness.wiring.clockPort].name;
    const auto isBoardClock = [&](const Signal& signal) { return signal.path == port || signal.aliasOf == port; };
    if (std::ranges::count(harness.rates, harness.wiring.clockHz) == 0)
        std::erase_if(all, isBoardClock);
    for (Signal& signal : all)
        if (isBoardClock(signal) && harness.rates.front() == harness.wiring.clockHz)
            signal.kind = Signal::Kind::Clock;
    return all;
}

} // namespace swordsim
