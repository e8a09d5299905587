#pragma once

#include "ui/common/Layouts.h"
#include "ui/lessons/LessonPlayer.h"

namespace swordsim {

class AnalyzerPane;
class BoardPane;
class InspectorsPane;
class Marks;
class MonitorPane;

/// Holds the lesson's text while one is open, and makes the rest of the window show what the step asks for.
class LessonDock : public QDockWidget {
    Q_OBJECT

public:
    /// The window must have its panes.
    LessonDock(Workbench& workbench, LessonPlayer& player, Layouts& layouts, QMainWindow& window);

private:
    void followPlayer();
    Arrangement arrangement() const;
    void setInstruments();

    Workbench& workbench_;
    LessonPlayer& player_;
    Layouts& layouts_;
    QMainWindow& window_;
    AnalyzerPane& analyzer_;
    BoardPane& board_;
    InspectorsPane& inspectors_;
    MonitorPane& monitor_;
    Marks* onBoard_;
    Marks* onInspectors_;
    Marks* onMonitor_;
    std::optional<std::vector<std::string>> panes_; ///< Those arranged; empty while the layout is the user's.
};

} // namespace swordsim
