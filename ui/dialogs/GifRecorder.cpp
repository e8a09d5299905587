#include "ui/dialogs/GifRecorder.h"

#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QtWidgets>

namespace swordsim {
namespace {

void finishRecording(GifFile& file, std::chrono::milliseconds end) {
    if (file.isEmpty())
        throw Error(GifRecorder::tr("Nothing was recorded, because there was no picture.").toStdString());
    file.finish(end);
}

} // namespace

GifRecorder::GifRecorder(Workbench& workbench, QMainWindow& window, QMenu& menu)
    : QObject(&window), workbench_(workbench), window_(window), subjects_(menu.addMenu(tr("Record an animated GIF"))),
      stop_(menu.addAction(tr("Stop recording the GIF"), this, &GifRecorder::stop)), indicator_(new QToolButton) {
    stop_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
    stop_->setEnabled(false);
    // The key must also work while presenting hides the menus.
    window.addAction(stop_);
    indicator_->setAccessibleName(stop_->text());
    indicator_->setFocusPolicy(Qt::NoFocus);
    window.statusBar()->addPermanentWidget(indicator_);
    indicator_->hide();
    writer_.setMaxThreadCount(1);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &GifRecorder::takePicture);
    connect(indicator_, &QToolButton::clicked, this, &GifRecorder::stop);
    connect(subjects_, &QMenu::aboutToShow, this, &GifRecorder::listSubjects);
}

GifRecorder::~GifRecorder() {
    if (file_)
        write([end = std::chrono::milliseconds(recorded_.elapsed())](GifFile& file) { finishRecording(file, end); });
    writer_.waitForDone();
}

void GifRecorder::listSubjects() {
    subjects_->clear();
    const auto add = [this](const QString& title, const QString& name, const Camera& camera) {
        subjects_->addAction(title + "…", this, [this, name, camera] { askForFile(name, camera); });
    };
    const auto cameraOn = [](QWidget* widget) { return [widget] { return widget->grab().toImage(); }; };
    add(tr("The monitor's picture"), "monitor", [this] {
        const ViewPtr& view = workbench_.view();
        return view && view->frame ? asImage(*view->frame).copy() : QImage();
    });
    for (QDockWidget* dock : window_.findChildren<QDockWidget*>())
        if (!dock->visibleRegion().isEmpty())
            add(literalLabel(dock->windowTitle()), dock->objectName(), cameraOn(dock->widget()));
    add(tr("The whole window"), "window", cameraOn(&window_));
}

void GifRecorder::askForFile(const QString& name, const Camera& camera) {
    auto* dialog = new QFileDialog(&window_, subjects_->title());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(tr("Animated pictures (*.gif)"));
    dialog->setDefaultSuffix("gif");
    dialog->selectFile(qt(workbench_.design()->name()) + '-' + name + ".gif");
    connect(dialog, &QFileDialog::fileSelected, this, [this, camera](const QString& path) { start(path, camera); });
    dialog->open();
}

void GifRecorder::start(const QString& path, const Camera& camera) {
    if (!workbench_.attempt([&] { file_ = std::make_shared<GifFile>(path); }))
        return;
    camera_ = camera;
    subjects_->setEnabled(false);
    stop_->setEnabled(true);
    indicator_->setStyleSheet("color: " + theme().danger.name());
    indicator_->show();
    recorded_.start();
    timer_.start(GifFile::frameTime);
    takePicture();
}

void GifRecorder::takePicture() {
    const std::chrono::milliseconds now(recorded_.elapsed());
    indicator_->setText(tr("● Recording, %1 s: click to stop").arg(now / std::chrono::seconds(1)));
    // On a slow computer the GIF gets fewer frames, and keeps its pace.
    constexpr int mostPicturesWaiting = 8;
    if (jobsWaiting_ < mostPicturesWaiting)
        write([picture = camera_(), now](GifFile& file) { file.add(picture, now); });
}

void GifRecorder::stop() {
    if (file_)
        write([end = std::chrono::milliseconds(recorded_.elapsed())](GifFile& file) { finishRecording(file, end); });
    file_.reset();
    timer_.stop();
    subjects_->setEnabled(true);
    stop_->setEnabled(false);
    indicator_->hide();
}

void GifRecorder::write(const std::function<void(GifFile&)>& work) {
    ++jobsWaiting_;
    writer_.start([this, work, file = file_] {
        try {
            work(*file);
        } catch (const Error& error) {
            QMetaObject::invokeMethod(this, [this, file, reason = QString::fromUtf8(error.what())] {
                if (file == file_) {
                    file_.reset();
                    stop();
                }
                emit workbench_.failed(reason);
            });
        }
        --jobsWaiting_;
    });
}

} // namespace swordsim
