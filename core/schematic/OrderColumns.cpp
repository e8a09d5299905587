#include "core/schematic/Columns.h"
#include "core/schematic/Steps.h"

#include <random>

namespace swordsim::schematic {
namespace {

// The order of the columns with the lowest sum of these costs is chosen.
constexpr int crossingCost = 10;
constexpr int swappedBitsCost = 25; ///< For two parts of one port.
constexpr int swappedPortsCost = 2;

constexpr std::size_t mostSymbolsWithPortsInOrder = 30;

constexpr int sweeps = 4;
constexpr std::size_t mostTries = 12;
/// These bound the work, which grows with the square of the links in a channel.
constexpr std::size_t pairsForTries = 30'000;
constexpr std::size_t pairsForSifting = 600'000;
/// An instance with more pins than this may have them in any order.
constexpr std::size_t mostPinsInOrder = 6;

class ColumnSorter {
public:
    explicit ColumnSorter(Columns& columns) : columns_(columns), symbols_(columns.schematic.symbols) {}

    void sort() {
        std::size_t pairs = 1;
        for (const std::vector<int>& links : columns_.channels)
            pairs += links.size() * links.size();
        sifts_ = pairs < pairsForSifting;
        keepIfBest();
        // A fixed seed gives the same picture every time.
        std::minstd_rand random(1);
        for (std::size_t tries = std::min(pairsForTries / pairs + 1, mostTries); tries > 0; --tries) {
            improve();
            for (std::vector<int>& column : columns_.order) {
                for (std::size_t count = column.size(); count > 1; --count)
                    std::swap(column[count - 1], column[random() % count]);
                renumber(column);
            }
        }
        columns_.order = bestOrder_;
        for (const std::vector<int>& column : columns_.order)
            renumber(column);
        auto height = bestPins_.begin();
        forEachPin([&](Pin& pin) { pin.y = *height++; });
    }

private:
    using End = Columns::End;
    using Link = Columns::Link;

    template <typename Visit>
    void forEachPin(const Visit& visit) {
        for (Symbol& symbol : symbols_) {
            std::ranges::for_each(symbol.inputs, visit);
            std::ranges::for_each(symbol.outputs, visit);
        }
    }

    void improve() {
        const int count = static_cast<int>(columns_.order.size());
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            const bool goesRight = sweep % 2 == 0;
            for (int step = 0; step < count; ++step)
                sortByNeighbours(goesRight ? step : count - 1 - step, !goesRight);
            keepIfBest();
        }
        for (int round = 0; sifts_ && round < 2; ++round) {
            for (int step = 0; step < count; ++step)
                sift(columns_.order[round == 0 ? step : count - 1 - step]);
            keepIfBest();
        }
    }

    void renumber(const std::vector<int>& column) {
        for (int place = 0; place < std::ssize(column); ++place)
            columns_.items[column[place]].place = place;
    }

    /// The height of an end, from 0 at the top of its column to 1 at the bottom.
    double heightOf(const End& end) const {
        const Columns::Item& item = columns_.items[end.item];
        const double within = end.pin < 0 ? 0.5 : columns_.offsetOf(end) / (symbols_[end.item].height + 3.0 * grid);
        return (item.place + within) / static_cast<double>(columns_.order[item.column].size());
    }

    /// Numbers the ends in a channel down its left side, and then up its right side. Two links cross if exactly one end
    /// of the second has a number between the ends of the first.
    int placeRound(const End& end) const {
        const int down = (columns_.items[end.item].place << 16) + columns_.offsetOf(end) / grid;
        return end.isOnRight ? down : INT32_MAX - down;
    }

    bool cross(const Link& one, const Link& other) const {
        if (one.channel != other.channel || one.net == other.net)
            return false;
        const int from = placeRound(one.from);
        const int to = placeRound(one.to);
        const auto isBetween = [&](const End& end) {
            const int place = placeRound(end);
            return (place > from) != (place > to);
        };
        return isBetween(other.from) != isBetween(other.to);
    }

    /// What it costs that one item stands above another.
    int portCost(int upper, int lower) const {
        if (upper < lower || symbols_.size() > mostSymbolsWithPortsInOrder || columns_.isLane(upper) ||
            !symbols_[upper].isPort() || symbols_[upper].kind != symbols_[lower].kind)
            return 0;
        const auto baseOf = [](std::string_view name) { return name.substr(0, name.find('[')); };
        return baseOf(symbols_[upper].text) == baseOf(symbols_[lower].text) ? swappedBitsCost : swappedPortsCost;
    }

    int costBetween(int upper, int lower) const {
        int cost = portCost(upper, lower);
        for (const int one : columns_.items[upper].links)
            for (const int other : columns_.items[lower].links)
                cost += cross(columns_.links[one], columns_.links[other]) ? crossingCost : 0;
        return cost;
    }

