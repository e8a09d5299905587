#include "ui/window/BenchView.h"

#include "core/benches/Skeleton.h"
#include "core/files/Files.h"
#include "ui/dialogs/PicturePreview.h"
#include "ui/panes/analyzer/AnalyzerPane.h"
#include "ui/panes/bench/BenchBar.h"
#include "ui/panes/bench/BenchConsole.h"
#include "ui/panes/bench/RecordedSignals.h"
#include "ui/panes/bench/WrittenFiles.h"
#include "ui/state/Wording.h"

#include <QAction>
#include <QFileDialog>
#include <QInputDialog>
#include <QSplitter>
#include <QTabWidget>

namespace swordsim {

BenchView::BenchView(Workbench& workbench, Project& project) : workbench_(workbench), project_(project) {
    QAction* run = addAction(tr("Run the test bench"), this, [this] {
        makeWidgets();
        if (session_.wavesFile().isEmpty())
            session_.run();
        else
            session_.choose(session_.bench());
        emit wanted();
    });
    QAction* add = addAction(tr("New test bench…"), this, &BenchView::askForNewBench);
    addAction(tr("Open waveforms…"), this, &BenchView::askForWaveforms);
    QAction* save = addAction(tr("Save the bench's waveforms…"), this, &BenchView::askToSaveWaveforms);
    const auto enable = [=, this] {
        run->setEnabled(project_.isOwn());
        add->setEnabled(project_.isOwn() && !project_.isZip());
        save->setEnabled(!session_.result().waves.isEmpty());
    };
    connect(&project, &Project::changed, this, enable);
    connect(&session_, &BenchSession::runEnded, this, enable);
    connect(&session_, &BenchSession::projectChanged, this, [this] { hasTakenOver_ = false; });
    connect(&project, &Project::changed, this, &BenchView::setBoardAside);
    connect(&project, &Project::progressed, this, &BenchView::setBoardAside);
    connect(&project, &Project::waveformsRequested, this, &BenchView::openWaveforms);
    enable();
}

void BenchView::makeWidgets() {
    if (analyzer_)
        return;
    auto* bar = new BenchBar(session_);
    connect(bar, &BenchBar::newBenchRequested, this, &BenchView::askForNewBench);
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->setTabBarAutoHide(true);
    tabs->tabBar()->setAccessibleName(tr("Waveforms or files"));
    tabs->addTab(makeWaveforms(), tr("Waveforms"));
    addFilesTab(*tabs);

    auto* console = new BenchConsole(session_);
    connect(console, &BenchConsole::momentChosen, analyzer_, &AnalyzerPane::goTo);
    connect(console, &BenchConsole::lineRequested, &workbench_, &Workbench::lineRequested);
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(tabs);
    rows->addWidget(console);
    rows->setChildrenCollapsible(false);
    rows->setSizes({7200, 2800});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(rows, 1);
}

QWidget* BenchView::makeWaveforms() {
    analyzer_ = new AnalyzerPane;
    auto* list = new RecordedSignals;
    connect(list, &RecordedSignals::channelRequested, analyzer_, &AnalyzerPane::addChannel);
    connect(&session_, &BenchSession::recordingChanged, list, [this, list](bool isRerun) {
        analyzer_->showRecording(session_.recording(), isRerun);
        list->showRecording(session_.recording(), isRerun);
    });
    auto* columns = new QSplitter;
    columns->addWidget(list);
    columns->addWidget(analyzer_);
    columns->setCollapsible(1, false);
    columns->setSizes({1800, 8200});
    return columns;
}

void BenchView::addFilesTab(QTabWidget& tabs) {
    auto* picture = new PicturePreview({}, nullptr);
    auto* files = new WrittenFiles(session_, picture);
    files->setParent(this);
    files->hide();
    connect(files, &WrittenFiles::failed, &workbench_, &Workbench::failed);
    connect(&session_, &BenchSession::runEnded, files, [this, files, &tabs] {
        const qsizetype count = session_.result().written.size();
        if (count == 0)
            return tabs.removeTab(1);
        if (tabs.count() == 1) {
            tabs.addTab(files, {});
            isPictureNew_ = true;
        }
        tabs.setTabText(1, tr("Files (%1)").arg(count));
    });
    // A picture is what such a bench is run for, so its first one comes to the front.
    connect(files, &WrittenFiles::pictureChanged, picture, [this, picture, &tabs](const QImage& image) {
        picture->setImage(image);
        if (std::exchange(isPictureNew_, false) && !image.isNull())
            tabs.setCurrentIndex(1);
    });
}

void BenchView::showEvent(QShowEvent* /*event*/) {
    makeWidgets();
    session_.setActive(true);
}

void BenchView::hideEvent(QHideEvent* /*event*/) {
    session_.setActive(false);
}

bool BenchView::takesOver() {
    try {
        const BenchProject found(project_.path());
        const Findings& findings = project_.findings();
        if (found.benches().empty() || (found.hasPins() && !findings.needsBinding && !found.modules().empty()))
            return false;
        // A later build leaves the editor where it is, and whoever has gone back to the board gets help with that.
        if (std::exchange(hasTakenOver_, true))
            return isVisible();
        project_.addFiles({found.benches().front().file});
        emit wanted();
        setBoardAside();
        emit workbench_.lineRequested(found.benches().front().file, 1);
        return true;
    } catch (const Error&) {
        return false; // The build has reported the same.
    }
}

void BenchView::setBoardAside() {
    if (!hasTakenOver_ || !isVisible() || project_.isRunning())
        return;
    // The board still has another design, which would go on playing unseen.
    workbench_.send(command::Pause{});
    emit boardSetAside();
}

void BenchView::openWaveforms(const QString& path) {
    makeWidgets();
    session_.openWaves(path);
    workbench_.send(command::Pause{});
    emit wanted();
}

void BenchView::askForNewBench() {
    if (!project_.isOwn() || project_.isZip())
        return emit workbench_.failed(tr("A test bench is written into a folder of your own. Open one first."));
    workbench_.attempt([this] {
        const QString path = project_.path();
        BenchProject found(path);
        QStringList names;
        for (const ModuleEntry& module : found.modules())
            names.append(qt(module.name));
        if (names.isEmpty())
            throw Error(tr("There is no module with ports to write a test bench for.").toStdString());
        const auto usual = static_cast<int>(std::max<qsizetype>(names.indexOf(qt(project_.findings().top)), 0));
        bool isAccepted = false;
        const QString name = QInputDialog::getItem(this, tr("New test bench"), tr("The module to test:"), names, usual,
                                                   false, &isAccepted);
        if (!isAccepted || path != project_.path())
            return;
        const ModuleEntry bench = writeBenchSkeleton(found, found.modules().at(names.indexOf(name)));
        project_.addFiles({bench.file});
        makeWidgets();
        session_.choose(bench.name);
        emit wanted();
        hasTakenOver_ = project_.findings().needsBinding;
        setBoardAside();
        emit workbench_.lineRequested(bench.file, 1);
    });
}

void BenchView::askForWaveforms() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open waveforms"), project_.isOwn() ? project_.folder() : QString(), tr("VCD waveforms") + " (*.vcd)");
    if (!path.isEmpty())
        openWaveforms(path);
}

void BenchView::askToSaveWaveforms() {
    // The copy keeps the file, even if the bench runs again while the dialog is open.
    const BenchResult result = session_.result();
    QFileDialog dialog(this, tr("Save the waveforms"), {}, tr("VCD waveforms") + " (*.vcd)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("vcd");
    dialog.selectFile(qt(result.bench) + ".vcd");
    if (dialog.exec() == QDialog::Accepted)
        workbench_.attempt([&] { writeFile(dialog.selectedFiles().value(0), readFile(result.waves, largestVcd)); });
}

} // namespace swordsim
