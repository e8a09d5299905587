#pragma once

#include "ui/state/Workbench.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace swordsim {

/// The buttons that run, pause, step, undo and restart, and the list of speeds. Its actions() do the same from a menu.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(Workbench& workbench);

private:
    QAction* addCommand(const QString& text, const QKeySequence& shortcut, const std::function<void()>& work);
    /// The button is hidden while its action is.
    QToolButton* addButton(QAction* action, const QString& iconName, const QString& caption = {});
    void addStep(const QString& text, Qt::Key key, const QString& caption, command::Step step);
    void addClockChooser();
    void addUndo();
    void adaptTo(const Design& design);
    void followClock(const std::optional<DesignClock>& clock);
    void addSpeeds();
    /// The row that has this speed, or before which it belongs.
    int rowOfSpeed(double speed) const;
    void showSpeed(double speed);
    void showRunning(bool running);

    Workbench& workbench_;
    QHBoxLayout* row_ = new QHBoxLayout(this);
    QAction* run_;
    std::vector<std::pair<QAction*, command::Step>> steps_;
    QMenu* clocks_ = new QMenu(tr("Step by the clock"), this);
    std::optional<DesignClock> followed_;
    QComboBox* speed_ = new QComboBox;
    bool running_ = false;
};

} // namespace swordsim
