#include "core/project/Constraints.h"

#include "core/project/Files.h"

#include <QRegularExpression>

namespace swordsim {

std::vector<Placement> readConstraints(const QString& path) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression pin(R"(^\s*set_property\b.*\b(?:PACKAGE_PIN|LOC)[\s{"]+(\w+))", anyCase);
    static const QRegularExpression port(R"(\[\s*get_ports[\s{"]+([\w$]+)(?:\\?\[\s*(\d{1,6})\s*\\?\])?[\s}"]*\])",
                                         anyCase);

    std::vector<Placement> placements;
    Location where{path.toStdString()};
    QString continued;
    for (const QString& line : readText(path).split('\n')) {
        ++where.line;
        continued += line.section('#', 0, 0).trimmed();
        if (continued.endsWith('\\')) {
            continued.back() = ' ';
            continue;
        }
        for (const QString& command : std::exchange(continued, {}).split(';')) {
            const QRegularExpressionMatch package = pin.match(command);
            if (!package.hasMatch() || command.contains("get_cells"))
                continue;
            const QRegularExpressionMatch target = port.match(command);
            if (!target.hasMatch())
                throw Error(where, "cannot tell which port this is; write it as [get_ports {name[0]}]");
            placements.push_back(
                {target.captured(1).toStdString(),
                 target.capturedLength(2) > 0 ? std::optional(target.captured(2).toInt()) : std::nullopt,
                 package.captured(1).toUpper().toStdString(), where});
        }
    }
    return placements;
}

} // namespace swordsim
