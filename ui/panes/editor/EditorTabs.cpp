#include "ui/panes/editor/EditorTabs.h"

#include "core/project/Sources.h"
#include "ui/common/Questions.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QFileDialog>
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
    backupDelay_.setSingleShot(true);
    backupDelay_.setInterval(500);
    connect(&backupDelay_, &QTimer::timeout, this, [this] { backups_.keep(unsavedEdits()); });
    connect(&backups_, &EditBackups::failed, this, [this](const QString& reason) {
        emit failed(tr("No copy of your unsaved edits can be kept, so save often. %1").arg(reason));
    });
}

EditorTabs::~EditorTabs() {
    if (backupDelay_.isActive())
        backups_.keep(unsavedEdits());
    // The base class deletes the tabs after our members.
    for (const SourceTab* tab : all())
        tab->disconnect(this);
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

SourceTab* EditorTabs::tabOf(const QString& path) const {
    for (SourceTab* tab : all())
        if (tab->path() == path)
            return tab;
    return nullptr;
}

SourceTab* EditorTabs::open(const QString& path) {
    if (SourceTab* tab = tabOf(path)) {
        setCurrentWidget(tab);
        return tab;
    }
    auto tab = std::make_unique<SourceTab>(path);
    if (!attempt([&] { tab->reload(); }))
        return nullptr;
    add(tab.release());
    return tabOf(path);
}

void EditorTabs::add(SourceTab* tab) {
    auto* close = new QToolButton;
    close->setAccessibleName(tr("Close %1").arg(tab->name()));
    close->setIcon(icon("close", theme().dimText));
    close->setFixedSize(18, 18);
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QToolButton::clicked, tab, [this, tab] { closeTabs({tab}); });
    connect(tab, &SourceTab::stateChanged, this, &EditorTabs::showStates);
    connect(tab, &SourceTab::textChanged, this, &EditorTabs::backUpSoon);
    const int index = addTab(tab, {});
    tabBar()->setTabButton(index, QTabBar::RightSide, close);
    showStates();
    setCurrentIndex(index);
    watchFiles();
    emit opened(tab);
}

void EditorTabs::remove(SourceTab* tab) {
    removeTab(indexOf(tab));
    tab->deleteLater();
    backUpSoon();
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
    for (SourceTab* tab : tabs)
        remove(tab);
    watchFiles();
    return true;
}

bool EditorTabs::mayQuit() {
    if (!mayClose(all()))
        return false;
    backupDelay_.stop();
    backups_.keep({});
    return true;
}

void EditorTabs::saveElsewhere(SourceTab& tab) {
    const QString path = QFileDialog::getSaveFileName(this, tr("Save %1 as").arg(tab.name()), tab.path());
    if (path.isEmpty() || !attempt([&] { tab.saveCopy(path); }))
        return;
    remove(&tab);
    open(canonicalPath(path));
}

std::vector<UnsavedEdit> EditorTabs::unsavedEdits() const {
    std::vector<UnsavedEdit> edits;
    for (const SourceTab* tab : all())
        if (tab->isUnsaved())
            edits.push_back(tab->unsavedEdit(design_));
    return edits;
}

void EditorTabs::backUpSoon() {
    // A running timer is not restarted, or constant typing would delay the backup for ever.
    if (!backupDelay_.isActive())
        backupDelay_.start();
}

QString EditorTabs::leftOverDesign() const {
    return backups_.leftOver().empty() ? QString() : backups_.leftOver().back().design;
}

QStringList EditorTabs::leftOverNames() const {
    QStringList names;
    for (const UnsavedEdit& edit : backups_.leftOver())
        names << edit.path.section('/', -1);
    names.removeDuplicates();
    return names;
}

void EditorTabs::restoreLeftOver() {
    for (const UnsavedEdit& edit : backups_.leftOver()) {
        SourceTab* tab = QFileInfo(edit.path).isFile() ? open(edit.path) : tabOf(edit.path);
        const bool isNew = !tab;
        if (isNew)
            tab = new SourceTab(edit.path);
        attempt([&] { tab->restore(edit); });
        if (isNew)
            add(tab);
    }
    discardLeftOver();
}

void EditorTabs::discardLeftOver() {
    attempt([this] { backups_.replaceLeftOver(unsavedEdits()); });
}

void EditorTabs::showStates() {
    for (const SourceTab* tab : all()) {
        const int index = indexOf(tab);
        const QString name = tab->isGone() ? tr("%1 (moved or deleted)").arg(tab->name()) : tab->name();
        setTabText(index, literalLabel(name) + (tab->isUnsaved() ? " ●" : ""));
        setTabToolTip(index, plainTip(tab->path()));
    }
    backUpSoon();
    emit stateChanged();
}

void EditorTabs::watchFiles() {
    QStringList paths;
    for (const SourceTab* tab : all())
        paths << tab->path();
    watcher_.watch(paths);
    // The watcher has just forgotten any change that it had not reported yet, so the files are compared now.
    lookAtDisk();
}

void EditorTabs::lookAtDisk() {
    for (SourceTab* tab : all())
        attempt([tab] { tab->lookAtDisk(); });
}

} // namespace swordsim
