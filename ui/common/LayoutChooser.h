#pragma once

#include "ui/common/Layouts.h"

#include <QActionGroup>

namespace swordsim {

/// A row with a button for each layout. Its actions() are for a menu: they choose a layout, show or hide the code, and
/// enlarge a pane.
class LayoutChooser : public QWidget {
    Q_OBJECT

public:
    LayoutChooser(QMainWindow& window, Layouts& layouts);

    void choose(Layouts::Kind kind);
    /// Goes to the layout for code, or from there back to the layout that was shown before.
    void showCode(bool shown);
    void addButton(QAction* action);

private:
    Dock& chosenDock() const;

    QMainWindow& window_;
    Layouts& layouts_;
    QActionGroup* kinds_ = new QActionGroup(this);
    Layouts::Kind beforeCode_ = Layouts::Kind::Play;
};

} // namespace swordsim
