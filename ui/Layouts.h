#pragma once

#include "ui/Dock.h"

#include <QMainWindow>
#include <QSettings>

namespace swordsim {

/// The two arrangements of a window's docks, one for playing and one for editing. Each is kept as the user left it.
class Layouts {
public:
    Layouts(QMainWindow& window, QSettings& settings) : window_(window), settings_(settings) {}

    QList<Dock*> docks() const { return window_.findChildren<Dock*>(); }
    Dock& dock(const QString& name) const { return *window_.findChild<Dock*>(name); }

    bool isEditing() const { return editing_; }
    void setEditing(bool editing);
    /// Call it when the window has its size. Until then nothing is arranged.
    void begin();
    void reset();
    void save() const;

private:
    void restore();
    void arrangeForPlaying(bool roomy);
    void arrangeForEditing(bool roomy);
    void place(Qt::DockWidgetArea area, const QStringList& tabs);
    void resize(const QStringList& names, const QList<int>& sizes, Qt::Orientation direction);
    void showAllBut(const QStringList& closed);
    QString key(const QString& name) const { return (editing_ ? "window/editing/" : "window/") + name; }

    QMainWindow& window_;
    QSettings& settings_;
    bool editing_ = false;
    bool begun_ = false;
};

} // namespace swordsim
