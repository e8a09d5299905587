#include "ui/common/UsualLayouts.h"

#include "ui/common/Theme.h"

namespace swordsim {
namespace {

/// The monitor, or the schematic if the design has no picture, stands between two columns of smaller panes.
Arrangement layoutForPlaying(bool hasMonitor, bool isRoomy, QSize size) {
    const int topShare = hasMonitor ? 69 : 54;
    // The monitor is just wide enough for a 4:3 picture, but takes at most half of the window's width.
    const int monitorWidth = (size.height() * topShare / 100 - px(90)) * 4 / 3;
    const int middle = hasMonitor ? std::min(100 * monitorWidth / size.width(), 50) : 56;
    const int sides = 100 - middle;

    Tile left =
        Tile::column(sides * 43, {{56, {"guide", "why", "faults", "hierarchy"}}, {18, {"keyboard"}}, {34, {"serial"}}});
    Tile right{sides * 57, {"inspectors", "machines"}};
    if (isRoomy)
        left.tiles.insert(left.tiles.begin(), {44, {"designs"}});
    else
        left.tiles.front().tabs << "designs";
    if (isRoomy && hasMonitor)
        right = Tile::column(right.share, {{57, {"inspectors"}}, {43, {"machines"}}});
    if (!hasMonitor)
        std::ranges::reverse(right.tabs);
    const Tile largest{middle * 100, hasMonitor ? QStringList{"monitor"} : QStringList{"schematic"}};

    // The board and the analyzer stand side by side, which leaves the largest pane the most height.
    const Tile board{hasMonitor ? 48 : 58, {"board"}};
    Tile analyzer{100 - board.share, {"analyzer", "console", "problems", "report", "bench"}};
    if (hasMonitor)
        analyzer.tabs.insert(1, "schematic");
    return {
        Tile::column(1, {Tile::row(topShare, {left, largest, right}), Tile::row(100 - topShare, {board, analyzer})}),
        {"why", "bench"}};
}

/// The analyzer has the whole width. Above it are the signals to drag there, the monitor or the schematic, and the
/// board.
Arrangement layoutForSignals(bool hasMonitor) {
    const Tile left{hasMonitor ? 27 : 20, {"hierarchy", "why", "guide", "faults", "designs", "keyboard", "serial"}};
    const Tile middle{hasMonitor ? 30 : 37, {"monitor", "schematic"}};
    const Tile right{43, {"board", "inspectors", "machines"}};
    const Tile analyzer{50, {"analyzer", "console", "problems", "report", "bench"}};
    return {Tile::column(1, {Tile::row(50, {left, middle, right}), analyzer}), {"designs", "faults", "why", "bench"}};
}

/// The code has the right side from top to bottom. What it does is on the left, with the board below.
Arrangement layoutForCode(bool isRoomy) {
    const QStringList lists{"hierarchy", "inspectors", "why", "guide", "faults", "designs", "keyboard"};
    Tile above{38, {"monitor", "schematic"}};
    Tile below{40, {"board", "analyzer", "machines", "serial", "bench"}};
    if (isRoomy)
        above = Tile::row(1, {{17, lists}, above});
    else
        below.tabs += lists;
    above.share = 60;
    const Tile code = Tile::column(isRoomy ? 45 : 52, {{77, {"editor"}}, {23, {"problems", "console", "report"}}});
    return {Tile::row(1, {Tile::column(100 - code.share, {above, below}), code}),
            {"designs", "keyboard", "faults", "why", "bench"}};
}

Arrangement layoutForCircuit(bool hasMonitor) {
    const Tile large =
        Tile::column(68, {{72, {"schematic"}}, {28, {"analyzer", "console", "problems", "report", "bench"}}});
    const Tile shown{hasMonitor ? 42 : 34, {"monitor", "board"}};
    const Tile lists{
        58, {"machines", "why", "inspectors", "hierarchy", "guide", "faults", "designs", "keyboard", "serial"}};
    return {Tile::row(1, {large, Tile::column(32, {shown, lists})}),
            {"guide", "faults", "designs", "keyboard", "serial", "why", "bench"}};
}

/// The design on the board goes on running, out of sight.
Arrangement layoutForBench() {
    const QStringList closed{"problems", "console",  "report",     "analyzer",  "monitor", "schematic",
                             "board",    "machines", "inspectors", "hierarchy", "why",     "guide",
                             "faults",   "designs",  "keyboard",   "serial"};
    const Tile code = Tile::column(38, {{70, {"editor"}}, {30, closed}});
    return {Tile::row(1, {{62, {"bench"}}, code}), closed};
}

} // namespace

Arrangement usualArrangement(Layouts::Kind kind, bool hasMonitor, QSize size) {
    // In a window of less height, the side panes lie behind tabs, and do not stand above each other.
    const bool isRoomy = size.height() >= px(900);
    switch (kind) {
    case Layouts::Kind::Signals:
        return layoutForSignals(hasMonitor);
    case Layouts::Kind::Code:
        return layoutForCode(isRoomy);
    case Layouts::Kind::Circuit:
        return layoutForCircuit(hasMonitor);
    case Layouts::Kind::Bench:
        return layoutForBench();
    case Layouts::Kind::Play:
        break;
    }
    return layoutForPlaying(hasMonitor, isRoomy, size);
}

} // namespace swordsim
