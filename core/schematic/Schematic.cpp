#include "core/schematic/Schematic.h"

#include "core/schematic/Columns.h"
#include "core/schematic/Steps.h"

namespace swordsim::schematic {

Sheet sheetOf(const circuit::Circuit& circuit, int instance) {
    const circuit::Instance& own = circuit.instances[instance];
    const std::size_t outer = circuit.instances[own.parent].path.size();
    return {instance, {}, own.path.empty() ? own.module : own.path.substr(outer > 0 ? outer + 1 : 0)};
}

std::optional<Sheet> sheetOf(const circuit::Circuit& circuit, std::string_view path) {
    // The harness comes first, and has an empty path too.
    for (int index = 1; index < std::ssize(circuit.instances); ++index)
        if (circuit.instances[index].path == path)
            return sheetOf(circuit, index);
    return std::nullopt;
}

Schematic draw(const circuit::Circuit& circuit, const Sheet& sheet) {
    Schematic schematic = makeSymbols(circuit, sheet);
    const std::vector<int> columns = chooseColumns(schematic);
    measureSymbols(schematic, circuit);
    Columns placed(schematic, columns);
    orderColumns(placed);
    chooseHeights(placed);
    routeWires(placed);
    return schematic;
}

} // namespace swordsim::schematic
