#pragma once

#include "core/engine/Simulation.h"
#include "core/files/ScriptClaims.h"

namespace swordsim {

Observation observe(const Simulation& simulation);

/// What a real monitor, the digits or the serial terminal would get wrong now.
QStringList warningsOfBoard(const Simulation& simulation);

/// Checks the claim against the simulation as it stands now.
Claim::Verdict judge(const Claim& claim, const Simulation& simulation);

} // namespace swordsim
