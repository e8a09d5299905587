#include "ui/panes/board/BoardRoles.h"

#include "core/board/PinPorts.h"
#include "ui/panes/board/Parts.h"
#include "ui/state/Wording.h"

#include <QMap>
#include <QObject>
#include <QStringList>

namespace swordsim {
namespace {

bool hasPort(const Pin* pin) {
    return !pin->port.empty();
}

QString soundName(const PartSpec& part) {
    const QMap<QString, QString> names{{"buzzer", QObject::tr("buzzer")},
                                       {"headphones", QObject::tr("headphones")},
                                       {"speaker", QObject::tr("speaker")}};
    return names.value(qt(part.name), qt(part.name));
}

} // namespace

BoardRoles::BoardRoles(const Design& design) : manifest_(design.manifest()), board_(design.board()) {
    for (const Manifest::Control& control : manifest_.controls)
        if (const PartSpec* part = board_.partWithControl(control.name.text))
            describedPorts_.insert(wholePort(pinsOfControl(*part, control.name.text).back()->port));
}

const PartSpec* BoardRoles::partOf(const std::string& name) const {
    const auto part = std::ranges::find(board_.parts, name, &PartSpec::name);
    return part == board_.parts.end() ? board_.partWithControl(name) : &*part;
}

bool BoardRoles::uses(const std::string& name) const {
    const PartSpec* part = partOf(name);
    if (!writtenRole(name).isEmpty())
        return true;
    if (part->name == name)
        return part->isBound();
    const std::vector<const Pin*> pins = pinsOfControl(*part, name);
    return std::ranges::all_of(pins, hasPort) && !describedPorts_.contains(wholePort(pins.back()->port));
}

QString BoardRoles::role(const std::string& name) const {
    if (QString written = writtenRole(name); !written.isEmpty() || !uses(name))
        return written;
    const PartSpec& part = *partOf(name);
    if (part.name != name)
        return portOfControl(part, name);
    // Among roles in plain words, the name of a port would look out of place.
    if (part.kind == PartSpec::Kind::Buzzer && !manifest_.controls.empty())
        return soundName(part);
    if (part.kind == PartSpec::Kind::SerialLeds || part.kind == PartSpec::Kind::SerialDigits)
        return qt(part.pin("data").port);
    constexpr qsizetype mostPorts = 4;
    QStringList ports;
    for (const std::string& port : portsOn(pinsOf(part)))
        ports << qt(port);
    if (ports.size() > mostPorts)
        ports = ports.first(mostPorts - 1) << "…";
    return ports.join(", ");
}

/// With one row the keys are plain buttons on the ports of their columns. With more, no key has a port of its own.
QString BoardRoles::portOfControl(const PartSpec& part, const std::string& name) const {
    const auto isUsed = [](const Pin& pin) { return hasPort(&pin); };
    if (part.kind == PartSpec::Kind::KeyMatrix && std::ranges::count_if(part.bus("rows"), isUsed) > 1)
        return {};
    return qt(pinsOfControl(part, name).back()->port);
}

QString BoardRoles::tag(const std::string& name) const {
    return (fault(name) ? "! " : "") + role(name);
}

std::vector<std::string> BoardRoles::usedControls(const PartSpec& part) const {
    std::vector<std::string> names = part.controls();
    const QStringList omitted = look(part, "omitted").split(' ');
    std::erase_if(names, [&](const std::string& name) { return !uses(name) || omitted.contains(qt(name)); });
    return names;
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
