#include "core/files/Files.h"
#include "core/teaching/MarkingReport.h"

#include <QDir>
#include <QRegularExpression>

namespace swordsim {
namespace {

QString csvCell(QString text) {
    // A spreadsheet would run a cell that starts with one of these signs, also in their full-width forms.
    static const QRegularExpression formula(R"(^(\s*[-=+@\x{FF0D}\x{FF1D}\x{FF0B}\x{FF20}]|[\t\r\n]))");
    if (text.contains(formula))
        text.prepend('\'');
    // In many countries a spreadsheet splits lines at semicolons, so those are quoted too.
    static const QRegularExpression needsQuotes(R"([",;\t\r\n])");
    return text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString csvLine(QStringList cells) {
    std::ranges::transform(cells, cells.begin(), csvCell);
    return cells.join(',') + "\r\n";
}

} // namespace

void writeMarksTable(const QString& folder, const MarkingScript& script, const std::vector<Mark>& marks) {
    QStringList headings{"name", "passed", "failed", "problem", "warnings"};
    for (const Claim& claim : script.script.claims)
        headings.append(QString::fromStdString(exactTime(claim.when) + ' ' + claim.subject + ' ' + claim.expected));
    QString text = csvLine(headings);
    for (const Mark& mark : marks) {
        QStringList cells{mark.handIn.name, QString::number(mark.passed()), QString::number(mark.failed()),
                          mark.problem.simplified(), QString::number(mark.warnings.size())};
        for (std::size_t claim = 0; claim < mark.verdicts.size(); ++claim)
            cells.append(mark.passes(claim) ? "1" : "0");
        text += csvLine(cells);
    }
    // Excel shows Chinese names rightly only after a byte order mark. Other programs trip over one, so plain ASCII
    // goes without.
    const QByteArray bytes = text.toUtf8();
    const bool isAscii = bytes.size() == text.size();
    writeFile(QDir(folder).filePath(marksTableFile), isAscii ? bytes : "\xEF\xBB\xBF" + bytes);
}

} // namespace swordsim
