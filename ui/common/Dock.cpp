#include "ui/common/Dock.h"

#include "ui/common/Style.h"
#include "ui/common/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QToolButton>

namespace swordsim {
namespace {

QToolButton* makeTitleButton(const QString& name, const QString& picture) {
    auto* button = new QToolButton;
    button->setAccessibleName(name);
    button->setIcon(icon(picture, theme().dimText));
    keepStyled(button, [button] {
        button->setFixedSize(px(20), px(20));
        button->setIconSize({px(16), px(16)});
    });
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

/// Makes a title bar that takes less height than Qt's own, and has the theme's colours.
QWidget* makeTitleBar(Dock& dock) {
    QLabel* title = plainLabel(dock.windowTitle(), theme().dimText);
    keepFont(title, 12, true);
    title->setMinimumWidth(1);
    QObject::connect(&dock, &QWidget::windowTitleChanged, title, &QLabel::setText);
    QToolButton* enlarge = makeTitleButton(Dock::tr("Enlarge %1").arg(dock.windowTitle()), "enlarge");
    enlarge->setToolTip(Dock::tr("Enlarge or restore (F10)"));
    QObject::connect(enlarge, &QToolButton::clicked, &dock, &Dock::enlargingRequested);
    QToolButton* close = makeTitleButton(Dock::tr("Close %1").arg(dock.windowTitle()), "close");
    QObject::connect(close, &QToolButton::clicked, &dock, &QWidget::close);
    auto* bar = new QFrame;
    bar->setObjectName("dockTitle");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 0, 2, 0);
    row->setSpacing(0);
    row->addWidget(title, 1);
    row->addWidget(enlarge);
    row->addWidget(close);
    return bar;
}

} // namespace

Dock::Dock(const QString& name, const QString& title, QWidget* contents, QWidget* parent) : QDockWidget(title, parent) {
    setObjectName(name);
    setTitleBarWidget(makeTitleBar(*this));
    setWidget(contents);
    contents->setAccessibleName(title);
    keepStyled(contents, [contents] {
        QPalette colours;
        colours.setColor(QPalette::Window, theme().pane);
        contents->setPalette(colours);
    });
    contents->setAutoFillBackground(!contents->testAttribute(Qt::WA_OpaquePaintEvent));

    connect(toggleViewAction(), &QAction::triggered, this, [this](bool shown) {
        wanted_ = shown;
        raise();
    });
    if (auto* pane = qobject_cast<Pane*>(contents))
        connect(this, &QDockWidget::visibilityChanged, pane, &Pane::catchUp);
}

void Dock::setWanted(bool wanted) {
    wanted_ = wanted;
    setVisible(wanted_ && useful_);
}

void Dock::adaptTo(const Design& design) {
    const auto* pane = qobject_cast<Pane*>(widget());
    // The monitor's dock is empty while the monitor is in a window of its own.
    useful_ = widget() && (!pane || pane->suits(design));
    toggleViewAction()->setVisible(useful_);
    setWanted(wanted_);
}

void Dock::closeEvent(QCloseEvent* event) {
    wanted_ = false;
    QDockWidget::closeEvent(event);
    emit closed();
}

} // namespace swordsim
