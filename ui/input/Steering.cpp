#include "ui/input/Steering.h"

#include "ui/common/Style.h"

#include <QApplication>
#include <QMenuBar>

namespace swordsim {
namespace {

/// Gives the dock's first control. If the pane has none, it gives the first button of the title bar.
QWidget* firstStop(const Dock& dock) {
    for (QWidget* next = dock.nextInFocusChain(); next != &dock; next = next->nextInFocusChain())
        if (dock.widget()->isAncestorOf(next) && (next->focusPolicy() & Qt::TabFocus) && next->isVisible() &&
            next->isEnabled())
            return next;
    return dock.titleBarWidget()->findChild<QAbstractButton*>();
}

} // namespace

Steering::Steering(QMainWindow& window, Layouts& layouts, HostKeys& keys)
    : QObject(&window), window_(window), layouts_(layouts), keys_(keys), ring_(new QFrame(&window)),
      hint_(new QLabel(tr("Esc gives the keys to the design"), &window)) {
    for (QWidget* overlay : std::initializer_list<QWidget*>{ring_, hint_}) {
        overlay->setAttribute(Qt::WA_TransparentForMouseEvents);
        overlay->hide();
    }
    keepStyled(this, [this] {
        ring_->setStyleSheet(QString("border: 2px solid %1; border-radius: 3px;").arg(theme().changed.name()));
        hint_->setStyleSheet(QString("background: %1; color: %2; padding: 1px 8px;")
                                 .arg(theme().changed.name(), theme().onAccent.name()));
    });
    // No signal tells when the control with the focus has moved, so the ring is placed again and again.
    follow_.setInterval(200);
    connect(&follow_, &QTimer::timeout, this, &Steering::showFocus);
    connect(&keys, &HostKeys::steeringChanged, this, [this] {
        if (keys_.isSteering())
            follow_.start();
        else
            follow_.stop();
        showFocus();
    });
    connect(
        qApp, &QApplication::focusChanged, this,
        [this] {
            if (!keys_.isSteering())
                return;
            if (Dock* dock = focusedDock())
                dock->raise();
            showFocus();
        },
        Qt::QueuedConnection);
}

void Steering::addActions(QMenu& menu) {
    const auto add = [&](const QString& text, const QKeySequence& key, const std::function<void()>& work) {
        QAction* action = menu.addAction(text, this, work);
        action->setShortcut(key);
        action->setShortcutContext(Qt::ApplicationShortcut);
    };
    add(tr("Next pane"), Qt::CTRL | Qt::Key_Tab, [this] { movePanes(1); });
    add(tr("Previous pane"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, [this] { movePanes(-1); });
    add(tr("Close pane"), Qt::CTRL | Qt::SHIFT | Qt::Key_W, [this] {
        if (Dock* dock = focusedDock()) {
            keys_.setSteering(false);
            window_.setFocus();
            dock->close();
        }
    });
}

Dock* Steering::focusedDock() const {
    for (QWidget* widget = QApplication::focusWidget(); widget; widget = widget->parentWidget())
        if (auto* dock = qobject_cast<Dock*>(widget))
            return dock;
    return nullptr;
}

void Steering::movePanes(int direction) {
    QList<Dock*> docks = layouts_.docks();
    docks.removeIf([](const Dock* dock) { return dock->isHidden(); });
    if (docks.empty())
        return;
    // The docks are sorted by name, because raising one changes the order of the window's children.
    std::ranges::sort(docks, {}, &QObject::objectName);
    if (direction < 0)
        std::ranges::reverse(docks);
    Dock* next = docks[(docks.indexOf(focusedDock()) + 1) % docks.size()];
    next->raise();
    next->activateWindow();
    firstStop(*next)->setFocus(Qt::TabFocusReason);
    keys_.setSteering(true);
}

void Steering::showFocus() {
    const QWidget* focus = QApplication::focusWidget();
    const bool ringed = keys_.isSteering() && focus && window_.isAncestorOf(focus) && focus != &window_;
    ring_->setVisible(ringed);
    hint_->setVisible(keys_.isSteering());
    if (ringed)
        ring_->setGeometry(QRect(focus->mapTo(&window_, QPoint()), focus->size()).adjusted(-1, -1, 1, 1));
    hint_->adjustSize();
    hint_->move((window_.width() - hint_->width()) / 2, (window_.menuBar()->height() - hint_->height()) / 2);
    ring_->raise();
    hint_->raise();
}

} // namespace swordsim
