#include "core/teaching/Claims.h"

#include "core/design/BoardWarnings.h"

namespace swordsim {

Observation observe(const Simulation& simulation) {
    const MonitorStatus monitor = simulation.monitor().status(simulation.now());
    // A monitor that has lost its signal no longer shows the last picture.
    const bool isLocked = monitor.state == MonitorStatus::State::Locked;
    return {simulation.boardView(), monitor, isLocked ? simulation.monitor().frame() : nullptr};
}

QStringList warningsOfBoard(const Simulation& simulation) {
    const Observation seen = observe(simulation);
    QStringList warnings;
    for (const std::string& warning :
         warningsAbout(simulation.design(), simulation.now(), seen.board, seen.monitor, simulation.state()))
        warnings.append(QString::fromStdString(warning));
    return warnings;
}

Claim::Verdict judge(const Claim& claim, const Simulation& simulation) {
    return claim.check(observe(simulation), simulation.state());
}

} // namespace swordsim
