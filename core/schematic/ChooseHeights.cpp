#include "core/schematic/Columns.h"
#include "core/schematic/Graphviz.h"
#include "core/schematic/Steps.h"

namespace swordsim::schematic {
namespace {

constexpr int topMargin = 2 * grid;

/// The least distance between the heights of two neighbours in a column.
int pitchBetween(const Columns& columns, int upper, int lower) {
    const std::vector<Symbol>& symbols = columns.schematic.symbols;
    if (columns.isLane(upper) && columns.isLane(lower))
        return grid;
    const int below = columns.isLane(upper) ? 0 : symbols[upper].height + symbols[upper].below;
    const int above = columns.isLane(lower) ? 0 : symbols[lower].above;
    const auto isSlim = [&](int item) {
        return columns.isLane(item) || symbols[item].isPort() || symbols[item].kind == Symbol::Kind::Part;
    };
    // Ports are as far apart as pins, so that a row of them meets a box with straight wires.
    if (!columns.isLane(upper) && !columns.isLane(lower) && isSlim(upper) && symbols[upper].kind == symbols[lower].kind)
        return below;
    return below + above + (isSlim(upper) || isSlim(lower) ? grid : 2 * grid);
}

/// How much it matters that a link is straight.
int weightOf(const Columns& columns, const Columns::Link& link, int linksOfNet) {
    if (link.from.isOnRight == link.to.isOnRight)
        return 1;
    if (link.from.pin < 0 && link.to.pin < 0)
        return 16;
    const bool isControl = link.to.pin >= 0 && columns.pinAt(link.to).role != Pin::Role::Data;
    return (linksOfNet == 1 ? 5 : 2) + (isControl ? 0 : 1);
}

} // namespace

void chooseHeights(Columns& columns) {
    std::vector<Distance> distances;
    for (const std::vector<int>& column : columns.order)
        for (std::size_t place = 1; place < column.size(); ++place)
            distances.push_back(
                {column[place - 1], column[place], pitchBetween(columns, column[place - 1], column[place]) / grid, 0});
    std::map<std::pair<int, int>, int> linksOfNet;
    for (const Columns::Link& link : columns.links)
        ++linksOfNet[{link.net, link.channel}];
    // Each link gets an extra unknown, a height above both of its ends. The solver keeps that height close to both
    // ends, and so keeps the two ends close to each other.
    int count = static_cast<int>(columns.items.size());
    for (const Columns::Link& link : columns.links) {
        const int step = (columns.offsetOf(link.from) - columns.offsetOf(link.to)) / grid;
        const int weight = weightOf(columns, link, linksOfNet[{link.net, link.channel}]);
        distances.push_back({count, link.from.item, std::max(-step, 0), weight});
        distances.push_back({count, link.to.item, std::max(step, 0), weight});
        ++count;
    }
    const std::vector<int> heights = closestNumbers(count, distances);

    Schematic& schematic = columns.schematic;
    int top = INT32_MAX;
    for (int item = 0; item < std::ssize(columns.items); ++item)
        top = std::min(top, heights[item] * grid - (columns.isLane(item) ? 0 : schematic.symbols[item].above));
    for (int item = 0; item < std::ssize(columns.items); ++item) {
        int y = heights[item] * grid - top + topMargin;
        columns.items[item].y = y;
        if (!columns.isLane(item)) {
            schematic.symbols[item].y = y;
            y += schematic.symbols[item].height + schematic.symbols[item].below;
        }
        schematic.height = std::max(schematic.height, y + topMargin);
    }
}

} // namespace swordsim::schematic
