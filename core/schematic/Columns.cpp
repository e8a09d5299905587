#include "core/schematic/Columns.h"

#include "core/schematic/Tidy.h"

#include <set>

namespace swordsim::schematic {

Columns::Columns(Schematic& drawn, const std::vector<int>& columnOfSymbol) : schematic(drawn) {
    for (const int column : columnOfSymbol) {
        items.push_back({column});
        order.resize(std::max<std::size_t>(order.size(), column + 1));
    }
    channels.resize(order.size() + 1);
    std::set<int> lanesBack;
    const std::vector<std::vector<Sink>> sinks = sinksOf(schematic);
    for (int net = 0; net < std::ssize(sinks); ++net) {
        std::multimap<int, End> byColumn;
        for (const Sink& sink : sinks[net])
            if (schematic.symbols[sink.symbol].inputs[sink.pin].isWired())
                byColumn.emplace(items[sink.symbol].column, End{sink.symbol, sink.pin});
        if (byColumn.empty())
            continue;
        const auto feed = [&](const End& from, int column) {
            const auto [first, last] = byColumn.equal_range(column);
            for (auto sink = first; sink != last; ++sink)
                addLink(net, from, sink->second);
        };
        const End source{schematic.nets[net].symbol, schematic.nets[net].pin, true};
        const int home = items[source.item].column;
        End from = source;
        for (int column = home + 1; column <= byColumn.rbegin()->first; ++column) {
            feed(from, column);
            if (column == byColumn.rbegin()->first)
                break;
            const End lane = addLane(net, column);
            addLink(net, from, lane);
            from = {lane.item, -1, true};
        }
        from = source;
        for (int column = home; column >= byColumn.begin()->first; --column) {
            const End lane = addLane(net, column);
            lanesBack.insert(lane.item);
            addLink(net, from, {lane.item, -1, true});
            from = lane;
            feed(from, column);
        }
    }
    // In the first order, the lanes of wires that go backwards are at the top of each column.
    for (const bool backwards : {true, false})
        for (int item = 0; item < std::ssize(items); ++item)
            if (lanesBack.contains(item) == backwards) {
                items[item].place = static_cast<int>(order[items[item].column].size());
                order[items[item].column].push_back(item);
            }
}

Pin& Columns::pinAt(const End& end) const {
    Symbol& symbol = schematic.symbols[end.item];
    return (end.isOnRight ? symbol.outputs : symbol.inputs)[end.pin];
}

Columns::End Columns::addLane(int net, int column) {
    items.push_back({column, net});
    return {static_cast<int>(items.size()) - 1};
}

void Columns::addLink(int net, const End& from, const End& to) {
    const int index = static_cast<int>(links.size());
    links.push_back({net, items[from.item].column + (from.isOnRight ? 1 : 0), from, to});
    channels[links.back().channel].push_back(index);
    items[from.item].links.push_back(index);
    items[to.item].links.push_back(index);
}

} // namespace swordsim::schematic
