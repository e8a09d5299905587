#include "tests/schematic/Reading.h"

#include <QRect>

#include <numeric>
#include <set>

namespace swordsim::schematic {
namespace {

bool liesOn(const Point& point, const Wire& wire) {
    return point.x >= std::min(wire.from.x, wire.to.x) && point.x <= std::max(wire.from.x, wire.to.x) &&
           point.y >= std::min(wire.from.y, wire.to.y) && point.y <= std::max(wire.from.y, wire.to.y);
}

/// The symbol's rectangle without its edge, because wires and neighbours may touch the edge.
QRect insideOf(const Symbol& symbol) {
    return {symbol.x + 1, symbol.y + 1, std::max(symbol.width - 1, 0), symbol.height - 1};
}

class Reader {
public:
    explicit Reader(const Schematic& drawn) : drawn_(drawn), groups_(drawn.wires.size()) {
        std::iota(groups_.begin(), groups_.end(), 0);
        for (const Symbol& symbol : drawn.symbols)
            if (symbol.width == 0)
                renamings_.insert(symbol.outputPoint(symbol.outputs.front()));
        for (int wire = 0; wire < std::ssize(drawn.wires); ++wire)
            for (const Point& end : {drawn.wires[wire].from, drawn.wires[wire].to})
                joinAt(end, wire);
        for (const Junction& dot : drawn.junctions)
            joinAt(dot.at, groupAt(dot.at, 0));
    }

    QStringList faults() {
        for (const Symbol& symbol : drawn_.symbols) {
            checkRoom(symbol);
            for (const schematic::Pin& pin : symbol.outputs)
                if (!netOfGroup_.emplace(groupAt(symbol.outputPoint(pin), 1), pin.tap.net).second)
                    complain("two outputs are on one wire", symbol.outputPoint(pin));
        }
        for (const Symbol& symbol : drawn_.symbols)
            for (const schematic::Pin& pin : symbol.inputs)
                if (!pin.isHidden)
                    checkInput(symbol, pin);
        return faults_;
    }

private:
    void complain(const char* what, const Point& at) {
        faults_ << QString("%1: %2 at %3, %4").arg(drawn_.sheet.title.c_str(), what).arg(at.x).arg(at.y);
    }

    /// Gives the one wire that stands for all the wires that are joined to this one.
    int groupOf(int wire) {
        if (groups_[wire] != wire)
            groups_[wire] = groupOf(groups_[wire]);
        return groups_[wire];
    }

    /// Wires that only cross are not joined. Where three ways meet, there must be a dot.
    void joinAt(const Point& end, int wire) {
        if (renamings_.contains(end))
            return;
        std::set<Point> ways;
        for (int other = 0; other < std::ssize(drawn_.wires); ++other) {
            if (!liesOn(end, drawn_.wires[other]))
                continue;
            groups_[groupOf(other)] = groupOf(wire);
            for (const Point& way : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}})
                if (liesOn({end.x + way.x, end.y + way.y}, drawn_.wires[other]))
                    ways.insert(way);
        }
        if ((ways.size() > 2) != (std::ranges::count(drawn_.junctions, end, &Junction::at) > 0))
            complain("a dot is missing or needless", end);
    }

    /// Where a wire changes its name, `side` says which of the two is meant: -1 the left one, and 1 the right one.
    int groupAt(Point point, int side) {
        point.x += renamings_.contains(point) ? side : 0;
        for (int wire = 0; wire < std::ssize(drawn_.wires); ++wire)
            if (liesOn(point, drawn_.wires[wire]))
                return groupOf(wire);
        complain("a pin has no wire", point);
        return -1;
    }

    void checkRoom(const Symbol& symbol) {
        const QRect inside = insideOf(symbol);
        if (inside.isEmpty())
            return;
        if (!QRect(0, 0, drawn_.width, drawn_.height).contains(inside))
            complain("a symbol is off the page", {symbol.x, symbol.y});
        for (const Symbol& other : drawn_.symbols)
            if (&other < &symbol && other.width > 0 && inside.intersects(insideOf(other)))
                complain("two symbols overlap", {symbol.x, symbol.y});
        for (const Wire& wire : drawn_.wires) {
            if (wire.from.x != wire.to.x && wire.from.y != wire.to.y)
                complain("a wire slants", wire.from);
            if (inside.intersects(QRect::span({wire.from.x, wire.from.y}, {wire.to.x, wire.to.y})))
                complain("a wire runs through a symbol", wire.from);
        }
    }

    void checkInput(const Symbol& symbol, const schematic::Pin& pin) {
        const Point at = symbol.inputPoint(pin);
        const auto driver = netOfGroup_.find(groupAt(at, -1));
        const int traced = driver == netOfGroup_.end() ? -1 : driver->second;
        if (traced != (pin.isWired() ? pin.tap.net : -1))
            complain("a pin is on the wrong wire", at);
        if (pin.tap.constant ? pin.note.empty() : pin.note.empty() && pin.tap.bits < drawn_.nets[pin.tap.net].width)
            complain("a pin does not say which constant or which bits it takes", at);
        if (pin.isLabelled &&
            (drawn_.nets[pin.tap.net].name.empty() || !pin.note.starts_with(drawn_.nets[pin.tap.net].name)))
            complain("a pin has neither a wire nor its net's name", at);
    }

    const Schematic& drawn_;
    std::vector<int> groups_; ///< For each wire, another that it is joined to.
    std::set<Point> renamings_;
    std::map<int, int> netOfGroup_;
    QStringList faults_;
};

} // namespace

QStringList faultsInPicture(const Schematic& drawn) {
    return Reader(drawn).faults();
}

std::vector<Schematic> allSheetsOf(const circuit::Circuit& circuit) {
    std::vector<Schematic> sheets;
    std::vector<Sheet> open{sheetOf(circuit, "").value()};
    while (!open.empty()) {
        sheets.push_back(draw(circuit, open.back()));
        open.pop_back();
        for (const Symbol& symbol : sheets.back().symbols)
            if (symbol.opens)
                open.push_back(*symbol.opens);
    }
    return sheets;
}

} // namespace swordsim::schematic
