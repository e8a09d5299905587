#include "ui/panes/editor/EditorTabs.h"

#include "ui/common/Questions.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QTabBar>
#include <QToolButton>

namespace swordsim {

EditorTabs::EditorTabs() {
    setAccessibleName(tr("Open files"));
    setDocumentMode(true);
    setMovable(true);
    tabBar()->setFocusPolicy(Qt::TabFocus);
    connect(this, &QTabWidget::currentChanged, this, &EditorTabs::stateChanged);
    connect(&watcher_, &DiskWatcher::changed, this, &EditorTabs::lookAtDisk);
}

QList<SourceTab*> EditorTabs::all() const {
    QList<SourceTab*> tabs;
    for (int index = 0; index < count(); ++index)
        tabs << qobject_cast<SourceTab*>(widget(index));
    return tabs;
}

bool EditorTabs::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        emit failed(QString::fromUtf8(error.what()));
        return false;
    }
}

SourceTab* EditorTabs::open(const QString& path) {
    for (SourceTab* tab : all())
        if (tab->path() == path) {
            setCurrentWidget(tab);
            return tab;
        }
    SourceTab* tab = nullptr;
    if (!attempt([&] { tab = new SourceTab(path); }))
        return nullptr;
    auto* close = new QToolButton;
    close->setAccessibleName(tr("Close %1").arg(tab->name()));
    close->setIcon(icon("close", theme().dimText));
    close->setFixedSize(18, 18);
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QToolButton::clicked, tab, [this, tab] { closeTabs({tab}); });
    connect(tab, &SourceTab::stateChanged, this, &EditorTabs::showStates);
    const int index = addTab(tab, {});
    tabBar()->setTabButton(index, QTabBar::RightSide, close);
    showStates();
    setCurrentIndex(index);
    watchFiles();
    emit opened(tab);
    return tab;
}

bool EditorTabs::save(const QList<SourceTab*>& tabs) {
    for (SourceTab* tab : tabs) {
        bool saved = false;
        if (!attempt([&] { saved = tab->save(); }) || !saved) {
            setCurrentWidget(tab);
            return false;
        }
    }
    return true;
}

bool EditorTabs::mayClose(const QList<SourceTab*>& tabs) {
    QStringList names;
    for (const SourceTab* tab : tabs)
        if (tab->isUnsaved())
            names << tab->name();
    if (names.empty())
        return true;
    const int answer = askUser(this, tr("Save your changes to %1?").arg(names.join(", ")), {tr("Save"), tr("Discard")});
    return answer == 1 || (answer == 0 && save(tabs));
}

bool EditorTabs::closeTabs(const QList<SourceTab*>& tabs) {
    if (!mayClose(tabs))
        return false;
    for (SourceTab* tab : tabs) {
        removeTab(indexOf(tab));
        tab->deleteLater();
    }
    watchFiles();
    return true;
}

void EditorTabs::showStates() {
    for (const SourceTab* tab : all()) {
        const int index = indexOf(tab);
        setTabText(index, literalLabel(tab->name()) + (tab->isUnsaved() ? " ●" : ""));
        setTabToolTip(index, plainTip(tab->path()));
    }
    emit stateChanged();
}

void EditorTabs::watchFiles() {
    QStringList paths;
    for (const SourceTab* tab : all())
        paths << tab->path();
    watcher_.watch(paths);
    // A change that had not been reported yet would now pass for the old state.
    lookAtDisk();
}

void EditorTabs::lookAtDisk() {
    for (SourceTab* tab : all())
        attempt([tab] { tab->lookAtDisk(); });
}

} // namespace swordsim
