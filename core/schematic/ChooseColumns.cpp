#include "core/schematic/Graphviz.h"
#include "core/schematic/Steps.h"
#include "core/schematic/Tidy.h"

#include <cmath>
#include <utility>

namespace swordsim::schematic {
namespace {

/// On a sheet with at most this many symbols besides the ports, every net is a wire and the ports stand at the edges.
constexpr int smallSheet = 14;
constexpr std::size_t mostWiredClockPins = 2;
constexpr std::size_t mostWiredPins = 5;
constexpr int mostColumns = 18;
/// A schematic with fewer symbols in each column would be a thin strip in the pane.
constexpr int fewestSymbolsInColumn = 3;
constexpr int mostThinColumns = 12;
constexpr int longestWire = 4;
constexpr int longestWireBack = 1;

using Successors = std::vector<std::vector<int>>;

bool reaches(const Successors& successors, int from, int to) {
    std::vector<bool> seen(successors.size());
    std::vector<int> open{from};
    while (!open.empty()) {
        const int symbol = open.back();
        open.pop_back();
        if (symbol == to)
            return true;
        for (const int next : successors[symbol])
            if (!seen[next]) {
                seen[next] = true;
                open.push_back(next);
            }
    }
    return false;
}

/// Writes the name of a net with many pins, such as a clock or a reset, at each pin. Its wires would hide the others.
void labelCommonNets(Schematic& schematic) {
    const std::vector<std::vector<Sink>> sinks = sinksOf(schematic);
    for (std::size_t net = 0; net < sinks.size(); ++net) {
        const bool isClock = std::ranges::any_of(sinks[net], [&](const Sink& sink) {
            return schematic.symbols[sink.symbol].inputs[sink.pin].role == Pin::Role::Clock;
        });
        if (schematic.nets[net].name.empty() || sinks[net].size() <= (isClock ? mostWiredClockPins : mostWiredPins))
            continue;
        for (const Sink& sink : sinks[net])
            if (Symbol& symbol = schematic.symbols[sink.symbol]; symbol.kind != Symbol::Kind::Output)
                symbol.inputs[sink.pin].isLabelled = true;
    }
}

/// The connections that go from left to right. A ring is cut behind a register if it has one, as textbooks do, and else
/// where the fewest wires go back.
std::vector<Distance> forwardConnections(const Schematic& schematic) {
    std::map<std::pair<int, int>, int> wires;
    for (int to = 0; to < std::ssize(schematic.symbols); ++to)
        for (const Pin& pin : schematic.symbols[to].inputs)
            if (pin.tap.net >= 0 && schematic.nets[pin.tap.net].symbol >= 0)
                wires[{schematic.nets[pin.tap.net].symbol, to}] += pin.isLabelled ? 0 : 1;
    std::vector<Distance> all;
    for (const auto& [ends, count] : wires)
        if (count > 0 || !schematic.symbols[ends.first].isPort())
            all.push_back({ends.first, ends.second, 1, count});
    std::ranges::stable_sort(all, {}, [&](const Distance& connection) {
        const Symbol::Kind kind = schematic.symbols[connection.from].kind;
        const bool isRegister = kind == Symbol::Kind::Register || kind == Symbol::Kind::Latch;
        const bool isBox =
            kind == Symbol::Kind::Memory || kind == Symbol::Kind::Instance || kind == Symbol::Kind::Folded;
        return std::tuple(connection.weight == 0, isRegister, isBox, -connection.weight);
    });
    Successors successors(schematic.symbols.size());
    std::vector<Distance> forward;
    for (const Distance& connection : all)
        if (!reaches(successors, connection.to, connection.from)) {
            successors[connection.from].push_back(connection.to);
            forward.push_back(connection);
        }
    return forward;
}

/// All inputs share one column, and so do all outputs.
std::vector<int> columnsWithPortsAtEdges(const Schematic& schematic, std::vector<Distance> distances) {
    const int count = static_cast<int>(schematic.symbols.size());
    const int first = count;
    const int last = count + 1;
    const auto standIn = [&](int symbol) {
        if (schematic.symbols[symbol].kind == Symbol::Kind::Output)
            return last;
        return schematic.symbols[symbol].kind == Symbol::Kind::Input ? first : symbol;
    };
    for (Distance& distance : distances)
        distance = {standIn(distance.from), standIn(distance.to), 1, distance.weight};
    distances.push_back({first, last, 1, 1});
    for (int symbol = 0; symbol < count; ++symbol)
        if (standIn(symbol) == symbol)
            distances.insert(distances.end(), {{first, symbol, 1, 0}, {symbol, last, 1, 0}});
    const std::vector<int> numbers = closestNumbers(count + 2, distances);
    std::vector<int> columns(count);
    for (int symbol = 0; symbol < count; ++symbol)
        columns[symbol] = numbers[standIn(symbol)] - numbers[first];
    return columns;
}

/// A very long chain of logic is broken into rows, as text is into lines.
int columnsInRow(int count, std::size_t symbols) {
    const bool isThin = std::cmp_less(symbols, count * fewestSymbolsInColumn);
    if (count <= (isThin ? mostThinColumns : mostColumns))
        return count;
    const auto rows = static_cast<int>(std::lround(std::sqrt(count / 5.0)));
    return (count + rows - 1) / rows;
}

} // namespace

std::vector<int> chooseColumns(Schematic& schematic) {
    const bool isSmall = std::ranges::count(schematic.symbols, false, &Symbol::isPort) <= smallSheet;
    std::size_t pins = 0;
    for (const Symbol& symbol : schematic.symbols)
        pins += std::ranges::count_if(symbol.inputs, &Pin::isWired);
    if (isSmall && pins <= 3 * smallSheet)
        return columnsWithPortsAtEdges(schematic, forwardConnections(schematic));

    labelCommonNets(schematic);
    std::vector<int> columns =
        closestNumbers(static_cast<int>(schematic.symbols.size()), forwardConnections(schematic));
    const int perRow = columnsInRow(std::ranges::max(columns) + 1, columns.size());
    for (std::size_t symbol = 0; symbol < columns.size(); ++symbol)
        for (Pin& pin : schematic.symbols[symbol].inputs) {
            if (!pin.isWired() || schematic.nets[pin.tap.net].name.empty())
                continue;
            const int source = columns[schematic.nets[pin.tap.net].symbol];
            const int length = columns[symbol] - source;
            pin.isLabelled =
                length > longestWire || length < -longestWireBack || source / perRow != columns[symbol] / perRow;
        }
    for (int& column : columns)
        column %= perRow;
    return columns;
}

} // namespace swordsim::schematic
