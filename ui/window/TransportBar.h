#pragma once

#include "ui/state/Workbench.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>

namespace swordsim {

/// Run, pause, the steps, restart and the speed. Its actions() are the same for a menu.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(Workbench& workbench);

private:
    QAction* addCommand(const QString& text, const QKeySequence& shortcut, const std::function<void()>& work);
    void addButton(QAction* action, const QString& iconName, const QString& caption = {});
    void addSpeeds();
    void showSpeed(double speed);
    void showRunning(bool running);

    Workbench& workbench_;
    QHBoxLayout* row_ = new QHBoxLayout(this);
    QAction* run_;
    QComboBox* speed_ = new QComboBox;
    bool running_ = false;
};

} // namespace swordsim
