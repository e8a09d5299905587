#pragma once

#include "core/capture/Recording.h"
#include "core/engine/Command.h"
#include "core/engine/View.h"
#include "core/teaching/Lesson.h"

#include <QElapsedTimer>
#include <QWidget>

class QScrollBar;

namespace swordsim {

class AnalyzerBar;
class Instrument;
class WavePlot;
class Workbench;
class WorkStrip;
struct WaveScene;
enum class WaveFormat;

/// The logic analyzer. It redraws only when something has changed, while it is visible, and 30 times a second at most.
class AnalyzerPane : public QWidget {
    Q_OBJECT

public:
    explicit AnalyzerPane(QWidget* parent = nullptr);

    /// Has it follow the workbench's design, views and selection, and send its commands there.
    void connectTo(Workbench& workbench);
    /// Goes back to the default channels, unless it is a new build of the same design.
    void setDesign(const DesignPtr& design, bool isReload = false);
    void showView(const ViewPtr& view);
    /// In the place of a design. Another run of the same bench keeps what the user has set.
    void showRecording(const RecordingPtr& recording, bool isRerun);
    /// `source` is an expression for Design::expression(), or a path in the recording.
    void addChannel(const QString& source);
    /// Takes the design to this moment, or a recording's marker.
    void goTo(SimTime time);
    /// Sets channels, trigger and span as a lesson's step has them. Throws Error.
    void arrange(const Lesson::Step& step, SimTime moment);
    /// Shows only these signals of the recording, or its first ones if none is named, in `window` unless that is empty.
    /// Throws Error if the recording lacks one.
    void arrangeRecording(const std::vector<std::string>& paths, TimeWindow window);
    /// Saves the visible range. A failure is shown in the pane.
    void exportTo(const QString& path, WaveFormat format);

    QSize sizeHint() const override { return {900, 200}; }

signals:

    void commandIssued(const swordsim::Command& command);

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void closeMenus();
    void scheduleRedraw();
    void redraw();
    int firstLaneOf(const WaveScene& scene);

    Instrument* instrument_;
    AnalyzerBar* bar_;
    WavePlot* plot_;
    QScrollBar* scroll_;
    WorkStrip* strip_;
    QTimer* timer_;
    QElapsedTimer sinceRedraw_;
    bool changedUnseen_ = false;
    std::optional<int> toReveal_;
};

} // namespace swordsim
