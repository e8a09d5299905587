#include "ui/panes/editor/NameInCode.h"

#include "core/design/SignalNames.h"
#include "core/project/Sources.h"
#include "ui/state/Wording.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

/// Matches a field, or a subscript, which may have other subscripts in it.
const QString partPattern = R"((?<part>\s*(?<subscript>\[(?:[^\[\]]++|(?&subscript))*\])|\.[A-Za-z_][\w$]*))";

/// What a name in a subscript stands for, seen from the signal at `path`.
std::optional<QString> operandIn(const Design& design, const std::string& path, const std::string& name) {
    const Catalog& catalog = design.catalog();
    for (std::string scope = scopeOfPath(path);; scope = scopeOfPath(scope)) {
        const std::string prefix = scope.empty() ? scope : scope + ".";
        if (const std::optional<int> signal = catalog.find(prefix + name)) {
            // An `integer` is usually the index of a loop. It runs through all its values in one moment, so it has no
            // value to show.
            const Type& type = *catalog[*signal].type;
            return type.width == 32 && type.isSigned ? std::nullopt : std::optional(qt(catalog[*signal].path));
        }
        bool isModule = scope.empty();
        for (const circuit::Instance& instance : design.circuit().instances) {
            if (instance.path != scope)
                continue;
            isModule = true;
            for (const circuit::Parameter& parameter : instance.parameters)
                if (parameter.name == name && parameter.value && parameter.value->isConstant())
                    return QString::number(parameter.value->value);
        }
        if (isModule)
            return std::nullopt;
    }
}

/// A subscript with numbers in the place of its expressions. Throws Error if one has no value.
std::string subscriptNow(const QString& subscript, const Design& design, const StateView& state,
                         const std::string& path) {
    static const QRegularExpression name(R"((?<![\w$.'])[A-Za-z_][\w$]*)");
    QString inner = subscript.mid(1).chopped(1);
    qsizetype from = 0;
    for (QRegularExpressionMatch match = name.match(inner); match.hasMatch(); match = name.match(inner, from)) {
        const std::optional<QString> operand = operandIn(design, path, match.captured().toStdString());
        if (!operand)
            throw Error("'" + match.captured().toStdString() + "' has no value");
        inner.replace(match.capturedStart(), match.capturedLength(), *operand);
        from = match.capturedStart() + operand->size();
    }
    const auto number = [&](const QString& text) {
        return std::to_string(Expression::parse(text.toStdString(), design.catalog()).evaluate(state));
    };
    static const QRegularExpression range(R"(^((?:[^\[\]?:]|\[[^\]]*\])*?)([+-]?:)(.*)$)");
    if (const QRegularExpressionMatch ends = range.match(inner); ends.hasMatch())
        return "[" + number(ends.captured(1)) + ends.captured(2).toStdString() + number(ends.captured(3)) + "]";
    return "[" + number(inner) + "]";
}

/// Finds where a signal, or a field or an element of one, is stored. Throws Error.
Place placeOfPart(const Catalog& catalog, const std::string& source) {
    std::optional<Place> place = Expression::parseLarge(source, catalog);
    if (!place)
        place = Expression::parse(source, catalog).place();
    if (!place)
        throw Error("'" + source + "' is no part of a signal");
    return *place;
}

NamedSignal partOfSignal(int signal, const QStringList& parts, const Design& design, const StateView& state) {
    const std::string& path = design.catalog()[signal].path;
    NamedSignal named{path, path, design.catalog().place(signal)};
    for (qsizetype index = 0; index < parts.size(); ++index) {
        try {
            const bool isField = parts[index].startsWith('.');
            const std::string source =
                named.source + (isField ? parts[index].toStdString() : subscriptNow(parts[index], design, state, path));
            named.place = placeOfPart(design.catalog(), source);
            named.source = source;
        } catch (const Error&) {
            named.fields = parts.mid(index + 1).join(QString()).section('[', 0, 0);
            break;
        }
    }
    return named;
}

} // namespace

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

std::optional<NameInCode> NameInCode::at(const QString& path, const QString& source, int line, int column) {
    static const QRegularExpression start(R"((?<![\w$.'`])[A-Za-z_][\w$]*)");
    static const QRegularExpression part(partPattern);
    const QString text = source.section('\n', line - 1, line - 1);
    for (const QRegularExpressionMatch& base : start.globalMatch(text)) {
        if (base.capturedStart() > column)
            break;
        NameInCode name{path, base.captured()};
        bool hasColumn = column < base.capturedEnd();
        for (qsizetype end = base.capturedEnd();;) {
            const QRegularExpressionMatch next =
                part.match(text, end, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
            const bool isField = next.captured().startsWith('.');
            if (!next.hasMatch() || (hasColumn && isField))
                break;
            name.parts << next.captured().trimmed();
            hasColumn |= isField && column >= end && column < next.capturedEnd();
            end = next.capturedEnd();
        }
        if (hasColumn) {
            name.moduleLines = moduleAround(source, line);
            return name;
        }
    }
    return std::nullopt;
}

bool NameInCode::isInModule(const Design& design, const Location& where) const {
    return where.line >= moduleLines.first && where.line <= moduleLines.second && sourcePath(design, where) == path;
}

std::vector<NamedSignal> signalsNamed(const NameInCode& name, const Design& design, const StateView& state) {
    constexpr std::size_t mostInstances = 64;
    const Catalog& catalog = design.catalog();
    const std::string base = name.base.toStdString();
    std::vector<NamedSignal> found;
    for (int index = Catalog::FirstOfDesign; index < std::ssize(catalog.all()) && found.size() < mostInstances; ++index)
        if (lastNameOf(catalog[index].path) == base && name.isInModule(design, catalog[index].declared))
            found.push_back(partOfSignal(index, name.parts, design, state));
    return found;
}

} // namespace swordsim
