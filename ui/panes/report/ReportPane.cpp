#include "ui/panes/report/ReportPane.h"

#include "core/files/BoardFile.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace swordsim {
namespace {

QStringList problemLines(const Findings& findings, Problem::Severity severity) {
    constexpr int mostLines = 50;
    QStringList lines;
    for (const Problem& problem : findings.problems)
        if (problem.severity == severity)
            lines << (problem.where.file.empty() ? QString() : qt(problem.where.text()).section('/', -1) + ": ") +
                         qt(problem.text);
    return lines.size() > mostLines ? lines.mid(0, mostLines) << "…" : lines;
}

/// A line for each port, with its bits side by side.
QStringList portLines(const Findings& findings, bool bound) {
    QStringList lines;
    QString lastPort;
    for (const Findings::PortBit& bit : findings.ports) {
        if (bit.pin.empty() == bound)
            continue;
        const QString port = qt(bit.name).section('[', 0, 0);
        // The spaces do not break, so that a bit stays beside its pin.
        const QString text = bound ? qt(bit.name + "\u00A0→\u00A0" + bit.pin) : qt(bit.name);
        if (std::exchange(lastPort, port) == port)
            lines.back() += ", " + text;
        else
            lines << text;
    }
    return lines;
}

} // namespace

ReportPane::ReportPane(Workbench& workbench, Project& project) : Pane(workbench, readingPace), project_(project) {
    text_->setAccessibleName(tr("What was found"));
    onRestyle(this, [this] { fill(); });
    text_->setReadOnly(true);
    text_->setFrameShape(QFrame::NoFrame);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(text_);
    connect(&project, &Project::changed, this, &ReportPane::fill);
}

void ReportPane::fill() {
    const Findings& findings = project_.findings();
    QString rows;
    const auto add = [&rows](const QString& heading, const QStringList& given, const QColor& colour = theme().text) {
        QStringList lines = given;
        lines.removeAll(QString());
        const QString cell = lines.empty() ? tr("none") : lines.join('\n').toHtmlEscaped().replace('\n', "<br>");
        rows += QString("<tr><td style='color:%1; white-space:nowrap'>%2</td><td style='color:%3'>%4</td></tr>")
                    .arg(theme().dimText.name(), heading, (lines.empty() ? theme().dimText : colour).name(), cell);
    };
    QStringList clocks;
    for (const Findings::ClockRate& clock : findings.clocks)
        clocks << tr("%1 at %2 MHz").arg(qt(clock.name), QString::number(static_cast<double>(clock.hz) / 1e6));
    QStringList cores;
    for (const Findings::Core& core : findings.cores)
        cores << (core.isStandIn ? tr("%1: %2 (a stand-in for a closed block)") : tr("%1: %2"))
                     .arg(qt(core.module), qt(core.description));
    const QString board = qt(findings.board);

    add(tr("Project"), {project_.path()});
    add(tr("Missing or wrong"), problemLines(findings, Problem::Severity::Error), theme().danger);
    add(tr("Top module"), {qt(findings.top)});
    add(tr("Board"), {boardIds().contains(board) ? qt(loadBoard(board).title) : board});
    add(tr("Clocks"), clocks);
    add(tr("Cores modelled"), cores);
    if (!findings.outside.isEmpty())
        add(tr("Read outside the folder"), findings.outside, theme().warning);
    add(tr("Repairs"), problemLines(findings, Problem::Severity::Repair));
    add(tr("Ports on no pin"), portLines(findings, false), theme().warning);
    add(tr("Ports on pins"), portLines(findings, true));
    const int place = text_->verticalScrollBar()->value();
    text_->setHtml("<table cellpadding='3'>" + rows + "</table>");
    text_->verticalScrollBar()->setValue(place);
}

} // namespace swordsim
