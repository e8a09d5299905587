#include "ui/dialogs/MarkList.h"

#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QHeaderView>

namespace swordsim {
namespace {

enum MarkColumn { NameColumn, PassedColumn, ResultColumn };
constexpr int momentRole = Qt::UserRole;

/// A line across all columns.
QTreeWidgetItem* addDetail(QTreeWidgetItem& handIn, const QString& text, const QColor& colour) {
    auto* detail = new QTreeWidgetItem(&handIn, {text.simplified()});
    detail->setFirstColumnSpanned(true);
    detail->setForeground(NameColumn, colour);
    detail->setToolTip(NameColumn, plainTip(text));
    return detail;
}

} // namespace

MarkList::MarkList() {
    setAccessibleName(tr("Marks"));
    setHeaderLabels({tr("Hand-in"), tr("Passed"), tr("Result")});
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    header()->resizeSection(NameColumn, px(220));
    header()->resizeSection(PassedColumn, px(90));
    connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        const int index = indexOfTopLevelItem(item->parent() ? item->parent() : item);
        const QVariant moment = item->data(NameColumn, momentRole);
        emit openRequested(index, moment.isValid() ? std::optional(SimTime(moment.toLongLong())) : std::nullopt);
    });
}

void MarkList::begin(const std::vector<HandIn>& handIns, const std::vector<Claim>& claims) {
    clear();
    claims_ = claims;
    for (const HandIn& handIn : handIns) {
        auto* row = new QTreeWidgetItem(this, {handIn.name.simplified(), {}, tr("Not marked yet")});
        row->setForeground(ResultColumn, theme().faintText);
    }
}

void MarkList::setMark(std::size_t index, const Mark& mark) {
    QTreeWidgetItem& row = *topLevelItem(static_cast<int>(index));

    row.setText(PassedColumn, QString("%1 / %2").arg(mark.passed()).arg(claims_.size()));
    row.setText(ResultColumn, mark.outcome());
    row.setForeground(ResultColumn, mark.isRight() ? theme().good : theme().danger);
    if (!mark.problem.isEmpty())
        addDetail(row, mark.problem, theme().text);
    for (std::size_t number = 0; number < claims_.size(); ++number) {
        const Claim& claim = claims_[number];
        const std::optional<Claim::Verdict>& verdict = mark.verdicts[number];
        if (!verdict || verdict->holds)
            continue;
        const QString text =
            tr("At %1, %2 should be %3, but is %4")
                .arg(momentText(claim.when, 3), qt(claim.subject), qt(claim.expected), qt(verdict->found));
        addDetail(row, text, theme().text)->setData(NameColumn, momentRole, static_cast<qint64>(claim.when.count()));
    }
    for (const QString& warning : mark.warnings)
        addDetail(row, tr("Warning: %1").arg(warning), theme().warning);
    row.setExpanded(!mark.isRight());
}

} // namespace swordsim
