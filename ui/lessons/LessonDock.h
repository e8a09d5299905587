#pragma once

#include "ui/common/Layouts.h"
#include "ui/lessons/LessonPlayer.h"

namespace swordsim {

class AnalyzerPane;
class BenchWaves;
class BoardPane;
class ExcerptView;
class InspectorsPane;
class Marks;
class MonitorPane;
class PictureView;

/// Holds the lesson's text while one is open, and makes the rest of the window show what the step asks for.
class LessonDock : public QDockWidget {
    Q_OBJECT

public:
    /// The window must have its panes.
    LessonDock(Workbench& workbench, LessonPlayer& player, Layouts& layouts, const QAction& presenting,
               QMainWindow& window);

signals:
    /// A lesson is about to take the window over, or to give it back.
    void teachingChanged(bool isTeaching);

private:
    void followPlayer();
    void addDock(const QString& pane, const QString& title, QWidget* contents);
    void arrange();
    void giveWindowBack();
    void setInstruments();
    void showFigures();
    void showBoard();

    Workbench& workbench_;
    LessonPlayer& player_;
    Layouts& layouts_;
    const QAction& presenting_;
    QMainWindow& window_;
    AnalyzerPane& analyzer_;
    BoardPane& board_;
    InspectorsPane& inspectors_;
    MonitorPane& monitor_;
    Marks* onBoard_;
    Marks* onInspectors_;
    Marks* onMonitor_;
    ExcerptView* code_;
    PictureView* picture_;
    BenchWaves* bench_;
    std::optional<Tile> tiles_;  ///< Those that are arranged; empty while the layout is the user's.
    bool hasHiddenCode_ = false; ///< The user was in the layout for code when the lesson began.
};

} // namespace swordsim
