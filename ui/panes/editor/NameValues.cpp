#include "ui/panes/editor/NameValues.h"

#include "core/circuit/Evaluate.h"
#include "core/design/SignalNames.h"
#include "ui/state/Wording.h"

#include <QObject>

namespace swordsim {
namespace {

constexpr int mostInstancesInTip = 8;
constexpr int mostElementsInTip = 16;

/// `fields` are those of each element to show, such as ".x". Throws Error if there is no such field.
QString briefValue(const StateView& state, Place place, const QString& fields = {}) {
    QStringList parts;
    if (const TypePtr type = place.type; type->isArray()) {
        const int count = type->element->kind == Type::Kind::Bits || !fields.isEmpty() ? mostElementsInTip : 2;
        for (int index = type->low(); index < type->low() + std::min(type->count(), count); ++index)
            parts << QString("[%1] ").arg(index) + briefValue(state, place.element(index), fields);
        if (type->count() > count)
            parts << QObject::tr("… of %1").arg(type->count());
        return "{" + parts.join(", ") + "}";
    }
    for (const QString& field : fields.split('.', Qt::SkipEmptyParts))
        place = place.field(field.toStdString());
    for (const Type::Field& field : place.type->fields)
        parts << qt(field.name) + ": " + briefValue(state, place.field(field.name));
    return parts.empty() ? qt(state.text(place)) : "{" + parts.join(", ") + "}";
}

QString lineOfSignal(const NamedSignal& signal, const Design& design, const StateView& state) {
    const Type& type = *signal.place.type;
    QString value = briefValue(state, signal.place, signal.fields);
    for (const StateMachine& machine : design.stateMachines())
        if (machine.signal == signal.source)
            value = qt(machine.nameOf(state.read(signal.place)));
    if (type.kind == Type::Kind::Bits && type.width > 1 && type.width <= 64)
        value += QString("  ('h%1)").arg(qt(state.text(signal.place, Radix::Hex)));
    return qt(signal.source) + (signal.fields.isEmpty() ? "" : "[…]" + signal.fields) + " = " + value;
}

QString valueOfParameter(const circuit::ExprPtr& literal) {
    const circuit::Value bits = circuit::evaluate(literal, {});
    QString hex = "'h" + qt(bits.get_str(16)).toUpper();
    if (literal->width > 64)
        return hex;
    QString decimal = qt(bits.get_str());
    // The circuit does not say whether a parameter is signed, and one of 32 bits usually is.
    if (const auto asInteger = static_cast<std::int32_t>(literal->value); literal->width == 32 && asInteger < 0)
        decimal = QObject::tr("%1, or %2 if it is signed").arg(decimal).arg(asInteger);
    return QString("%1  (%2)").arg(decimal, hex);
}

QStringList linesOfParameter(const NameInCode& name, const Design& design) {
    const std::string base = name.base.toStdString();
    QStringList lines;
    QStringList values;
    for (const circuit::Instance& instance : design.circuit().instances) {
        // A parameter may be declared in a file that the module includes.
        const auto isHere = [&](const circuit::Instance::Port& port) {
            return name.isInModule(design, design.circuit().variables[port.variable].declared);
        };
        for (const circuit::Parameter& parameter : instance.parameters) {
            if (lastNameOf(parameter.name) != base || !parameter.value ||
                !(name.isInModule(design, parameter.declared) || std::ranges::any_of(instance.ports, isHere)))
                continue;
            values << valueOfParameter(parameter.value);
            lines << qt(instance.path) + (instance.path.empty() ? "" : ".") + qt(parameter.name) + " = " +
                         values.back();
        }
    }
    values.removeDuplicates();
    return values.size() == 1 ? QStringList{name.base + " = " + values.front()} : lines;
}

/// The harness holds the parameters of all packages, under names such as "vga_pkg::WIDTH".
QStringList linesOfPackageParameter(const NameInCode& name, const Design& design) {
    QStringList lines;
    for (const circuit::Parameter& parameter : design.circuit().instances.front().parameters)
        if (parameter.value && qt(parameter.name).endsWith("::" + name.base))
            lines << qt(parameter.name) + " = " + valueOfParameter(parameter.value);
    return lines;
}

/// Several enums may use the same name. The enums of the module in which the name is written are then preferred.
QStringList linesOfEnumName(const NameInCode& name, const Design& design) {
    QStringList here;
    QStringList anywhere;
    for (const Signal& signal : design.catalog().all()) {
        for (const auto& [number, text] : signal.type->enumNames) {
            if (qt(text) != name.base)
                continue;
            anywhere << name.base + " = " + QString::number(number);
            if (name.isInModule(design, signal.declared))
                here << anywhere.back();
        }
    }
    QStringList lines = here.empty() ? anywhere : here;
    lines.removeDuplicates();
    return lines;
}

} // namespace

QString valuesOfName(const NameInCode& name, const Design& design, const StateView& state) {
    QStringList lines;
    for (const NamedSignal& signal : signalsNamed(name, design, state)) {
        try {
            lines << lineOfSignal(signal, design, state);
        } catch (const Error&) {
            // The text has been edited since the build, and names a field that the signal lacks.
        }
    }
    for (const auto linesOfConstant : {linesOfParameter, linesOfPackageParameter, linesOfEnumName})
        if (lines.empty())
            lines = linesOfConstant(name, design);
    if (lines.size() > mostInstancesInTip)
        lines = lines.first(mostInstancesInTip) << "…";
    return lines.join('\n');
}

} // namespace swordsim
