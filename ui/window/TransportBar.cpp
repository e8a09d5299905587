#include "ui/window/TransportBar.h"

#include "ui/common/HeldButton.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QActionGroup>

namespace swordsim {
namespace {

QString stepCaption(const QString& unit, const command::Step& step) {
    return step.count < 0 ? "‹ " + unit : unit + " ›";
}

} // namespace

TransportBar::TransportBar(Workbench& workbench) : workbench_(workbench) {
    using enum command::Step::Unit;
    row_->setContentsMargins({});
    row_->setSpacing(1);
    addStep(tr("Back one frame"), Qt::Key_F2, tr("frame"), {Frame, -1});
    addStep(tr("Back one line"), Qt::Key_F3, tr("line"), {Line, -1});
    addStep(tr("Back one clock"), Qt::Key_F4, tr("clock"), {Clock, -1});
    run_ = addCommand(tr("Run or pause"), Qt::Key_F5,
                      [this] { workbench_.send(running_ ? Command(command::Pause{}) : command::Run{}); });
    run_->setAutoRepeat(false);
    QWidget* runButton = addButton(run_, "run", tr("Run"));
    keepStyled(runButton, [runButton] {
        runButton->setFixedWidth(QFontMetrics(theme().font).horizontalAdvance(tr("Pause")) + px(44));
        runButton->setStyleSheet("QToolButton { padding-left: 6px; background: " + theme().raised.name() + "; }");
    });
    addStep(tr("Forward one clock"), Qt::Key_F6, tr("clock"), {Clock, 1});
    addClockChooser();
    addStep(tr("Forward one line"), Qt::Key_F7, tr("line"), {Line, 1});
    addStep(tr("Forward one frame"), Qt::Key_F8, tr("frame"), {Frame, 1});
    row_->addSpacing(6);
    addButton(addCommand(tr("Switch the board off and on"), Qt::CTRL | Qt::Key_R, [this] { workbench_.restart(); }),
              "restart");
    row_->addSpacing(6);
    addSpeeds();
    addUndo();

    connect(&workbench, &Workbench::designChanged, this, [this](const DesignPtr& design) { adaptTo(*design); });
    connect(&workbench, &Workbench::viewChanged, this, [this](const ViewPtr& view) { showRunning(view->running); });
}

QAction* TransportBar::addCommand(const QString& text, const QKeySequence& shortcut,
                                  const std::function<void()>& work) {
    auto* action = new QAction(text, this);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::ApplicationShortcut);
    action->setToolTip(tr("%1 (%2)").arg(text, shortcut.toString(QKeySequence::NativeText)));
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::triggered, this, work);
    addAction(action);
    return action;
}

QToolButton* TransportBar::addButton(QAction* action, const QString& iconName, const QString& caption) {
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    action->setIconText(caption);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->text());
    if (caption.isEmpty())
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    else
        button->setToolButtonStyle(iconName.isEmpty() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    keepStyled(button, [button] {
        button->setIconSize({px(20), px(20)});
        button->setMinimumHeight(px(28));
    });
    button->setAutoRepeat(iconName.isEmpty());
    releaseWithTheMouse(*button);
    row_->addWidget(button);
    connect(action, &QAction::visibleChanged, button, [action, button] { button->setVisible(action->isVisible()); });
    return button;
}

void TransportBar::addStep(const QString& text, Qt::Key key, const QString& caption, command::Step step) {
    QAction* action = addCommand(text, key, [this, step] { workbench_.send(step); });
    addButton(action, {}, stepCaption(caption, step));
    steps_.emplace_back(action, step);
}

void TransportBar::addClockChooser() {
    QAction* action = clocks_->menuAction();
    addAction(action);
    action->setToolTip(tr("Choose the clock that a step follows"));
    QToolButton* button = addButton(action, {}, "▾");
    button->setAutoRepeat(false);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setStyleSheet("QToolButton::menu-indicator { image: none; }");
}

void TransportBar::addUndo() {
    QAction* undo = addCommand(tr("Undo the input in the past"), Qt::CTRL | Qt::Key_F2,
                               [this] { workbench_.send(command::Undo{}); });
    QAction* redo = addCommand(tr("Redo the input in the past"), Qt::CTRL | Qt::Key_F8,
                               [this] { workbench_.send(command::Redo{}); });
    QToolButton* button = addButton(undo, {}, tr("Undo"));
    button->setAutoRepeat(false);
    const auto offer = [undo, redo, button](const View& view) {
        undo->setEnabled(view.canUndo);
        redo->setEnabled(view.canRedo);
        button->setVisible(view.canUndo);
    };
    offer(View());
    connect(&workbench_, &Workbench::viewChanged, this, [offer](const ViewPtr& view) { offer(*view); });
}

