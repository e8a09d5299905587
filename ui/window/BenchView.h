#pragma once

#include "ui/panes/bench/BenchSession.h"

#include <QWidget>

class QTabWidget;

namespace swordsim {

class AnalyzerPane;

/// All there is of a test bench in the window: its controls, signals, waveforms, console and files. Its actions are for
/// a menu. A bench runs only while this can be seen.
class BenchView : public QWidget {
    Q_OBJECT

public:
    BenchView(Workbench& workbench, Project& project);

    /// For a build that has failed. True, after wanted(), if the project has a bench but is no design for a board.
    bool takesOver();
    void openWaveforms(const QString& path);
    const BenchSession& session() const { return session_; }

    QSize sizeHint() const override { return {1000, 700}; }

signals:
    /// It should be shown now.
    void wanted();
    /// The project is only a bench, so it is no news that it cannot be built for a board.
    void boardSetAside();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeWidgets();
    QWidget* makeWaveforms();
    void addFilesTab(QTabWidget& tabs);
    void setBoardAside();
    void askForNewBench();
    void askForWaveforms();
    void askToSaveWaveforms();

    Workbench& workbench_;
    Project& project_;
    BenchSession session_{project_};
    AnalyzerPane* analyzer_ = nullptr; ///< Null until it is first shown, like all the widgets.
    bool isPictureNew_ = false;
    bool hasTakenOver_ = false; ///< For the project that is open now.
};

} // namespace swordsim
