#pragma once

#include "ui/common/Layouts.h"
#include "ui/lessons/LessonPlayer.h"

#include <QFileDialog>
#include <QMenu>

namespace swordsim {

/// Opens lessons, and steps them with the keys that a presenter's clicker sends.
class LessonMenu : public QMenu {
    Q_OBJECT

public:
    /// Make it after the window's panes, and after HostKeys so that it sees the keys first.
    LessonMenu(Workbench& workbench, Project& project, Layouts& layouts, const QAction& presenting,
               QMainWindow& window);

signals:
    /// A lesson has taken the window over, or has given it back.
    void teachingChanged(bool isTeaching);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    QFileDialog* askForFile(const QString& title);
    void saveCopy();
    void addView();

    Workbench& workbench_;
    Project& project_;
    QMainWindow& window_;
    LessonPlayer* player_;
    QString lastWritten_; ///< The lesson that a view was last added to.
};

} // namespace swordsim
