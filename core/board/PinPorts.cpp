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

std::vector<const Pin*> pinsOfControl(const PartSpec& part, const std::string& name) {
    const std::vector<std::string> names = part.controls();
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (part.kind != PartSpec::Kind::KeyMatrix)
        return {&part.buses.begin()->second[index]};
    const Bus& columns = part.bus("columns");
    return {&part.bus("rows")[index / columns.size()], &columns[index % columns.size()]};
}

std::string wholePort(const std::string& bit) {
    return bit.substr(0, bit.find('['));
}

std::vector<std::string> portsOn(const std::vector<const Pin*>& pins) {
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
