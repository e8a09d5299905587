#include "core/board/PinPorts.h"

#include <algorithm>

namespace swordsim {

std::vector<const Pin*> pinsOf(const PartSpec& part) {
    std::vector<const Pin*> pins;
    for (const auto& [role, bus] : part.buses)
        for (const Pin& pin : bus)
            pins.push_back(&pin);
    return pins;
}

std::vector<std::string> portsOn(const std::vector<const Pin*>& pins) {
    const auto wholePort = [](const std::string& bit) { return bit.substr(0, bit.find('[')); };
    std::vector<std::string> ports;
    for (const Pin* pin : pins) {
        if (pin->port.empty() || pin->port == heldLowPort)
            continue;
        const auto known = std::ranges::find(ports, wholePort(pin->port), wholePort);
        if (known == ports.end())
            ports.push_back(pin->port);
        else
            *known = wholePort(pin->port);
    }
    return ports;
}

} // namespace swordsim
