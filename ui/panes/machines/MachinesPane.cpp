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
    tabs_->setDrawBase(false);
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
    showsTable_->setText(tr("Table"));
    showsTable_->setAccessibleName(tr("Show the state table"));
    showsTable_->setCheckable(true);
    table_->hide();
    auto* save = new QToolButton;
    save->setText(tr("Save…"));
    save->setToolTip(tr("Save the picture as SVG or PNG"));
    auto* row = new QHBoxLayout;
    row->addWidget(tabs_, 1);
    row->addWidget(showsTable_);
    row->addWidget(save);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 6);
    column->setSpacing(3);
    column->addLayout(row);
    column->addWidget(diagrams_, 1);
    column->addWidget(table_, 1);
    column->addWidget(log_);

    connect(tabs_, &QTabBar::currentChanged, this, &MachinesPane::showMachine);
    connect(showsTable_, &QToolButton::toggled, this, &MachinesPane::showMachine);
    connect(save, &QToolButton::clicked, this, [this] {
        if (auto* diagram = static_cast<StateDiagram*>(diagrams_->currentWidget()))
            diagram->savePicture();
    });
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(log_, chosen, this, [&workbench](const QListWidgetItem* item) {
            // The seek goes just past the clock edge, where the register already holds the new state.
            workbench.send(command::Seek{SimTime(item->data(timeRole).toLongLong() + 1)});
        });
    connect(&workbench, &Workbench::selectionChanged, this, [this](const QString& source) {
        for (int tab = 0; tab < tabs_->count(); ++tab)
            if (tabs_->tabData(tab) == source)
                tabs_->setCurrentIndex(tab);
    });
}

void MachinesPane::load(const Design& design) {
    const QVariant shown = workbench().isReload() ? tabs_->tabData(tabs_->currentIndex()) : QVariant();
    followed_.clear();
    while (tabs_->count() > 0) {
        tabs_->removeTab(0);
        delete diagrams_->widget(0);
    }
    for (const StateMachine& machine : design.stateMachines()) {
        diagrams_->addWidget(new StateDiagram(workbench(), machine));
        // A found machine is named by the last two parts of its path, which say the most about it.
        const QString title = machine.isWritten ? designText(machine.title) : qt(machine.title).section('.', -2);
        const int tab = tabs_->addTab(literalLabel(title));
        tabs_->setTabData(tab, qt(machine.signal));
        tabs_->setTabToolTip(tab, plainTip(qt(machine.signal)));
        if (tabs_->tabData(tab) == shown)
            tabs_->setCurrentIndex(tab);
    }
    // A hidden tab bar does not tell its layout that it has grown.
    tabs_->updateGeometry();
    showMachine();
}

void MachinesPane::showMachine() {
    diagrams_->setCurrentIndex(tabs_->currentIndex());
    diagrams_->setHidden(showsTable_->isChecked());
    table_->setHidden(!showsTable_->isChecked());
    mustFillTable_ = true;
    logged_.clear();
    log_->clear();
    catchUp();
}

void MachinesPane::follow(const std::string& signal) {
    if (std::exchange(followed_, signal) != signal)
        workbench().send(command::FollowMachine{signal});
}

void MachinesPane::resizeEvent(QResizeEvent*) {
    log_->setFixedHeight(std::clamp(height() / px(80), 2, 8) * (log_->fontMetrics().height() + 2));
}

void MachinesPane::refresh(const View& view) {
    const int index = tabs_->currentIndex();
    if (index < 0 || index >= std::ssize(view.design->stateMachines()))
        return;
    const StateMachine& machine = view.design->stateMachines()[index];
    follow(machine.isWritten ? std::string() : machine.signal);
    if (showsTable_->isChecked() && std::exchange(mustFillTable_, false))
        table_->setMachine(machine);

    const Trace* trace = index < std::ssize(view.machines) ? &view.machines[index] : nullptr;
    if (const auto channel = view.channels.find(machine.signal); !trace && channel != view.channels.end())
        trace = &channel->second;
    if (!trace)
        return;
    std::vector<Sample> states;
    // A change stamped `now` belongs to the clock edge that is still to come.
    const std::size_t count = trace->countUpTo(std::max(view.now - SimTime(1), trace->from()));
    for (std::size_t sample = count; sample > 0 && states.size() < loggedStates; --sample)
        states.push_back((*trace)[sample - 1]);
    if (states.empty() || states == logged_)
        return;
    logged_ = states;
    const auto before = states.size() > 1 ? std::optional(states[1].value) : std::nullopt;
    static_cast<StateDiagram*>(diagrams_->widget(index))->showState(before, states[0].value);
    table_->showState(machine.stateOf(states[0].value));
    showLog(machine);
}

void MachinesPane::showLog(const StateMachine& machine) {
    log_->clear();
    for (std::size_t age = 0; age + 1 < logged_.size(); ++age) {
        const QString from = qt(machine.nameOf(logged_[age + 1].value));
        const QString to = qt(machine.nameOf(logged_[age].value));
        auto* item =
            new QListWidgetItem(QString("%1  %2 → %3").arg(momentText(logged_[age].time, 9), 17).arg(from, to), log_);
        item->setData(timeRole, static_cast<qlonglong>(logged_[age].time.count()));
        item->setForeground(age == 0 ? theme().changed : theme().dimText);
    }
}

} // namespace swordsim
