#include "ui/common/Tiles.h"

#include <QDockWidget>

namespace swordsim {
namespace {

QDockWidget* namedDock(QMainWindow& window, const QString& name) {
    return window.findChild<QDockWidget*>(name, Qt::FindDirectChildrenOnly);
}

QDockWidget* firstShownDock(QMainWindow& window, const Tile& tile) {
    for (const QString& name : tile.names())
        if (QDockWidget* dock = namedDock(window, name); !dock->isHidden())
            return dock;
    return nullptr;
}

/// Places the tile's other docks. Its first dock must already fill the place of the whole tile. Qt cannot split a group
/// of tabs, so the tabs are made last.
void divideTile(QMainWindow& window, const Tile& tile) {
    const auto firstOf = [&](const Tile& part) { return namedDock(window, part.names().front()); };
    for (std::size_t next = 1; next < tile.tiles.size(); ++next)
        window.splitDockWidget(firstOf(tile.tiles[next - 1]), firstOf(tile.tiles[next]), tile.direction);
    for (const Tile& part : tile.tiles)
        divideTile(window, part);
    for (const QString& name : tile.tabs.mid(1))
        window.tabifyDockWidget(firstOf(tile), namedDock(window, name));
}

void sizeTile(QMainWindow& window, const Tile& tile, QSize size) {
    if (QDockWidget* front = firstShownDock(window, tile); front && tile.tiles.empty()) {
        front->raise();
        window.resizeDocks({front}, {size.width()}, Qt::Horizontal);
        window.resizeDocks({front}, {size.height()}, Qt::Vertical);
    }
    int shares = 0;
    for (const Tile& part : tile.tiles)
        shares += firstShownDock(window, part) ? part.share : 0;
    for (const Tile& part : tile.tiles) {
        if (!firstShownDock(window, part))
            continue;
        QSize own = size;
        int& length = tile.direction == Qt::Horizontal ? own.rwidth() : own.rheight();
        length = std::max(length * part.share / shares, 1);
        sizeTile(window, part, own);
    }
}

} // namespace

QStringList Tile::names() const {
    QStringList all = tabs;
    for (const Tile& part : tiles)
        all += part.names();
    return all;
}

void placeDocks(QMainWindow& window, const Tile& whole) {
    for (QDockWidget* dock : window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        dock->setFloating(false);
        window.removeDockWidget(dock);
    }
    // The window has no central widget, so one area of docks fills it.
    window.addDockWidget(Qt::LeftDockWidgetArea, namedDock(window, whole.names().front()));
    divideTile(window, whole);
}

void sizeDocks(QMainWindow& window, const Tile& whole) {
    sizeTile(window, whole, window.size());
}

} // namespace swordsim
