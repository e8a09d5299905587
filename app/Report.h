#pragma once

#include "app/RunProbe.h"
#include "core/engine/Simulation.h"

#include <QJsonObject>

namespace swordsim {

/// How a run ended, in the form that docs/command-line.md gives.
QJsonObject reportOf(Simulation& simulation, double speed, const std::vector<Probe>& probes);
/// The same for a reader, without the tables.
QString reportText(const QJsonObject& report, const MonitorStatus& monitor);
/// Why there is no picture.
QString monitorTrouble(const MonitorStatus& monitor);

} // namespace swordsim
