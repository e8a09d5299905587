#include "ui/panes/machines/StateTable.h"

#include "ui/common/Style.h"
#include "ui/state/Wording.h"

#include <QHeaderView>

namespace swordsim {
namespace {

constexpr int stateRole = Qt::UserRole;
constexpr int conditionColumn = 2;

} // namespace

StateTable::StateTable() {
    setAccessibleName(tr("State table"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setFrameShape(QFrame::NoFrame);
    onRestyle(this, [this] { showState(std::exchange(current_, -1)); });
}

void StateTable::setMachine(const StateMachine& machine) {
    clear();
    current_ = -1;
    QStringList titles{tr("State"), tr("Next state"), tr("When")};
    for (const StateMachine::Output& output : machine.outputs)
        titles << qt(output.name);
    setColumnCount(static_cast<int>(titles.size()));
    setHeaderLabels(titles);
    const auto addRow = [&](int state, int next, const QString& condition) {
        QStringList cells{state < 0 ? tr("Any state") : qt(machine.states[state].name), qt(machine.states[next].name),
                          condition};
        for (const StateMachine::Output& output : machine.outputs)
            cells << (state < 0 ? QString() : qt(output.values[state]));
        auto* row = new QTreeWidgetItem(this, cells);
        row->setData(0, stateRole, state);
        row->setToolTip(conditionColumn, plainTip(condition));
    };
    if (machine.resetState >= 0)
        addRow(-1, machine.resetState, qt(machine.resetWhen));
    for (int state = 0; state < std::ssize(machine.states); ++state) {
        const int rowsBefore = topLevelItemCount();
        for (const StateMachine::Transition& move : machine.transitions)
            if (move.from == state)
                addRow(state, move.to, move.when.empty() ? tr("always") : labelText(move.when, machine.isWritten));
        if (topLevelItemCount() == rowsBefore)
            addRow(state, state, tr("always"));
        else if (machine.states[state].staysWhen)
            addRow(state, state, tr("otherwise"));
    }
    header()->resizeSections(QHeaderView::ResizeToContents);
    setColumnWidth(conditionColumn, std::min(columnWidth(conditionColumn), px(420)));
}

void StateTable::showState(int state) {
    if (std::exchange(current_, state) == state)
        return;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = topLevelItem(index);
        const bool isCurrent = state >= 0 && row->data(0, stateRole).toInt() == state;
        for (int column = 0; column < columnCount(); ++column) {
            row->setData(column, Qt::ForegroundRole, isCurrent ? QVariant(theme().accent) : QVariant());
            row->setData(column, Qt::FontRole, isCurrent ? QVariant(sizedFont(13, true)) : QVariant());
        }
    }
}

} // namespace swordsim
