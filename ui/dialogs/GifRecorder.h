#pragma once

#include "core/files/GifFile.h"
#include "ui/state/Workbench.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <QTimer>

#include <atomic>

class QMainWindow;
class QMenu;
class QToolButton;

namespace swordsim {

/// Records the monitor or a pane as an animated GIF, at the pace at which the user sees it.
class GifRecorder : public QObject {
    Q_OBJECT

public:
    /// Adds its entries to `menu`. It belongs to `window`, and finishes its file when that goes.
    GifRecorder(Workbench& workbench, QMainWindow& window, QMenu& menu);
    ~GifRecorder() override;

private:
    /// Gives a null picture while there is none.
    using Camera = std::function<QImage()>;

    void listSubjects();
    void askForFile(const QString& name, const Camera& camera);
    void start(const QString& path, const Camera& camera);
    void takePicture();
    void stop();
    /// Has the writer's thread do `work` after all that came before. An Error ends the recording.
    void write(const std::function<void(GifFile&)>& work);

    Workbench& workbench_;
    QMainWindow& window_;
    QMenu* subjects_;
    QAction* stop_;
    QToolButton* indicator_;
    Camera camera_;
    std::shared_ptr<GifFile> file_; ///< Null unless it is recording.
    QTimer timer_;
    QElapsedTimer recorded_;
    std::atomic<int> jobsWaiting_ = 0;
    QThreadPool writer_;
};

} // namespace swordsim
