#pragma once

#include "ui/panes/editor/EditBackups.h"
#include "ui/state/DiskWatcher.h"

#include <QTabWidget>

namespace swordsim {

/// The open files. The user is asked before a file with edits is closed, and a copy of the edits survives a crash.
class EditorTabs : public QTabWidget {
    Q_OBJECT

public:
    EditorTabs();
    ~EditorTabs() override;

    QList<SourceTab*> all() const;
    /// Null if no file is open.
    SourceTab* current() const { return qobject_cast<SourceTab*>(currentWidget()); }
    /// Opens the file, or brings it to the front. If it cannot be read, this emits failed() and gives null.
    SourceTab* open(const QString& path);

    /// Each gives false if the user cancels, or a file could not be saved.
    bool save(const QList<SourceTab*>& tabs);
    bool mayClose(const QList<SourceTab*>& tabs);
    bool closeTabs(const QList<SourceTab*>& tabs);
    /// Asks as mayClose() does. What the user discards is not offered again at the next start.
    bool mayQuit();
    /// Asks for a new place for a file that has gone, and goes on editing it there.
    void saveElsewhere(SourceTab& tab);

    /// The copy of the edits notes this path, so that a later run can open the same design.
    void setDesign(const QString& path) { design_ = path; }
    /// The design that the newest of the left-over edits were made to. It is empty if that was a built-in one.
    QString leftOverDesign() const;
    /// The names of the files that an earlier run left with unsaved edits.
    QStringList leftOverNames() const;
    /// Opens those files, and puts the unsaved edits back into them.
    void restoreLeftOver();
    void discardLeftOver();

    /// Runs `work`. If that throws an Error, emits failed() and gives false.
    bool attempt(const std::function<void()>& work);

signals:
    void opened(swordsim::SourceTab* tab);
    /// Another file is in front, or one has been edited, saved or changed on disk.
    void stateChanged();
    void failed(const QString& reason);

private:
    SourceTab* tabOf(const QString& path) const;
    void add(SourceTab* tab);
    void remove(SourceTab* tab);
    std::vector<UnsavedEdit> unsavedEdits() const;
    void backUpSoon();
    void showStates();
    void watchFiles();
    void lookAtDisk();

    QString design_;
    DiskWatcher watcher_;
    EditBackups backups_;
    QTimer backupDelay_;
};

} // namespace swordsim
