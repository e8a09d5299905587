#include "ui/panes/analyzer/AnalyzerPane.h"

#include "core/teaching/Stage.h"
#include "ui/common/SignalDrag.h"
#include "ui/common/SignalMenu.h"
#include "ui/common/Style.h"
#include "ui/panes/analyzer/AnalyzerBar.h"
#include "ui/panes/analyzer/PlotKeys.h"
#include "ui/panes/analyzer/PlotMouse.h"
#include "ui/panes/analyzer/WorkStrip.h"

#include <QDropEvent>
#include <QGridLayout>
#include <QMenu>
#include <QScrollBar>
#include <QTimer>

namespace swordsim {
namespace {

constexpr qint64 redrawMilliseconds = 35;

} // namespace

AnalyzerPane::AnalyzerPane(QWidget* parent)
    : QWidget(parent), instrument_(new Instrument), bar_(new AnalyzerBar(*instrument_, this)), plot_(new WavePlot),
      scroll_(new QScrollBar), strip_(new WorkStrip(this)), timer_(new QTimer(this)) {
    setAcceptDrops(true);
    scroll_->setAccessibleName(tr("Scroll the channels"));
    scroll_->hide();
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar_, 0, 0, 1, 2);
    layout->addWidget(plot_, 1, 0);
    layout->addWidget(scroll_, 1, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    instrument_->setParent(this); // Last, so that it outlives the widgets that use it.

    timer_->setSingleShot(true);
    timer_->setTimerType(Qt::PreciseTimer);
    sinceRedraw_.start();
    connect(timer_, &QTimer::timeout, this, &AnalyzerPane::redraw);
    connect(instrument_, &Instrument::changed, this, &AnalyzerPane::scheduleRedraw);
    connect(instrument_, &Instrument::commandIssued, this, &AnalyzerPane::commandIssued);
    connect(instrument_, &Instrument::failed, strip_, &WorkStrip::showError);
    connect(instrument_, &Instrument::revealRequested, this, [this](int channel) { toReveal_ = channel; });
    connect(strip_, &WorkStrip::cancelled, instrument_, &Instrument::cancelReplay);
    connect(plot_, &WavePlot::resized, this, &AnalyzerPane::scheduleRedraw);
    connect(scroll_, &QScrollBar::valueChanged, this, &AnalyzerPane::scheduleRedraw);
    onRestyle(this, [this] { scheduleRedraw(); });
    connect(new PlotKeys(*plot_, *instrument_), &PlotKeys::scrollRequested, this,
            [this](int lanes) { scroll_->setValue(scroll_->value() + lanes); });
    connect(new PlotMouse(*plot_, *instrument_), &PlotMouse::scrollRequested, this,
            [this](int lanes) { scroll_->setValue(scroll_->value() + lanes); });
    connect(bar_, &AnalyzerBar::exportRequested, this, [this](WaveFormat format) {
        instrument_->hold(); // What is saved is what the user saw, however long the dialog stays open.
        const DesignPtr& design = instrument_->design();
        const QString name = design ? QString::fromStdString(design->name()) : "waveforms";
        if (const QString path = askForExportPath(this, format, name); !path.isEmpty())
            exportTo(path, format);
    });
}

void AnalyzerPane::connectTo(Workbench& workbench) {
    connect(&workbench, &Workbench::designChanged, this, [this, &workbench](const DesignPtr& design) {
        setDesign(design, workbench.isReload());
        instrument_->select(workbench.selection());
    });
    connect(&workbench, &Workbench::viewChanged, this, &AnalyzerPane::showView);
    connect(&workbench, &Workbench::selectionChanged, this,
            [this](const QString& source) { instrument_->select(source.toStdString()); });
    connect(this, &AnalyzerPane::commandIssued, &workbench, &Workbench::send);
    connect(instrument_, &Instrument::changeSought, &workbench, &Workbench::changeSought);
    connect(instrument_, &Instrument::selected, &workbench, &Workbench::select);
    connect(instrument_, &Instrument::signalMenuOpened, &workbench,
            [&workbench](QMenu& menu, const std::string& source) {
                addSignalActions(menu, workbench, source, SignalAction::Analyze);
            });
}

// A build may finish while a menu is open, whose entries count the channels as they were.
void AnalyzerPane::closeMenus() {
    for (QMenu* menu : findChildren<QMenu*>())
        menu->close();
}

void AnalyzerPane::showRecording(const RecordingPtr& recording, bool isRerun) {
    closeMenus();
    strip_->showError({});
    instrument_->setRecording(recording, isRerun);
}

void AnalyzerPane::goTo(SimTime time) {
    instrument_->seek(time);
}

void AnalyzerPane::setDesign(const DesignPtr& design, bool isReload) {
    closeMenus();
    bar_->forgetCondition();
    strip_->showError({});
    instrument_->setDesign(design, isReload);
}

void AnalyzerPane::showView(const ViewPtr& view) {
    instrument_->setView(view);
    if (changedUnseen_)
        instrument_->catchUp();
}

void AnalyzerPane::addChannel(const QString& source) {
    instrument_->add(source.simplified().toStdString());
}

void AnalyzerPane::arrange(const Lesson::Step& step, SimTime moment) {
    const Design& design = *instrument_->design();
    Instrument::Arrangement arrangement{.window = step.window, .moment = moment};
    for (const Lesson::Probe& probe : step.channels) {
        if (probe.isDecoder) {
            const Decoder decoder = decoderNamed(probe.read, design);
            for (const std::string& source : decoder.sources)
                arrangement.channels.push_back(Channel::of(design, source));
            arrangement.channels.push_back({.label = QString::fromStdString(decoder.label), .decoder = decoder});
            continue;
        }
        Channel& channel = arrangement.channels.emplace_back(Channel::of(design, probe.read.text));
        channel.isAnalog = probe.isAnalog;
        if (!probe.label.empty())
            channel.label = QString::fromStdString(probe.label);
        if (probe.radix != Radix::Natural)
            channel.radix = probe.radix;
    }
    if (step.trigger)
        arrangement.trigger = {step.trigger->text, step.edge, Trigger::Mode::Normal};
    bar_->forgetCondition();
    instrument_->pauseWhen({});
    instrument_->arrange(arrangement);
    scroll_->setValue(0);
}

void AnalyzerPane::arrangeRecording(const std::vector<std::string>& paths, TimeWindow window) {
    instrument_->arrangeRecording(paths, window);
    scroll_->setValue(0);
}

void AnalyzerPane::exportTo(const QString& path, WaveFormat format) {
    redraw();
    try {
        if (isPicture(format)) {
            plot_->savePicture(path);
        } else if (instrument_->view()) {
            WaveExport{instrument_->view(), instrument_->channels(), plot_->scene().window, format, path}
                .writeWithProgress(this);
        }
    } catch (const Error& error) {
        strip_->showError(error.what());
    }
}

void AnalyzerPane::scheduleRedraw() {
    // A dock behind another tab counts as visible, but has nothing on the screen.
    changedUnseen_ = visibleRegion().isEmpty();
    if (!timer_->isActive() && !changedUnseen_)
        timer_->start(static_cast<int>(std::max<qint64>(redrawMilliseconds - sinceRedraw_.elapsed(), 0)));
}

void AnalyzerPane::redraw() {
    sinceRedraw_.start();
    WaveScene scene = instrument_->scene(plot_->places().waves.width());
    const int firstLane = firstLaneOf(scene);
    plot_->showScene(std::move(scene), firstLane);

    const WaveGeometry& places = plot_->places();
    const QSignalBlocker blocker(scroll_);
    scroll_->setRange(0, places.lastFirstLane);
    scroll_->setPageStep(static_cast<int>(places.rows.size()));
    scroll_->setValue(places.firstLane);
    scroll_->setVisible(places.lastFirstLane > 0);
    strip_->showProgress(instrument_->progress());
    bar_->refresh();
}

int AnalyzerPane::firstLaneOf(const WaveScene& scene) {
    int first = scroll_->value();
    if (scene.lanes.empty())
        return first;
    const std::optional<int> channel = std::exchange(toReveal_, std::nullopt);
    for (int lane = 0; channel && lane < std::ssize(scene.lanes); ++lane) {
        if (scene.lanes[lane].index != *channel)
            continue;
        first = std::min(first, lane);
        while (first + std::ssize(WaveGeometry::of(scene, plot_->size(), first).rows) <= lane)
            ++first;
    }
    return first;
}

void AnalyzerPane::paintEvent(QPaintEvent* /*event*/) {
    if (changedUnseen_)
        scheduleRedraw();
}

void AnalyzerPane::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasFormat(signalMimeType)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void AnalyzerPane::dropEvent(QDropEvent* event) {
    for (const QString& source : draggedSignals(*event->mimeData()))
        addChannel(source);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace swordsim
