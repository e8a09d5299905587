#include "core/schematic/Columns.h"
#include "core/schematic/Steps.h"

#include <set>
#include <utility>

namespace swordsim::schematic {
namespace {

/// The vertical wire of one net in one channel, with the heights at which wires leave it to each side.
struct Trunk {
    int net = 0;
    std::set<int> left;
    std::set<int> right;
    int track = -1;
    int partner = -1; ///< The other half, if the trunk had to be cut in two.
    int bridge = -1;  ///< The height of the wire between the two halves.

    std::set<int> heights() const {
        std::set<int> all = left;
        all.insert(right.begin(), right.end());
        if (bridge >= 0)
            all.insert(bridge);
        return all;
    }
};

/// Gives each trunk of a channel a track, so that no two nets overlap and few cross.
class Channel {
public:
    Channel(const Columns& columns, const std::vector<int>& links) {
        std::map<int, Trunk> byNet;
        for (const int index : links) {
            const Columns::Link& link = columns.links[index];
            Trunk& trunk = byNet.emplace(link.net, Trunk{link.net}).first->second;
            for (const Columns::End& end : {link.from, link.to})
                (end.isOnRight ? trunk.left : trunk.right).insert(columns.items[end.item].y + columns.offsetOf(end));
        }
        for (auto& entry : byNet)
            (entry.second.heights().size() == 1 ? straight_ : trunks_).push_back(std::move(entry.second));
        cutRings();
        chooseTracks();
    }

    int width() const { return tracks_ == 0 ? grid : (tracks_ + 1) * grid; }

    void addWires(Schematic& schematic, int x) const {
        const auto xOf = [x](const Trunk& trunk) { return x + (trunk.track + 1) * grid; };
        for (const Trunk& trunk : straight_)
            schematic.wires.push_back(
                {schematic.wholeOf(trunk.net), {x, *trunk.left.begin()}, {x + width(), *trunk.left.begin()}});
        for (const Trunk& trunk : trunks_) {
            const Tap tap = schematic.wholeOf(trunk.net);
            const int own = xOf(trunk);
            const std::set<int> heights = trunk.heights();
            schematic.wires.push_back({tap, {own, *heights.begin()}, {own, *heights.rbegin()}});
            for (const int y : trunk.left)
                schematic.wires.push_back({tap, {x, y}, {own, y}});
            for (const int y : trunk.right)
                schematic.wires.push_back({tap, {own, y}, {x + width(), y}});
            if (trunk.partner >= 0 && trunk.right.empty())
                schematic.wires.push_back({tap, {own, trunk.bridge}, {xOf(trunks_[trunk.partner]), trunk.bridge}});
            for (const int y : heights) {
                const bool isInside = y != *heights.begin() && y != *heights.rbegin();
                if (isInside || (trunk.left.contains(y) && trunk.right.contains(y)))
                    schematic.junctions.push_back({trunk.net, {own, y}});
            }
        }
    }

private:
    /// For each trunk, those that must be to its right: where one net comes in and another goes out at the same height,
    /// the first has to turn off before the second begins.
    std::vector<std::vector<int>> followers() const {
        std::map<int, int> leaving;
        for (int index = 0; index < std::ssize(trunks_); ++index)
            for (const int y : trunks_[index].right)
                leaving[y] = index;
        std::vector<std::vector<int>> all(trunks_.size());
        for (int index = 0; index < std::ssize(trunks_); ++index) {
            for (const int y : trunks_[index].left)
                if (const auto other = leaving.find(y); other != leaving.end() && other->second != index)
                    all[index].push_back(other->second);
            if (trunks_[index].partner >= 0 && trunks_[index].right.empty())
                all[index].push_back(trunks_[index].partner);
        }
        return all;
    }

    /// If two nets swap heights, each trunk would have to be left of the other. One of them is then cut into two
    /// trunks.
    void cutRings() {
        const std::vector<std::vector<int>> next = followers();
        enum class Visit { None, Open, Done };
        std::vector<Visit> visits(next.size(), Visit::None);
        std::set<int> cut;
        const std::function<void(int)> walk = [&](int index) {
            visits[index] = Visit::Open;
            for (const int other : next[index])
                if (visits[other] == Visit::Open)
                    cut.insert(other);
                else if (visits[other] == Visit::None)
                    walk(other);
            visits[index] = Visit::Done;
        };
        for (int index = 0; index < std::ssize(next); ++index)
            if (visits[index] == Visit::None)
                walk(index);
        std::set<int> bridges;
        for (const int index : cut) {
            // The bridge runs halfway between two lines of the grid, where no other wire runs.
            int bridge = (*trunks_[index].left.begin() + *trunks_[index].right.begin()) / 2 / grid * grid + grid / 2;
            while (!bridges.insert(bridge).second)
                bridge += grid;
            trunks_[index].bridge = bridge;
            trunks_[index].partner = static_cast<int>(trunks_.size());
            Trunk second{trunks_[index].net, {}, std::exchange(trunks_[index].right, {}), -1, index, bridge};
            trunks_.push_back(std::move(second));
        }
    }