void TransportBar::adaptTo(const Design& design) {
    for (const auto& [action, step] : steps_)
        action->setVisible(step.unit == command::Step::Unit::Clock || design.board().uses(PartSpec::Kind::Vga));

    const std::vector<DesignClock> clocks = clocksOf(design);
    const bool staysFollowed = workbench_.isReload() && followed_ && std::ranges::count(clocks, *followed_) > 0;
    followClock(staysFollowed ? followed_ : std::nullopt);
    clocks_->clear();
    delete clocks_->findChild<QActionGroup*>();
    auto* choices = new QActionGroup(clocks_);
    const auto offer = [&](const QString& text, const std::optional<DesignClock>& clock) {
        QAction* choice = choices->addAction(clocks_->addAction(text, this, [this, clock] { followClock(clock); }));
        choice->setCheckable(true);
        choice->setChecked(clock == followed_);
    };
    offer(tr("The main clock"), std::nullopt);
    for (const DesignClock& clock : clocks)
        offer(literalLabel(qt(clock.name)), clock);
    clocks_->menuAction()->setVisible(!clocks.empty());
}

void TransportBar::followClock(const std::optional<DesignClock>& clock) {
    followed_ = clock;
    workbench_.send(command::FollowClock{clock});
    const QString name = clock ? qt(clock->name).section('.', -1) : tr("clock");
    const QString caption = literalLabel(fontMetrics().elidedText(name, Qt::ElideLeft, px(80)));
    for (const auto& [action, step] : steps_)
        if (step.unit == command::Step::Unit::Clock)
            action->setIconText(stepCaption(caption, step));
}

void TransportBar::addSpeeds() {
    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(tr("Speed"));
    speed_->setFocusPolicy(Qt::TabFocus);
    speed_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    row_->addWidget(speed_);
    connect(speed_, &QComboBox::currentIndexChanged, this,
            [this] { workbench_.send(command::SetSpeed{speed_->currentData().toDouble()}); });
    for (const auto& [text, key, move] :
         {std::tuple(tr("Faster"), Qt::Key_Up, -1), std::tuple(tr("Slower"), Qt::Key_Down, 1)})
        addCommand(text, Qt::CTRL | key, [this, rows = move] {
            speed_->setCurrentIndex(std::clamp(speed_->currentIndex() + rows, 0, speed_->count() - 1));
        });

    connect(&workbench_, &Workbench::designChanged, this, [this](const DesignPtr& design) {
        const QSignalBlocker quiet(speed_);
        const double before = speed_->currentData().toDouble();
        speed_->clear();
        speed_->addItem(tr("Unlimited"), command::SetSpeed::unlimited);
        speed_->addItem(tr("2×"), 2.0);
        speed_->addItem(tr("Real time"), 1.0);
        speed_->setCurrentIndex(speed_->count() - 1);
        for (const int divisor : {2, 4, 10, 100, 1000, 10'000})
            speed_->addItem(tr("1/%1×").arg(divisor), 1.0 / divisor);
        for (const int clocks : {400, 40, 4}) {
            const double speed = static_cast<double>(clocks) / static_cast<double>(design->clock().hz());
            if (speed < 1 && speed_->findData(speed) < 0)
                speed_->insertItem(rowOfSpeed(speed), tr("%1 clocks/s").arg(clocks), speed);
        }
        speed_->setMaxVisibleItems(2 * speed_->count());
        if (workbench_.isReload())
            workbench_.send(command::SetSpeed{before});
    });
    connect(&workbench_, &Workbench::speedChosen, this, &TransportBar::showSpeed);
}

int TransportBar::rowOfSpeed(double speed) const {
    int row = 0;
    while (row < speed_->count() && speed_->itemData(row).toDouble() > speed)
        ++row;
    return row;
}

void TransportBar::showSpeed(double speed) {
    const QSignalBlocker quiet(speed_);
    const int row = rowOfSpeed(speed);
    // A lesson may choose a speed that is not in the list.
    if (speed_->itemData(row).toDouble() != speed)
        speed_->insertItem(row, speed < 1 ? tr("1/%1×").arg(1 / speed) : QString("%1×").arg(speed), speed);
    speed_->setCurrentIndex(row);
}

void TransportBar::showRunning(bool running) {
    if (std::exchange(running_, running) == running)
        return;
    run_->setIcon(running ? icon("pause") : icon("run", theme().good));
    run_->setIconText(running ? tr("Pause") : tr("Run"));
}

} // namespace swordsim
