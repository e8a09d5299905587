#pragma once

#include "ui/Theme.h"
#include "ui/Workbench.h"

#include <QFrame>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace swordsim {

/// A strip across the top of its parent for what went wrong, why the engine paused, or how far a long seek has got.
/// Unlike a dialog, it stops nothing and takes no keys.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar(Workbench& bench, QWidget* parent);

private:
    void showView(const ViewPtr& view);
    void say(const QString& text, const QColor& colour);

    Ink edge_{theme().accent};
    QLabel* text_;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* button_ = new QPushButton;
    std::string notice_;
    bool seeking_ = false;
};

} // namespace swordsim
