#pragma once

#include "ui/common/Layouts.h"
#include "ui/input/HostKeys.h"

#include <QLabel>

namespace swordsim {

/// Working the window without a mouse: moving between panes, closing one, and showing where the focus is.
class Steering : public QObject {
    Q_OBJECT

public:
    Steering(QMainWindow& window, Layouts& layouts, HostKeys& keys);

    void addActions(QMenu& menu);

private:
    Dock* focusedDock() const;
    void movePanes(int direction);
    void showFocus();

    QMainWindow& window_;
    Layouts& layouts_;
    HostKeys& keys_;
    QFrame* ring_;
    QLabel* hint_;
    QTimer follow_;
};

} // namespace swordsim
