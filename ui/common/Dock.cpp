#include "ui/common/Dock.h"

#include "ui/common/Style.h"
#include "ui/common/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QToolButton>

namespace swordsim {
namespace {

/// Lower than the style's own, and in the theme's colours.
QWidget* makeTitleBar(Dock& dock) {
    QLabel* title = plainLabel(dock.windowTitle(), theme().dimText);
    keepFont(title, 12, true);
    auto* close = new QToolButton;
    close->setAccessibleName(Dock::tr("Close %1").arg(dock.windowTitle()));
    close->setIcon(icon("close", theme().dimText));
    keepStyled(close, [close] {
        close->setFixedSize(px(20), px(20));
        close->setIconSize({px(16), px(16)});
    });
    close->setFocusPolicy(Qt::TabFocus);
    QObject::connect(close, &QToolButton::clicked, &dock, &QWidget::close);
    auto* bar = new QFrame;
    bar->setObjectName("dockTitle");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 0, 2, 0);
    row->addWidget(title, 1);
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
    useful_ = !pane || pane->suits(design);
    toggleViewAction()->setVisible(useful_);
    setWanted(wanted_);
}

void Dock::closeEvent(QCloseEvent* event) {
    wanted_ = false;
    QDockWidget::closeEvent(event);
    emit closed();
}

} // namespace swordsim
