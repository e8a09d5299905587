#include "ui/panes/board/BoardRoles.h"

#include "core/board/PinPorts.h"
#include "ui/state/Wording.h"

#include <QStringList>

namespace swordsim {
namespace {

/// The pins of a switch or a button: its own, or the row and the column of a key.
std::vector<const Pin*> pinsOfControl(const PartSpec& part, const std::string& name) {
    const std::vector<std::string> names = part.controls();
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (part.kind != PartSpec::Kind::KeyMatrix)
        return {&part.buses.begin()->second[index]};
    const Bus& columns = part.bus("columns");
    return {&part.bus("rows")[index / columns.size()], &columns[index % columns.size()]};
}

bool hasPort(const Pin* pin) {
    return !pin->port.empty();
}

} // namespace

const PartSpec* BoardRoles::partOf(const std::string& name) const {
    const auto part = std::ranges::find(board_.parts, name, &PartSpec::name);
    return part == board_.parts.end() ? board_.partWithControl(name) : &*part;
}

bool BoardRoles::uses(const std::string& name) const {
    const PartSpec* part = partOf(name);
    if (!manifest_.controls.empty() && !part->isPlugIn)
        return !writtenRole(name).isEmpty();
    return part->name == name ? part->isBound() : std::ranges::all_of(pinsOfControl(*part, name), hasPort);
}

QString BoardRoles::role(const std::string& name) const {
    if (QString written = writtenRole(name); !written.isEmpty() || !uses(name))
        return written;
    const PartSpec& part = *partOf(name);
    if (part.name != name)
        return portOfControl(part, name);
    QStringList ports;
    for (const std::string& port : portsOn(pinsOf(part)))
        ports << qt(port);
    return ports.join(", ");
}

/// With one row the keys are plain buttons on the ports of their columns. With more, no key has a port of its own.
QString BoardRoles::portOfControl(const PartSpec& part, const std::string& name) const {
    const auto isUsed = [](const Pin& pin) { return hasPort(&pin); };
    if (part.kind == PartSpec::Kind::KeyMatrix && std::ranges::count_if(part.bus("rows"), isUsed) > 1)
        return {};
    return qt(pinsOfControl(part, name).back()->port);
}

QString BoardRoles::writtenRole(const std::string& name) const {
    for (const Manifest::Control& control : manifest_.controls)
        if (control.name.text == name)
            return designText(control.role);
    const Manifest::Fault* bug = fault(name);
    return bug ? designText(bug->control.role) : QString();
}

const Manifest::Fault* BoardRoles::fault(const std::string& name) const {
    for (const Manifest::Fault& fault : manifest_.faults)
        if (fault.control.name.text == name)
            return &fault;
    return nullptr;
}

} // namespace swordsim
