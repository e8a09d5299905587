#include "core/design/FindPositions.h"

#include "core/design/Assignments.h"
#include "core/design/SignalNames.h"

#include <set>

namespace swordsim {
namespace {

/// A position with more bits than this is in pixels.
constexpr int mostBitsOfCell = 7;
constexpr std::uint64_t largestCell = 128;
constexpr std::uint64_t usualCell = 16;

using WordSwaps = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// The first of the values whose name is that of `like`, with some of these swaps made in it.
std::optional<std::size_t> counterpartOf(const std::vector<Manifest::Value>& values, std::size_t like,
                                         WordSwaps swaps) {
    std::set<std::string> names{inLowerCase(values[like].name)};
    for (const auto& [from, to] : swaps)
        for (const std::string& name : std::set(names))
            for (std::size_t at = name.find(from); at != std::string::npos; at = name.find(from, at + 1))
                names.insert(std::string(name).replace(at, from.size(), to));
    for (std::size_t other = 0; other < values.size(); ++other)
        if (other != like && names.contains(inLowerCase(values[other].name)))
            return other;
    return std::nullopt;
}

/// Finds how many pixels a cell has, from what the circuit does with a position that counts cells.
class CellSizeFinder {
public:
    CellSizeFinder(const circuit::Circuit& circuit, const std::string& path) : assignments_(circuit) {
        if (const std::optional<int> variable = assignments_.variableAt(path))
            carriers_.insert(*variable);
        for (std::size_t known = 0; known != carriers_.size();) {
            known = carriers_.size();
            for (int variable = 0; variable < std::ssize(circuit.variables); ++variable)
                for (const Assignments::Assignment& assignment : assignments_.to(variable))
                    if (carries(assignment.statement->value))
                        carriers_.insert(variable);
        }
    }

    std::uint64_t commonest() const {
        std::map<std::uint64_t, int> votes;
        const auto vote = [&](const circuit::Expr& node) {
            if (const std::uint64_t size = sizeIn(node); size > 1 && size <= largestCell)
                ++votes[size];
        };
        for (const circuit::Block& block : assignments_.circuit().blocks)
            circuit::forEachExpr(block.body, [&](const circuit::ExprPtr& expr) { circuit::forEachNode(expr, vote); });
        const auto best = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
        return best == votes.end() ? usualCell : best->first;
    }

private:
    bool carries(const circuit::ExprPtr& value) const {
        return carriers_.contains(assignments_.partOf(value).value_or(-1));
    }

    static std::uint64_t powerOfTwo(std::uint64_t exponent) { return exponent < 64 ? std::uint64_t{1} << exponent : 0; }

    /// The size of a cell, if this node multiplies the position by it, or compares the position with a pixel's
    /// coordinate that is divided by it. Otherwise 0.
    std::uint64_t sizeIn(const circuit::Expr& node) const {
        using circuit::Op;
        const std::size_t count = node.operands.size();
        if (node.op == Op::Concat && count >= 2 && node[count - 1]->is(0) && carries(node[count - 2]))
            return powerOfTwo(node[count - 1]->width);
        if (node.op == Op::ShiftLeft && node[1]->isConstant() && carries(node[0]))
            return powerOfTwo(node[1]->value);
        for (std::size_t side = 0; side < 2 && (node.op == Op::Multiply || node.op == Op::Equal); ++side) {
            const circuit::ExprPtr& other = node[1 - side];
            if (!carries(node[side]) || carries(other))
                continue;
            if (node.op == Op::Equal)
                return divisorOf(other);
            return other->isConstant() ? other->value : 0;
        }
        return 0;
    }

    std::uint64_t divisorOf(const circuit::ExprPtr& cells) const {
        using circuit::Op;
        for (const circuit::ExprPtr& value : assignments_.alternativesOf(cells)) {
            if (value->op == Op::Slice)
                return powerOfTwo(value->value);
            if (value->op == Op::ShiftRight && (*value)[1]->isConstant())
                return powerOfTwo((*value)[1]->value);
            if (value->op == Op::Divide && (*value)[1]->isConstant())
                return (*value)[1]->value;
        }
        return 0;
    }

    Assignments assignments_;
    std::set<int> carriers_; ///< The position's variable, and those that get its bits.
};

/// The outline at the expressions `x` and `y`. `readX` is the parsed `x`, whose width tells pixels from cells.
Manifest::Outline outlineOfPoint(const Design& design, const Expression& readX, const std::string& x,
                                 const std::string& y) {
    const std::optional<Place> place = readX.place();
    if (!place || place->type->width > mostBitsOfCell)
        return {{x + " - 5"}, {y + " - 5"}, {"10"}, {"10"}};
    const CellSizeFinder finder(design.circuit(), design.catalog()[place->signal].path);
    const std::string size = std::to_string(finder.commonest());
    return {{x + " * " + size}, {y + " * " + size}, {size}, {size}};
}

} // namespace

std::vector<Position> findPositions(const std::vector<Manifest::Value>& values) {
    std::vector<Position> found;
    for (std::size_t x = 0; x < values.size(); ++x)
        if (const auto y = counterpartOf(
                values, x, {{"x", "y"}, {"left", "top"}, {"left", "up"}, {"column", "row"}, {"col", "row"}}))
            found.push_back({x, *y});
    return found;
}

Manifest::Outline guessOutline(const Design& design, const Manifest::Table& table, Position position) {
    const std::vector<Manifest::Value>& columns = table.columns;
    const std::string& x = columns[position.x].name;
    const std::string& y = columns[position.y].name;
    const auto right = counterpartOf(columns, position.x, {{"left", "right"}});
    const auto bottom = counterpartOf(columns, position.y, {{"top", "bottom"}, {"up", "down"}});
    if (right && bottom)
        return {{x}, {y}, {columns[*right].name + " - " + x}, {columns[*bottom].name + " - " + y}};

    const auto named = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::find_if(columns, [&](const Manifest::Value& it) { return nameHasWord(it.name, words); });
    };
    const auto width = named({"width", "w", "size"});
    const auto height = named({"height", "h", "size"});
    if (width != columns.end() && height != columns.end())
        return {{x}, {y}, {width->name}, {height->name}};

    const Inspectors alone(design.manifest().values, {table}, design.catalog(), design.pinNames());
    return outlineOfPoint(design, alone.cell(0, 0, position.x), x, y);
}

Manifest::Outline guessOutline(const Design& design, const Manifest::Value& x, const Manifest::Value& y) {
    // The outline uses the values' expressions and not their names, so that the outline stays when the second value is
    // removed.
    const auto operand = [&](const std::string& source) {
        return design.expression(source).place() ? source : "(" + source + ")";
    };
    return outlineOfPoint(design, design.expression(x.read.text), operand(x.read.text), operand(y.read.text));
}

} // namespace swordsim
