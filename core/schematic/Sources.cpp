#include "core/schematic/Sources.h"

#include "core/schematic/NetTable.h"

namespace swordsim::schematic {
namespace {

/// True if the source is the variable, or an element, a field or some bits of it.
bool isWithin(const std::string& source, const circuit::Variable& variable) {
    const std::string& path = variable.path;
    if (path.empty() || !source.starts_with(path))
        return false;
    return source.size() == path.size() || source[path.size()] == '[' || source[path.size()] == '.';
}

std::set<int> netsThatCarry(const Schematic& schematic, const std::function<bool(const Piece&)>& isMeant) {
    std::set<int> nets;
    for (int net = 0; net < std::ssize(schematic.nets); ++net)
        if (schematic.nets[net].symbol >= 0 && std::ranges::any_of(schematic.nets[net].carries, isMeant))
            nets.insert(net);
    return nets;
}

} // namespace

Marks marksOf(const Schematic& schematic, const circuit::Circuit& circuit, const std::string& source) {
    const auto isMeant = [&](int variable) { return isWithin(source, circuit.variables[variable]); };
    Marks marks{netsThatCarry(schematic, [&](const Piece& piece) {
        return isMeant(piece.word.variable) && nameOf(piece, circuit, 0) == source;
    })};
    if (marks.nets.empty())
        marks.nets = netsThatCarry(schematic, [&](const Piece& piece) { return isMeant(piece.word.variable); });
    for (int index = 0; marks.nets.empty() && index < std::ssize(schematic.symbols); ++index) {
        const Symbol& symbol = schematic.symbols[index];
        const bool isInstance = symbol.kind == Symbol::Kind::Instance;
        const bool isMarked = isInstance ? circuit.instances[symbol.opens->instance].path == source
                                         : std::ranges::any_of(symbol.variables, isMeant);
        if (isMarked)
            marks.symbols.insert(index);
    }
    return marks;
}

std::string sourceOf(const Net& net, const Design& design) {
    for (const Piece& piece : net.carries)
        if (design.catalog().find(design.circuit().variables[piece.word.variable].path))
            return nameOf(piece, design.circuit(), 0);
    return {};
}

std::optional<int> instanceOf(const circuit::Circuit& circuit, const std::string& source) {
    if (const std::optional<Sheet> sheet = sheetOf(circuit, source))
        return sheet->instance;
    for (const circuit::Variable& variable : circuit.variables)
        if (variable.instance > 0 && isWithin(source, variable))
            return variable.instance;
    return std::nullopt;
}

} // namespace swordsim::schematic
