#include "ui/panes/machines/MachinesPane.h"

#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QBoxLayout>

namespace swordsim {
namespace {

constexpr std::size_t loggedStates = 21;
constexpr int timeRole = Qt::UserRole;

} // namespace

MachinesPane::MachinesPane(Workbench& workbench) : Pane(workbench, tablePace) {
    tabs_->setAccessibleName(tr("State machine"));
    tabs_->setExpanding(false);
    tabs_->setAutoHide(true);
    log_->setAccessibleName(tr("Last transitions"));
    log_->setToolTip(tr("The last transitions, newest first. Click one to go to it."));
    keepMonoFont(log_);
    onRestyle(this, [this] {
        logged_.clear();
        resizeEvent(nullptr);
    });
    log_->setFrameShape(QFrame::NoFrame);
    log_->setSelectionMode(QAbstractItemView::NoSelection);
    log_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 6);
    column->setSpacing(3);
    column->addWidget(tabs_);
    column->addWidget(diagrams_, 1);
    column->addWidget(log_);

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        diagrams_->setCurrentIndex(index);
        logged_.clear();
        catchUp();
    });
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(log_, chosen, this, [&workbench](const QListWidgetItem* item) {
            // One clock on, where the register already holds the new state.
            workbench.send(command::Seek{SimTime(item->data(timeRole).toLongLong() + 1)});
        });
}

void MachinesPane::load(const Design& design) {
    while (tabs_->count() > 0) {
        tabs_->removeTab(0);
        delete diagrams_->widget(0);
    }
    for (const Manifest::Machine& machine : design.manifest().machines) {
        diagrams_->addWidget(new StateDiagram(machine));
        tabs_->addTab(literalLabel(designText(machine.title)));
    }
    logged_.clear();
    log_->clear();
}

void MachinesPane::resizeEvent(QResizeEvent*) {
    log_->setFixedHeight(std::clamp(height() / px(80), 2, 8) * (log_->fontMetrics().height() + 2));
}

void MachinesPane::refresh(const View& view) {
    const int machine = tabs_->currentIndex();
    if (machine < 0 || machine >= std::ssize(view.machines))
        return;
    const Trace& trace = view.machines[machine];
    std::vector<Sample> states;
    // A change stamped `now` belongs to the clock edge that is still to come.
    const std::size_t count = trace.countUpTo(std::max(view.now - SimTime(1), trace.from()));
    for (std::size_t index = count; index > 0 && states.size() < loggedStates; --index)
        states.push_back(trace[index - 1]);
    if (states.empty() || states == logged_)
        return;
    logged_ = states;

    const auto name = [&](std::size_t age) {
        return age < states.size() ? formatValue(states[age].value, view.design->machines()[machine].type()) : "";
    };
    static_cast<StateDiagram*>(diagrams_->widget(machine))->showState(name(1), name(0));
    log_->clear();
    for (std::size_t age = 0; age + 1 < states.size(); ++age) {
        auto* item = new QListWidgetItem(
            QString("%1  %2 → %3").arg(momentText(states[age].time, 9), 17).arg(qt(name(age + 1)), qt(name(age))),
            log_);
        item->setData(timeRole, static_cast<qlonglong>(states[age].time.count()));
        item->setForeground(age == 0 ? theme().changed : theme().dimText);
    }
}

} // namespace swordsim
