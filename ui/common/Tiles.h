#pragma once

#include <QMainWindow>

namespace swordsim {

/// A part of the window: docks behind tabs, or tiles in a row or a column.
struct Tile {
    /// The tile's size relative to its neighbours. They divide its share among them while it is hidden.
    int share = 1;
    /// The docks' names. The first one that is shown lies in front.
    QStringList tabs;
    Qt::Orientation direction = Qt::Horizontal;
    std::vector<Tile> tiles;

    static Tile row(int share, std::vector<Tile> tiles) { return {share, {}, Qt::Horizontal, std::move(tiles)}; }
    static Tile column(int share, std::vector<Tile> tiles) { return {share, {}, Qt::Vertical, std::move(tiles)}; }
    /// The names of all docks in it.
    QStringList names() const;

    bool operator==(const Tile&) const = default;
};

/// Takes every dock out of the window, and puts those of the tile back in. They are hidden afterwards.
void placeDocks(QMainWindow& window, const Tile& whole);
/// Gives the docks that are shown their sizes, and brings the first of each group of tabs to the front.
void sizeDocks(QMainWindow& window, const Tile& whole);

} // namespace swordsim
