#pragma once

#include "ui/common/Layouts.h"
#include "ui/input/KeyCaps.h"

namespace swordsim {

/// The options for a lecture room: large type on the full screen, the light theme, the monitor in a window of its own,
/// and pressed keys. Each is kept in the settings.
class Presentation : public QObject {
    Q_OBJECT

public:
    /// The window must have its dock "monitor".
    Presentation(QMainWindow& window, Workbench& workbench, Layouts& layouts, HostKeys& keys, QSettings& settings);

    QList<QAction*> actions() const { return {presenting_, light_, monitorApart_, keysShown_}; }
    QAction* presentingAction() const { return presenting_; }
    /// Applies the saved options. Call it once the window has its menus and its geometry.
    void begin();
    /// A lesson has large type on any screen, also outside the presentation mode.
    void setTeaching(bool isTeaching);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* addOption(const QString& text, const QKeySequence& key, const QString& setting);
    void setPresenting(bool presenting);
    void placeMonitor();
    void applyLook();
    void arrange();
    void adaptToDesign();
    void followScreen();
    void fitToScreen();

    QMainWindow& window_;
    Workbench& workbench_;
    Layouts& layouts_;
    QSettings& settings_;
    Dock& monitorDock_;
    Pane* monitor_;
    QWidget* monitorWindow_;
    QAction* presenting_;
    QAction* light_;
    QAction* monitorApart_;
    QAction* keysShown_;
    bool isTeaching_ = false;
    QMetaObject::Connection screenWatch_;
    QTimer settling_; ///< The window system takes its time to give the window its new size.
};

} // namespace swordsim
