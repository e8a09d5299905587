#pragma once

#include "ui/common/Dock.h"
#include "ui/common/Tiles.h"

#include <QSettings>

namespace swordsim {

struct Arrangement {
    Tile whole;
    QStringList closed; ///< These docks have a place, but wait until they are asked for.
};

/// The layouts of a window's docks. Each is kept as the user left it.
class Layouts {
public:
    enum class Kind { Play, Signals, Code, Circuit, Bench };
    /// What needs other sizes. The layouts of each occasion are kept apart, so none is squeezed into another's room.
    struct Occasion {
        QSize screen;
        bool isPresenting = false;
        bool hasMonitor = true; ///< In this window.

        bool operator==(const Occasion&) const = default;
    };

    Layouts(QMainWindow& window, QSettings& settings);

    QList<Dock*> docks() const { return window_.findChildren<Dock*>(); }
    Dock& dock(const QString& name) const { return *window_.findChild<Dock*>(name); }

    Kind kind() const { return kind_; }
    bool showsCode() const { return kind_ == Kind::Code || kind_ == Kind::Bench; }
    void choose(Kind kind);
    const Occasion& occasion() const { return occasion_; }
    void setOccasion(const Occasion& occasion);
    /// Call it when the window has its size. Until then nothing is arranged.
    void begin();
    /// Saves the arrangement, and leaves it alone until the next begin().
    void end();
    void reset();
    void save();
    /// Opens a dock, and brings it to the front.
    void show(const QString& name);
    /// Gives a dock the whole window, or puts all back if one has it.
    void toggleEnlarged(Dock& dock);
    /// Until it is called without one, this row stands in for the user's layouts, which stay as they are. The layout
    /// for code keeps only its first tile.
    void overrideArrangement(std::optional<Arrangement> arrangement);

private:
    Arrangement firstArrangement() const;
    /// Call it before moving docks. While a pane or a separator is dragged, Qt keeps a second copy of the arrangement,
    /// and crashes if the first is replaced.
    void endDrags() const;
    QByteArray state() const;
    bool restore(const QByteArray& state);
    void restoreSaved();
    void endEnlarging();
    QString key() const;

    QMainWindow& window_;
    QSettings& settings_;
    Kind kind_;
    Occasion occasion_;
    std::optional<Arrangement> override_;
    QByteArray beforeEnlarging_;
    bool begun_ = false;
};

} // namespace swordsim
