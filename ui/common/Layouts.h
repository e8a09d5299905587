#pragma once

#include "ui/common/Dock.h"
#include "ui/common/Tiles.h"

#include <QSettings>

namespace swordsim {

/// Where each dock of a layout is placed.
struct Arrangement {
    Tile whole;
    QStringList closed; ///< These docks have a place, but wait until they are asked for.
};

/// The layouts of a window's docks. Each is kept as the user left it.
class Layouts {
public:
    enum class Kind { Play, Signals, Code, Circuit, Bench };
    /// The conditions that decide how much room the panes have. Layouts are saved separately for each occasion, so that
    /// a layout made for a large screen is never squeezed onto a small one.
    struct Occasion {
        QSize screen;
        bool isPresenting = false;
        bool hasMonitor = true; ///< The monitor is shown, and not in a window of its own.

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
    /// Gives a dock the whole window. If a dock has the whole window already, it puts all docks back instead.
    void toggleEnlarged(Dock& dock);
    /// Shows this arrangement in the place of the user's layouts, which are not changed. Call it with no arrangement to
    /// go back to them. The arrangement must be a row. While code is shown, only the row's first tile is used.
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