    void chooseTracks() {
        const int count = static_cast<int>(trunks_.size());
        std::vector<std::pair<int, int>> spans;
        for (const Trunk& trunk : trunks_) {
            const std::set<int> heights = trunk.heights();
            spans.emplace_back(*heights.begin(), *heights.rbegin());
        }
        const auto within = [&](const std::set<int>& heights, int trunk) {
            return std::distance(heights.lower_bound(spans[trunk].first), heights.upper_bound(spans[trunk].second));
        };
        const auto crossings = [&](int left, int right) {
            return within(trunks_[left].right, right) + within(trunks_[right].left, left);
        };
        const auto overlap = [&](int one, int other) {
            return one != other && spans[one].first <= spans[other].second && spans[other].first <= spans[one].second;
        };
        // How many more crossings two trunks have in this order than in the other order. A trunk's cost is the sum of
        // this over all trunks that have no track yet.
        const auto needless = [&](int left, int right) {
            return overlap(left, right) ? std::max<std::ptrdiff_t>(crossings(left, right) - crossings(right, left), 0)
                                        : 0;
        };
        const std::vector<std::vector<int>> next = followers();
        std::vector<int> waits(count);
        std::vector<std::ptrdiff_t> costs(count);
        for (int one = 0; one < count; ++one) {
            for (const int other : next[one])
                ++waits[other];
            for (int other = 0; other < count; ++other)
                costs[one] += needless(one, other);
        }
        std::vector<int> firstFree(count);
        for (int placed = 0; placed < count; ++placed) {
            int best = -1;
            for (int one = 0; one < count; ++one)
                if (trunks_[one].track < 0 && waits[one] == 0 && (best < 0 || costs[one] < costs[best]))
                    best = one;
            trunks_[best].track = firstFree[best];
            tracks_ = std::max(tracks_, firstFree[best] + 1);
            for (const int other : next[best])
                --waits[other];
            for (int other = 0; other < count; ++other)
                if (trunks_[other].track < 0 && overlap(best, other)) {
                    costs[other] -= needless(other, best);
                    firstFree[other] = std::max(firstFree[other], trunks_[best].track + 1);
                }
        }
    }

    std::vector<Trunk> straight_;
    std::vector<Trunk> trunks_;
    int tracks_ = 0;
};

/// The wires from a symbol's pins to the two edges of its column.
void addStubs(Schematic& schematic, const Symbol& symbol, int left, int right, const std::set<int>& wiredNets) {
    for (const Pin& pin : symbol.inputs) {
        if (pin.isHidden)
            continue;
        const int y = symbol.y + pin.y;
        // A pin that takes a part of a bus has only that part on the stretch under its note.
        const int start = pin.isWired() ? symbol.x - symbol.left : symbol.x - grid;
        const int end = symbol.x + (pin.isBelow ? symbol.width / 2 : 0);
        if (pin.isWired() && start > left)
            schematic.wires.push_back({schematic.wholeOf(pin.tap.net), {left, y}, {start, y}});
        schematic.wires.push_back({pin.tap, {start, y}, {end, y}});
        if (pin.isBelow)
            schematic.wires.push_back({pin.tap, {end, symbol.y + symbol.height}, {end, y}});
    }
    for (const Pin& pin : symbol.outputs) {
        const int start = symbol.x + symbol.width;
        const int end =
            wiredNets.contains(pin.tap.net) ? right : start + roomOfText(schematic.nets[pin.tap.net]) - grid / 2;
        schematic.wires.push_back({pin.tap, {start, symbol.y + pin.y}, {end, symbol.y + pin.y}});
    }
}

/// Lines the bodies of a column up, and gives the column's right edge. Ports keep to the side of their wires.
int placeColumn(Columns& columns, const std::vector<int>& column, int left) {
    std::vector<Symbol*> symbols;
    for (const int item : column)
        if (!columns.isLane(item))
            symbols.push_back(&columns.schematic.symbols[item]);
    int margin = 0;
    for (const Symbol* symbol : symbols)
        margin = std::max(margin, symbol->left);
    int right = left;
    int inputsEnd = left;
    for (Symbol* symbol : symbols) {
        symbol->x = left + margin;
        if (symbol->kind == Symbol::Kind::Input)
            inputsEnd = std::max(inputsEnd, symbol->x + symbol->width);
    }
    for (Symbol* symbol : symbols) {
        if (symbol->kind == Symbol::Kind::Input)
            symbol->x = inputsEnd - symbol->width;
        right = std::max(right, symbol->x + symbol->width + symbol->right);
    }
    return right;
}

/// Joins the wires that continue each other in a straight line.
void joinStraightWires(std::vector<Wire>& wires) {
    const auto lineOf = [](const Wire& wire) {
        return std::tuple(wire.tap.net, wire.tap.lsb, wire.tap.bits, wire.from.y, wire.to.y);
    };
    std::ranges::stable_sort(wires, {}, [&](const Wire& wire) { return std::pair(lineOf(wire), wire.from.x); });
    std::vector<Wire> joined;
    for (const Wire& wire : wires)
        if (!joined.empty() && wire.tap.net >= 0 && lineOf(joined.back()) == lineOf(wire) &&
            joined.back().to == wire.from)
            joined.back().to = wire.to;
        else
            joined.push_back(wire);
    wires = std::move(joined);
}

} // namespace

void routeWires(Columns& columns) {
    Schematic& schematic = columns.schematic;
    std::set<int> wiredNets;
    for (const Columns::Link& link : columns.links)
        wiredNets.insert(link.net);
    int x = 0;
    for (std::size_t index = 0; index < columns.channels.size(); ++index) {
        const Channel channel(columns, columns.channels[index]);
        channel.addWires(schematic, x);
        x += channel.width();
        if (index == columns.order.size())
            break;
        const int right = placeColumn(columns, columns.order[index], x);
        for (const int item : columns.order[index])
            if (const Columns::Item& lane = columns.items[item]; columns.isLane(item))
                schematic.wires.push_back({schematic.wholeOf(lane.net), {x, lane.y}, {right, lane.y}});
            else
                addStubs(schematic, schematic.symbols[item], x, right, wiredNets);
        x = right;
    }
    schematic.width = x;
    joinStraightWires(schematic.wires);
}

} // namespace swordsim::schematic
