#include "ui/panes/editor/NameValues.h"

#include "core/project/Sources.h"
#include "ui/state/Wording.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

constexpr int mostInstancesInTip = 8;

/// The first and the last line of the module that has `line` in it, as near as the ends of modules tell.
std::pair<int, int> moduleAround(const QString& source, int line) {
    static const QRegularExpression end(R"(^[^/]*\bendmodule\b)");
    const QStringList lines = source.split('\n');
    int first = 1;
    for (int number = 1; number <= lines.size(); ++number) {
        if (!lines[number - 1].contains(end))
            continue;
        if (number >= line)
            return {first, number};
        first = number + 1;
    }
    return {first, static_cast<int>(lines.size())};
}

QString valueInTip(const StateView& state, const Place& place) {
    const Type& type = *place.type;
    if (type.kind == Type::Kind::UnpackedArray)
        return QObject::tr("%1 words").arg(type.count());
    if (type.kind == Type::Kind::Struct) {
        QStringList fields;
        for (const Type::Field& field : type.fields)
            fields << qt(field.name) + ": " + qt(state.text(place.field(field.name)));
        return "{" + fields.join(", ") + "}";
    }
    const QString natural = qt(state.text(place));
    return type.width == 1 || type.width > 64 ? natural
                                              : QString("%1  ('h%2)").arg(natural, qt(state.text(place, Radix::Hex)));
}

/// `parts` are indices and fields: "[2].x".
Place namedPart(Place place, const QString& parts) {
    static const QRegularExpression part(R"(\[(\d+)\]|\.(\w+))");
    for (const QRegularExpressionMatch& match : part.globalMatch(parts))
        place = match.capturedLength(1) > 0 ? place.element(match.captured(1).toLongLong())
                                            : place.field(match.captured(2).toStdString());
    return place;
}

} // namespace

QString valuesOfName(const View& view, const QString& path, const QString& source, const CodeView::Name& name) {
    if (!view.state)
        return {};
    static const QRegularExpression partStart(R"([.\[])");
    const QString base = name.text.section(partStart, 0, 0);
    const QString parts = name.text.mid(base.size());
    const std::string ending = "." + base.toStdString();
    const auto [first, last] = moduleAround(source, name.line);
    const Catalog& catalog = view.design->catalog();
    QStringList lines;
    for (int index = Catalog::FirstOfDesign; index < std::ssize(catalog.all()); ++index) {
        const Signal& signal = catalog[index];
        if (!("." + signal.path).ends_with(ending) || signal.declared.line < first || signal.declared.line > last ||
            sourcePath(*view.design, signal.declared) != path)
            continue;
        if (lines.size() == mostInstancesInTip) {
            lines << "…";
            break;
        }
        try {
            lines << qt(signal.path) + parts + " = " +
                         valueInTip(view.state->state(), namedPart(catalog.place(index), parts));
        } catch (const Error&) {
            // The text has been edited since the build, and names a part that the signal lacks.
        }
    }
    return lines.join('\n');
}

} // namespace swordsim
