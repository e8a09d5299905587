#include "core/project/WiringPorts.h"

namespace swordsim {

std::string bitName(const Elaboration::Port& port, int bit) {
    const Type& type = *port.type;
    const int index = type.isArray() || !type.fields.empty() ? bit : type.declaredIndex(bit);
    return type.width == 1 ? port.name : port.name + "[" + std::to_string(index) + "]";
}

std::optional<PortBit> portBitOf(const Elaboration& elaboration, const std::string& name, std::optional<int> index) {
    auto port = std::ranges::find(elaboration.ports, name, &Elaboration::Port::name);
    // ISE does not mind the letter case.
    if (port == elaboration.ports.end())
        port = std::ranges::find(elaboration.ports, QString::fromStdString(name).toLower(),
                                 [](const Elaboration::Port& it) { return QString::fromStdString(it.name).toLower(); });
    if (port == elaboration.ports.end())
        return {};
    const bool isOnlyBit = port->type->width == 1 && index.value_or(port->type->right) == port->type->right;
    for (int bit = 0; bit < port->type->width; ++bit)
        if (isOnlyBit || (index && bitName(*port, bit) == port->name + "[" + std::to_string(*index) + "]"))
            return PortBit{static_cast<std::size_t>(port - elaboration.ports.begin()), bit, bitName(*port, bit)};
    return {};
}

} // namespace swordsim
