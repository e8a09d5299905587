#include "ui/Dock.h"

#include "ui/Theme.h"

#include <QAction>
#include <QCloseEvent>

namespace swordsim {

Dock::Dock(const QString& name, const QString& title, QWidget* contents, QWidget* parent) : QDockWidget(title, parent) {
    setObjectName(name);
    setWidget(contents);
    contents->setAccessibleName(title);
    QPalette colours = contents->palette();
    colours.setColor(QPalette::Window, theme().pane);
    contents->setPalette(colours);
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
}

} // namespace swordsim
