#include "ui/window/Presentation.h"

#include "ui/common/Style.h"
#include "ui/window/UsualMenus.h"

#include <QApplication>
#include <QBoxLayout>
#include <QScreen>
#include <QWindow>

namespace swordsim {
namespace {

/// In presentation mode, text is as large as it would be if a window of this size were magnified to fill the screen.
constexpr QSizeF presentedSize(1200, 675);
/// It makes the smallest type 14 pixels high.
constexpr double leastScaleOfLesson = 1.25;

} // namespace

Presentation::Presentation(QMainWindow& window, Workbench& workbench, Layouts& layouts, HostKeys& keys,
                           QSettings& settings)
    : QObject(&window), window_(window), workbench_(workbench), layouts_(layouts), settings_(settings),
      monitorDock_(layouts.dock("monitor")), monitor_(qobject_cast<Pane*>(monitorDock_.widget())),
      monitorWindow_(new QWidget(&window, Qt::Window)),
      presenting_(addOption(tr("Presentation mode"), Qt::Key_F11, "view/presenting")),
      light_(addOption(tr("Light theme, high contrast"), Qt::CTRL | Qt::SHIFT | Qt::Key_H, "view/light")),
      monitorApart_(addOption(tr("Monitor in its own window"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, "view/monitorApart")),
      keysShown_(addOption(tr("Show pressed keys"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, "view/keys")) {
    presenting_->setIconText(tr("Present"));
    monitorWindow_->setWindowTitle(tr("Monitor - swordsim"));
    (new QVBoxLayout(monitorWindow_))->setContentsMargins({});
    monitorWindow_->installEventFilter(this);
    window.installEventFilter(this);

    auto* caps = new KeyCaps(keys, monitor_);
    caps->setWanted(keysShown_->isChecked());
    settling_.setSingleShot(true);
    settling_.setInterval(150);
    connect(&settling_, &QTimer::timeout, this, &Presentation::arrange);
    connect(&workbench, &Workbench::designChanged, this, &Presentation::adaptToDesign);
    connect(keysShown_, &QAction::toggled, caps, &KeyCaps::setWanted);
    connect(light_, &QAction::toggled, this, &Presentation::applyLook);
    connect(presenting_, &QAction::toggled, this, &Presentation::setPresenting);
    connect(monitorApart_, &QAction::toggled, this, [this] {
        layouts_.end();
        placeMonitor();
        arrange();
    });
}

QAction* Presentation::addOption(const QString& text, const QKeySequence& key, const QString& setting) {
    auto* action = new QAction(text, this);
    action->setShortcut(key);
    action->setShortcutContext(Qt::ApplicationShortcut);
    action->setAutoRepeat(false);
    action->setToolTip(tr("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText)));
    action->setCheckable(true);
    action->setChecked(settings_.value(setting).toBool());
    connect(action, &QAction::toggled, this, [this, setting](bool on) { settings_.setValue(setting, on); });
    return action;
}

void Presentation::begin() {
    if (presenting_->isChecked())
        window_.setWindowState(window_.windowState() | Qt::WindowFullScreen);
    if (monitorApart_->isChecked())
        placeMonitor();
    applyLook();
    adaptToDesign();
}

void Presentation::adaptToDesign() {
    const DesignPtr& design = workbench_.design();
    const bool hasPicture = !design || monitor_->suits(*design);
    if (design)
        monitorDock_.adaptTo(*design);
    if (monitorApart_->isChecked())
        monitorWindow_->setVisible(hasPicture);
    Layouts::Occasion occasion = layouts_.occasion();
    occasion.hasMonitor = hasPicture && !monitorApart_->isChecked();
    layouts_.setOccasion(occasion);
}

void Presentation::followScreen() {
    disconnect(screenWatch_);
    screenWatch_ = connect(window_.screen(), &QScreen::geometryChanged, this, &Presentation::fitToScreen);
}

// A projector that is plugged in may have fewer pixels than the screen before.
void Presentation::fitToScreen() {
    layouts_.end();
    applyLook();
    const QRect room = window_.screen()->availableGeometry();
    // The window manager itself resizes a window that fills the screen.
    const bool fillsScreen = window_.isFullScreen() || window_.isMaximized();
    if (!fillsScreen && (window_.width() > room.width() || window_.height() > room.height()))
        window_.setGeometry(room);
    settling_.start();
}

void Presentation::setPresenting(bool presenting) {
    layouts_.end();
    // The text shrinks before the window does. Large text would keep the window from getting its old size back.
    if (!presenting)
        applyLook();
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, presenting));
    settling_.start();
}

void Presentation::arrange() {
    applyLook();
    adaptToDesign();
    layouts_.setOccasion({window_.screen()->size(), presenting_->isChecked(), layouts_.occasion().hasMonitor});
    layouts_.begin();
}

void Presentation::setTeaching(bool isTeaching) {
    isTeaching_ = isTeaching;
    applyLook();
}

void Presentation::applyLook() {
    const QSize screen = window_.screen()->size();
    const double fill = std::min(screen.width() / presentedSize.width(), screen.height() / presentedSize.height());
    const double least = isTeaching_ ? leastScaleOfLesson : 1;
    const Look look{light_->isChecked(), presenting_->isChecked() ? std::max(fill, least) : least};
    if (look != theme().look)
        applyTheme(look);
}

void Presentation::placeMonitor() {
    if (!monitorApart_->isChecked()) {
        monitorDock_.setWidget(monitor_);
        monitor_->show(); // It is shown at once, or the docks would be arranged without it.
        monitorWindow_->hide();
        window_.activateWindow();
        window_.setFocus();
        return;
    }
    monitorWindow_->layout()->addWidget(monitor_);
    monitor_->show();
    monitorWindow_->addActions(shortcutActions(window_));
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(window_.screen());
    if (others.empty()) {
        monitorWindow_->resize(window_.screen()->availableSize().height() * QSize(4, 3) / 5);
        monitorWindow_->showNormal();
    } else {
        monitorWindow_->setScreen(others.front());
        monitorWindow_->setGeometry(others.front()->geometry());
        monitorWindow_->showFullScreen();
    }
    monitor_->setFocus();
}

bool Presentation::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &window_) {
        // Only the user's closing brings the monitor back. At the program's end it stays apart for the next start.
        if (event->type() == QEvent::Close && window_.isVisible())
            monitorApart_->setChecked(false);
    } else if (event->type() == QEvent::Resize && settling_.isActive()) {
        settling_.start();
    } else if (event->type() == QEvent::Show && !screenWatch_) {
        followScreen();
        connect(window_.windowHandle(), &QWindow::screenChanged, this, &Presentation::followScreen);
        connect(window_.windowHandle(), &QWindow::screenChanged, this, &Presentation::fitToScreen);
        arrange();
    }
    return false;
}

} // namespace swordsim
