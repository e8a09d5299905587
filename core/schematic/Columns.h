#pragma once

#include "core/schematic/Schematic.h"

namespace swordsim::schematic {

/// A schematic while it is placed. The symbols stand in columns, and a net that passes a column has one lane in it.
/// Wires turn only in the channels between the columns. Each channel has the number of the column on its right.
struct Columns {
    /// A symbol or a lane. The symbols come first, with their own indexes.
    struct Item {
        int column = 0;
        int net = -1;  ///< The net in a lane. It is -1 for a symbol.
        int place = 0; ///< Its index in its column, from the top.
        int y = 0;
        std::vector<int> links;
    };
    /// Where a wire meets an item.
    struct End {
        int item = 0;
        int pin = -1;           ///< It is -1 for a lane.
        bool isOnRight = false; ///< It is on the right side of the item, as an output is.
    };
    /// A connection within one channel. Both ends are on one side of it where a wire turns back.
    struct Link {
        int net = 0;
        int channel = 0;
        End from;
        End to;
    };

    Columns(Schematic& drawn, const std::vector<int>& columnOfSymbol);

    bool isLane(int item) const { return items[item].net >= 0; }
    Pin& pinAt(const End& end) const;
    /// How far the end is below the top of its item.
    int offsetOf(const End& end) const { return end.pin < 0 ? 0 : pinAt(end).y; }

    Schematic& schematic;
    std::vector<Item> items;
    std::vector<Link> links;
    std::vector<std::vector<int>> order;    ///< The items of each column, from the top.
    std::vector<std::vector<int>> channels; ///< The links in each channel.

private:
    End addLane(int net, int column);
    void addLink(int net, const End& from, const End& to);
};

} // namespace swordsim::schematic
