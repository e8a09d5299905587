#include "ui/panes/why/CauseText.h"

#include "core/files/Files.h"
#include "core/files/Paths.h"
#include "core/project/Sources.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

namespace swordsim {
namespace {

QString causeLink(const QString& target, const QString& text) {
    return QString("<a href='%1' style='color: %2'>%3</a>").arg(target, theme().accent.name(), text.toHtmlEscaped());
}

QString causeColoured(const QColor& colour, const QString& html) {
    return QString("<span style='color: %1'>%2</span>").arg(colour.name(), html);
}

/// The lines from `where` to the end of their statement, without comments. Empty if the file is gone.
QString statementAt(const Design& design, const Location& where) {
    constexpr int mostLines = 4;
    const QString path = sourcePath(design, where);
    if (where.line < 1 || !isFile(path))
        return {};
    QStringList statement;
    for (const QString& line : readText(path).split('\n').mid(where.line - 1, mostLines)) {
        statement << line.section("//", 0, 0).simplified();
        if (statement.back().contains(';'))
            break;
    }
    return statement.join(' ');
}

} // namespace

QString CauseText::html(const Design& design, const Cause& cause, int step, const std::string& asked) {
    const QString name = qt(cause.source).toHtmlEscaped();
    const QString value = causeColoured(theme().changed, qt(cause.value.text).toHtmlEscaped());
    QString text = QString("<p style='margin: 0'><a name='step%1'></a><big><b>%2 = %3</b></big></p>")
                       .arg(QString::number(step), name, value);
    for (const QString& paragraph : {change(cause, step), origin(design, cause, step)})
        if (!paragraph.isEmpty())
            text += "<p style='margin: 3px 0'>" + paragraph + "</p>";
    return text + operands(cause, step, asked);
}

QString CauseText::change(const Cause& cause, int step) {
    if (cause.kind == Cause::Kind::Expression)
        return {};
    QString text;
    if (cause.since) {
        const QString when = causeLink(QString("moment:%1").arg(step), momentText(*cause.since, 9));
        text = cause.before ? tr("It changed from %1 at %2.").arg(qt(cause.before->text).toHtmlEscaped(), when)
                            : tr("It changed at %1.").arg(when);
    } else if (cause.searchedFrom > SimTime(0)) {
        text = tr("It has not changed since %1.").arg(momentText(cause.searchedFrom, 3));
    } else {
        text = tr("It has not changed since power-on.");
    }
    if (cause.isFinal)
        return text;
    const QString search = cause.since
                               ? tr("Looking for a later pulse: none since %1…").arg(momentText(cause.searchedFrom, 3))
                               : tr("Looking further back…");
    return text + "<br>" + causeColoured(theme().dimText, search);
}

QString CauseText::origin(const Design& design, const Cause& cause, int step) {
    const QString place = causeLink(QString("code:%1").arg(step), qt(cause.where.text()).section('/', -1));
    const QString name = qt(cause.origin).toHtmlEscaped();
    switch (cause.kind) {
    case Cause::Kind::Assignment: {
        const QString line = cause.origin == cause.source ? tr("Assigned at %1:").arg(place)
                                                          : tr("It is %1, assigned at %2:").arg(name, place);
        return line + QString("<div style='background: %1; font-family: \"%2\"'>%3</div>")
                          .arg(theme().screen.name(), theme().monoFont.family(),
                               statementAt(design, cause.where).toHtmlEscaped());
    }
    case Cause::Kind::Start:
        return tr("No assignment has changed %1. See %2.").arg(name, place);
    case Cause::Kind::Input:
        return tr("It comes from the board's %1.").arg(name);
    case Cause::Kind::Edit:
        return tr("It was edited, and not assigned by the design.");
    case Cause::Kind::Expression:
        return tr("It is worked out from these signals:");
    case Cause::Kind::Unknown:
        break;
    }
    return tr("No line of the design drives it. It is unconnected, or comes from a clock manager.");
}

QString CauseText::operands(const Cause& cause, int step, const std::string& asked) {
    QString rows;
    for (int index = 0; index < std::ssize(cause.because); ++index) {
        const Cause::Operand& operand = cause.because[index];
        QStringList notes;
        if (operand.isCondition)
            notes << tr("condition");
        if (operand.hasChanged)
            notes << causeColoured(theme().changed, tr("changed"));
        if (!operand.decides)
            notes << tr("no effect");
        const QString link = causeLink(QString("ask:%1:%2").arg(step).arg(index), qt(operand.source));
        const QString value = qt(operand.value.text).toHtmlEscaped();
        rows += QString("<tr><td>%1</td><td>%2</td><td align='right' style='padding: 0 10px'>%3</td><td>%4</td></tr>")
                    .arg(operand.source == asked ? "▸" : "", link,
                         operand.decides ? "<b>" + value + "</b>" : causeColoured(theme().dimText, value),
                         causeColoured(theme().dimText, notes.join(", ")));
    }
    return rows.isEmpty() ? rows : "<table cellspacing='2'>" + rows + "</table>";
}

} // namespace swordsim
