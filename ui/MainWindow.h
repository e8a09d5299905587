#pragma once

#include "ui/Dock.h"

#include <QMainWindow>
#include <QSettings>

namespace swordsim {

/// Arranges the panes, and remembers how the user left them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Both must outlive the window. Open a design on the workbench before showing it.
    MainWindow(Workbench& bench, QSettings& settings);

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addViewMenu(const QList<QAction*>& monitorActions);
    void resetLayout();
    bool restoreLayout();
    QList<Dock*> docks() const { return findChildren<Dock*>(); }

    QSettings& settings_;
    bool arranged_ = false;
    Dock* designs_;
    Dock* guide_;
    Dock* faults_;
    Dock* hierarchy_;
    Dock* keyboard_;
    Dock* serial_;
    Dock* inspectors_;
    Dock* machines_;
    Dock* board_;
    Dock* analyzer_;
};

} // namespace swordsim
