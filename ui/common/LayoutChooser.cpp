#include "ui/common/LayoutChooser.h"

#include <QApplication>
#include <QBoxLayout>
#include <QToolButton>

namespace swordsim {

LayoutChooser::LayoutChooser(QMainWindow& window, Layouts& layouts) : window_(window), layouts_(layouts) {
    setStyleSheet("QToolButton { padding: 0 6px; }");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 1, 6, 1);
    row->setSpacing(2);
    const auto add = [this](Layouts::Kind kind, const QString& text, const QString& caption, Qt::Key key) {
        QAction* action = kinds_->addAction(text);
        action->setIconText(caption);
        action->setShortcut(Qt::CTRL | key);
        action->setToolTip(tr("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
        action->setCheckable(true);
        action->setChecked(layouts_.kind() == kind);
        connect(action, &QAction::triggered, this, [this, kind] { choose(kind); });
        addAction(action);
        addButton(action);
    };
    add(Layouts::Kind::Play, tr("Layout for playing"), tr("Play"), Qt::Key_1);
    add(Layouts::Kind::Signals, tr("Layout for signals"), tr("Signals"), Qt::Key_2);
    add(Layouts::Kind::Code, tr("Layout for code"), tr("Code"), Qt::Key_3);
    add(Layouts::Kind::Circuit, tr("Layout for the schematic"), tr("Schematic"), Qt::Key_4);
    add(Layouts::Kind::Bench, tr("Layout for the test bench"), tr("Bench"), Qt::Key_5);
    row->addSpacing(12);

    auto* toggle = new QAction(tr("Show or hide the code"), this);
    toggle->setShortcut(Qt::CTRL | Qt::Key_E);
    connect(toggle, &QAction::triggered, this, [this] { showCode(!layouts_.showsCode()); });
    addAction(toggle);
    auto* enlarge = new QAction(tr("Enlarge or restore the pane under the pointer"), this);
    enlarge->setShortcut(Qt::Key_F10);
    connect(enlarge, &QAction::triggered, this, [this] { layouts_.toggleEnlarged(chosenDock()); });
    addAction(enlarge);
    for (QAction* action : actions())
        action->setShortcutContext(Qt::ApplicationShortcut);
}

// Gives the dock under the pointer. If there is none, it gives the dock with the focus, or else the largest.
Dock& LayoutChooser::chosenDock() const {
    const auto priority = [](const Dock* dock) {
        const QRect shown = dock->visibleRegion().boundingRect();
        const bool isPointedAt = dock->underMouse() && !shown.isEmpty();
        const bool hasFocus = dock->isAncestorOf(QApplication::focusWidget());
        return std::tuple(isPointedAt, hasFocus, shown.width() * shown.height());
    };
    return *std::ranges::max(layouts_.docks(), {}, priority);
}

void LayoutChooser::addButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->text());
    layout()->addWidget(button);
}

void LayoutChooser::choose(Layouts::Kind kind) {
    if (kind == layouts_.kind())
        return;
    if (!layouts_.showsCode())
        beforeCode_ = layouts_.kind();
    kinds_->actions()[static_cast<int>(kind)]->setChecked(true);
    layouts_.choose(kind);
    // Otherwise Qt passes the focus to the next widget. If that is a text field, it takes the design's keys.
    window_.setFocus();
}

void LayoutChooser::showCode(bool shown) {
    if (shown != layouts_.showsCode())
        choose(shown ? Layouts::Kind::Code : beforeCode_);
}

} // namespace swordsim
