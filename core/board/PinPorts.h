#pragma once

#include "core/board/BoardSpec.h"

namespace swordsim {

/// Stands for the port of a key row that the constraints name but no port drives.
constexpr std::string_view heldLowPort = "held low";

std::vector<const Pin*> pinsOf(const PartSpec& part);
/// The pin of a switch or a button, or the row and then the column of a key.
std::vector<const Pin*> pinsOfControl(const PartSpec& part, const std::string& name);
/// "led" for "led[3]".
std::string wholePort(const std::string& bit);
/// The ports on these pins, each once. A port that has only one bit among them is named by that bit.
std::vector<std::string> portsOn(const std::vector<const Pin*>& pins);

} // namespace swordsim
