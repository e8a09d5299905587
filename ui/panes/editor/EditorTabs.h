#pragma once

#include "ui/panes/editor/SourceTab.h"
#include "ui/state/DiskWatcher.h"

#include <QTabWidget>

namespace swordsim {

/// The open files. None with edits is closed without a question.
class EditorTabs : public QTabWidget {
    Q_OBJECT

public:
    EditorTabs();

    QList<SourceTab*> all() const;
    /// Null if no file is open.
    SourceTab* current() const { return qobject_cast<SourceTab*>(currentWidget()); }
    /// Brings the file to the front; null, after failed(), if it cannot be read.
    SourceTab* open(const QString& path);

    /// Each gives false if the user cancels, or a file could not be saved.
    bool save(const QList<SourceTab*>& tabs);
    bool mayClose(const QList<SourceTab*>& tabs);
    bool closeTabs(const QList<SourceTab*>& tabs);
    /// Runs `work`. If that throws an Error, emits failed() and gives false.
    bool attempt(const std::function<void()>& work);

signals:
    void opened(swordsim::SourceTab* tab);
    /// Another file is in front, or one has been edited, saved or changed on disk.
    void stateChanged();
    void failed(const QString& reason);

private:
    void showStates();
    void watchFiles();
    void lookAtDisk();

    DiskWatcher watcher_;
};

} // namespace swordsim
