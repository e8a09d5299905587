#include "core/xilinx/Constraints.h"

#include <QRegularExpression>
#include <QTextStream>

#include <set>

namespace swordsim {
namespace {

/// How a kind of file says what. A port's pattern captures its name and its index.
struct Dialect {
    QRegularExpression comment;
    QRegularExpression package;
    QRegularExpression port;
    const char* example;
};

const Dialect& dialectOf(bool isUcf) {
    const auto pattern = [](const char* text) {
        return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
    };
    static const Dialect xdc{
        pattern("#.*"), pattern(R"(^\s*set_property\b(?!.*get_cells).*\b(?:PACKAGE_PIN|LOC)[\s{"]+(\w+))"),
        pattern(R"(\[\s*get_ports[\s{"]+([\w$]+)\s*(?:\\?\[\s*(\d{1,6})\s*\\?\])?[\s}"]*\])"), "[get_ports {name[0]}]"};
    static const Dialect ucf{pattern("(#|//).*"), pattern(R"(^\s*NET\b.*\bLOC\s*=[\s"]*(\w+))"),
                             pattern(R"(^\s*NET[\s"]+([\w$]+)\s*(?:[\[<(]\s*(\d{1,6})\s*[\]>)]|(?=[\s"])))"),
                             "NET \"name[0]\""};
    return isUcf ? ucf : xdc;
}

} // namespace

std::vector<Placement> parseConstraints(const QByteArray& contents, const QString& path) {
    constexpr qsizetype longestCommand = 4000;
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    const bool isUcf = path.endsWith(".ucf", Qt::CaseInsensitive);
    const Dialect& dialect = dialectOf(isUcf);
    std::vector<Placement> placements;
    std::set<std::string> differential;
    Location where{path.toStdString()};
    QString continued;
    for (QString line : QTextStream(contents).readAll().split(lineEnd)) {
        ++where.line;
        continued = (continued + line.remove(dialect.comment).trimmed()).left(longestCommand);
        if (continued.endsWith('\\')) {
            continued.back() = ' ';
            continue;
        }
        for (const QString& command : std::exchange(continued, {}).split(';')) {
            const QRegularExpressionMatch package = dialect.package.match(command);
            const QRegularExpressionMatch port = dialect.port.match(command);
            if (command.contains("LVDS", Qt::CaseInsensitive))
                differential.insert(port.captured(1).toStdString());
            if (!package.hasMatch())
                continue;
            if (!port.hasMatch())
                throw Error(where, std::string("cannot tell which port this is; write it as ") + dialect.example);
            placements.push_back({port.captured(1).toStdString(),
                                  port.capturedLength(2) > 0 ? std::optional(port.captured(2).toInt()) : std::nullopt,
                                  package.captured(1).toUpper().toStdString(), where});
        }
    }
    for (Placement& placement : placements)
        placement.isDifferential = differential.contains(placement.port);
    return placements;
}

} // namespace swordsim
