#pragma once

#include "ui/common/Dock.h"

#include <QMainWindow>
#include <QSettings>

namespace swordsim {

/// The arrangements of a window's docks, for playing, for signals and for code. Each is kept as the user left it.
class Layouts {
public:
    enum class Kind { Play, Signals, Code };

    Layouts(QMainWindow& window, QSettings& settings);

    QList<Dock*> docks() const { return window_.findChildren<Dock*>(); }
    Dock& dock(const QString& name) const { return *window_.findChild<Dock*>(name); }

    Kind kind() const { return kind_; }
    void choose(Kind kind);
    /// Large type and a monitor elsewhere need other sizes, so their arrangements are kept apart. Call it before
    /// begin().
    void setOccasion(bool presenting, bool monitorApart);
    /// Call it when the window has its size. Until then nothing is arranged.
    void begin();
    /// Saves the arrangement, and leaves it alone until the next begin().
    void end();
    void reset();
    void save() const;
    /// Until it is called with null, `arrange` places the docks, except for editing. The user's layouts stay as they
    /// are.
    void overrideArrangement(std::function<void()> arrange);
    /// Call it before moving docks. While a pane or a separator is dragged, Qt keeps a second copy of the arrangement,
    /// and crashes if the first is replaced.
    void endDrags() const;

private:
    bool isOverridden() const { return arrangementOverride_ && kind_ != Kind::Code; }
    void restore();
    void arrangeForPlaying(bool roomy);
    void arrangeForSignals();
    void arrangeForEditing(bool roomy);
    void place(Qt::DockWidgetArea area, const QStringList& tabs);
    void resize(const QStringList& names, const QList<int>& sizes, Qt::Orientation direction);
    void showAllBut(const QStringList& closed);
    QString key(const QString& name) const;

    QMainWindow& window_;
    QSettings& settings_;
    Kind kind_;
    QString occasion_;
    std::function<void()> arrangementOverride_;
    bool begun_ = false;
};

} // namespace swordsim
