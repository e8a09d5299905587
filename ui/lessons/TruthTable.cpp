#include "ui/lessons/TruthTable.h"

#include "ui/common/Style.h"
#include "ui/state/Wording.h"

#include <QHeaderView>

namespace swordsim {

TruthTable::TruthTable(Workbench& workbench, const LessonPlayer& player) : workbench_(workbench), player_(player) {
    setAccessibleName(tr("Truth table"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::PointingHandCursor);
    verticalHeader()->hide();
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    connect(this, &QTableWidget::clicked, this, &TruthTable::choose);
    connect(this, &QTableWidget::activated, this, &TruthTable::choose);
    connect(&player, &LessonPlayer::changed, this, &TruthTable::fill);
    connect(&workbench, &Workbench::viewChanged, this, &TruthTable::follow);
    onRestyle(this, [this] { fill(); });
    hide();
}

void TruthTable::fill() {
    const Stage* stage = player_.stage();
    setRowCount(0);
    setVisible(stage && !stage->truth.empty());
    if (isHidden())
        return;
    const Lesson::Table& table = player_.step().table;
    QStringList labels;
    for (const auto* side : {&table.inputs, &table.outputs})
        for (const Lesson::Probe& probe : *side)
            labels << lessonText(probe.label);
    setColumnCount(static_cast<int>(labels.size()));
    setHorizontalHeaderLabels(labels);
    setRowCount(static_cast<int>(stage->truth.size()));
    for (int row = 0; row < rowCount(); ++row) {
        int column = 0;
        const auto add = [&](std::int64_t value) {
            setItem(row, column, new QTableWidgetItem(QString::number(value)));
            item(row, column++)->setTextAlignment(Qt::AlignCenter);
        };
        for (const Action& action : actionsOfRow(table, row))
            add(action.value);
        std::ranges::for_each(stage->truth[row], add);
    }
    lit_ = -1;
    follow();
}

void TruthTable::follow() {
    if (rowCount() == 0 || !player_.stage() || !workbench_.view())
        return;
    const std::vector<Lesson::Probe>& inputs = player_.step().table.inputs;
    const int current = rowOfSwitches(player_.step().table, workbench_.view()->board);
    if (std::exchange(lit_, current) == current)
        return;
    setAccessibleDescription(tr("Row %1").arg(lit_ + 1));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            const QColor& behind = column < std::ssize(inputs) ? theme().raised : theme().screen;
            item(row, column)->setBackground(row == lit_ ? theme().accent : behind);
            item(row, column)->setForeground(row == lit_ ? theme().onAccent : theme().text);
        }
    }
}

void TruthTable::choose(const QModelIndex& cell) {
    if (player_.stage())
        for (const Action& action : actionsOfRow(player_.step().table, cell.row()))
            workbench_.act(action);
}

void TruthTable::fit(int height, int pixels) {
    const int line = std::max(std::min(height / (rowCount() + 1), pixels * 8 / 5), 8);
    // A style sheet, because the application's own sets the size of headers.
    setStyleSheet(QString("QTableView, QHeaderView, QHeaderView::section { font-size: %1px; font-weight: bold; "
                          "padding: 0 }")
                      .arg(std::min(pixels * 9 / 10, line * 4 / 5)));
    horizontalHeader()->setFixedHeight(line);
    setFixedHeight(line * (rowCount() + 1) + 2 * frameWidth());
}

} // namespace swordsim