    void keepIfBest() {
        std::int64_t cost = 0;
        for (const std::vector<int>& links : columns_.channels)
            for (std::size_t one = 0; one < links.size(); ++one)
                for (std::size_t other = 0; other < one; ++other)
                    cost += cross(columns_.links[links[one]], columns_.links[links[other]]) ? crossingCost : 0;
        for (const std::vector<int>& column : columns_.order)
            for (std::size_t lower = 0; lower < column.size(); ++lower)
                for (std::size_t upper = 0; upper < lower; ++upper)
                    cost += portCost(column[upper], column[lower]);
        if (cost >= bestCost_)
            return;
        bestCost_ = cost;
        bestOrder_ = columns_.order;
        bestPins_.clear();
        forEachPin([&](const Pin& pin) { bestPins_.push_back(pin.y); });
    }

    /// The mean height of the far ends of the links on one side of an item. With `pin`, only that pin's links count.
    std::optional<double> pullOn(int item, bool fromRight, std::optional<int> pin = {}) const {
        double sum = 0;
        int count = 0;
        for (const int index : columns_.items[item].links) {
            const Link& link = columns_.links[index];
            const End& own = link.from.item == item ? link.from : link.to;
            const End& other = link.from.item == item ? link.to : link.from;
            if (own.isOnRight == fromRight && (pin ? own.pin == *pin : other.isOnRight != fromRight)) {
                sum += heightOf(other);
                ++count;
            }
        }
        return count == 0 ? std::nullopt : std::optional(sum / count);
    }

    void sortByNeighbours(int index, bool fromRight) {
        std::vector<int>& column = columns_.order[index];
        std::map<int, double> pulls;
        for (const int item : column)
            pulls[item] = pullOn(item, fromRight).value_or(heightOf({item}));
        std::ranges::stable_sort(column, {}, [&](int item) { return pulls[item]; });
        renumber(column);
        for (const int item : column)
            sortPins(item, fromRight);
    }

    static bool hasFreePins(const Symbol& symbol) {
        using circuit::Op;
        if (symbol.kind == Symbol::Kind::Instance)
            return symbol.inputs.size() + symbol.outputs.size() > mostPinsInOrder;
        if (symbol.kind == Symbol::Kind::Operator)
            return symbol.op == Op::Add || symbol.op == Op::Multiply || symbol.op == Op::Equal;
        return symbol.kind == Symbol::Kind::Gate || symbol.kind == Symbol::Kind::Folded;
    }

    /// Sorts the wired pins on one side of a symbol by the heights that their wires lead to.
    void sortPins(int item, bool onRight) {
        if (columns_.isLane(item) || !hasFreePins(symbols_[item]))
            return;
        std::vector<Pin>& pins = onRight ? symbols_[item].outputs : symbols_[item].inputs;
        std::vector<std::tuple<double, int, int>> pulls;
        std::vector<int> heights;
        for (int pin = 0; pin < std::ssize(pins); ++pin)
            if (const std::optional<double> pull = pullOn(item, onRight, pin)) {
                pulls.emplace_back(*pull, pins[pin].y, pin);
                heights.push_back(pins[pin].y);
            }
        std::ranges::sort(pulls);
        std::ranges::sort(heights);
        for (std::size_t index = 0; index < pulls.size(); ++index)
            pins[std::get<2>(pulls[index])].y = heights[index];
    }

    /// Swaps the item at `place` with the one below it, and gives the change of the cost.
    int swapDown(std::vector<int>& column, int place, bool counts = true) {
        const int before = counts ? costBetween(column[place], column[place + 1]) : 0;
        std::swap(column[place], column[place + 1]);
        std::swap(columns_.items[column[place]].place, columns_.items[column[place + 1]].place);
        return counts ? costBetween(column[place], column[place + 1]) - before : 0;
    }

    /// Tries each item in every place of its column, and leaves it in the best.
    void sift(std::vector<int>& column) {
        const int last = static_cast<int>(column.size()) - 1;
        for (const int item : std::vector(column)) {
            const int home = columns_.items[item].place;
            for (int place = home; place > 0; --place)
                swapDown(column, place - 1, false);
            std::vector<int> costs{0};
            for (int place = 0; place < last; ++place)
                costs.push_back(costs.back() + swapDown(column, place));
            int best = home;
            for (int place = 0; place <= last; ++place)
                if (std::pair(costs[place], std::abs(place - home)) < std::pair(costs[best], std::abs(best - home)))
                    best = place;
            for (int place = last; place > best; --place)
                swapDown(column, place - 1, false);
        }
        for (const int item : column) {
            sortPins(item, false);
            sortPins(item, true);
        }
    }

    Columns& columns_;
    std::vector<Symbol>& symbols_;
    bool sifts_ = true;
    std::int64_t bestCost_ = INT64_MAX;
    std::vector<std::vector<int>> bestOrder_;
    std::vector<int> bestPins_;
};

} // namespace

void orderColumns(Columns& columns) {
    ColumnSorter(columns).sort();
}

} // namespace swordsim::schematic
