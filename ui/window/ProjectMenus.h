#pragma once

#include "ui/dialogs/ChoiceDialog.h"
#include "ui/state/Copies.h"
#include "ui/state/Project.h"

#include <QFileDialog>
#include <QMenu>
#include <QSettings>

namespace swordsim {

/// The commands that open, make and set up a design, with their dialogs. It also takes what is dropped on the window.
class ProjectMenus : public QObject {
    Q_OBJECT

public:
    ProjectMenus(Workbench& workbench, Project& project, QSettings& settings, QWidget* window);

    void addOpening(QMenu& menu);
    void addChoosing(QMenu& menu);
    void makeCopy();
    /// Opens a dialog for the pins or the ROM contents that the last build lacked. Gives false if it lacked neither.
    bool askOpenQuestion();

signals:
    /// A new design has been opened, whose code the user will want to see.
    void designMade();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void askToOpen(QFileDialog::FileMode mode);
    void makeDesign(const QString& title, std::vector<Original> originals, const Choices& choices);
    void ask(ChoiceDialog* dialog);
    void remember();
    void fillRecent(QMenu& menu);
    void fillBoards(QMenu& menu);
    void fillTops(QMenu& menu);
    QString lastPlace() const;

    Workbench& workbench_;
    Project& project_;
    QSettings& settings_;
    QWidget* window_;
};

} // namespace swordsim
