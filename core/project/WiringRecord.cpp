#include "core/project/WiringRecord.h"

#include "core/board/BaudFinder.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

/// A design that only listens gives its rate away by a parameter, such as BAUD_RATE or CLKS_PER_BIT.
std::optional<int> baudAmongParameters(const circuit::Circuit& circuit, std::int64_t clockHz) {
    static const QRegularExpression isAboutBaud("baud|bps|per_?bit|bit_?rate",
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression countsClocks("per_?bit", QRegularExpression::CaseInsensitiveOption);
    std::set<int> found;
    for (const circuit::Instance& instance : circuit.instances)
        for (const circuit::Parameter& parameter : instance.parameters) {
            const QString name = QString::fromStdString(parameter.name);
            if (!parameter.value || !parameter.value->isConstant() || !name.contains(isAboutBaud))
                continue;
            const auto value = static_cast<double>(parameter.value->value);
            const bool isCount = name.contains(countsClocks);
            for (const int baud : standardBauds())
                if (isCount ? std::abs(value * baud / static_cast<double>(clockHz) - 1) < 0.02 : value == baud)
                    found.insert(baud);
        }
    return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
}

/// A keyboard and a mouse are started by the same commands, but the names of the modules tell what a design expects.
BoardSpec::Ps2Device ps2DeviceOf(const circuit::Circuit& circuit) {
    QString names;
    for (const circuit::Instance& instance : circuit.instances)
        names += QString::fromStdString(instance.module + ' ' + instance.path + ' ').toLower();
    const bool namesMouse = names.contains("mouse");
    const bool namesKeyboard = names.contains("keyboard") || names.contains("kbd");
    if (namesMouse == namesKeyboard)
        return BoardSpec::Ps2Device::Either;
    return namesMouse ? BoardSpec::Ps2Device::Mouse : BoardSpec::Ps2Device::Keyboard;
}

} // namespace

void WiringRecord::applyTo(Design::Parts& parts) const {
    connectPorts(parts.board, ports, sparePins);
    parts.board.ps2Device = ps2DeviceOf(*parts.circuit);
    parts.board.findsBaud = !statesBaud;
    Manifest& manifest = parts.manifest;
    if (!statesBaud)
        manifest.baud = baudAmongParameters(*parts.circuit, manifest.clock.hz()).value_or(manifest.baud);
}

} // namespace swordsim
