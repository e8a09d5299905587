#include "core/schematic/Schematic.h"

#include "core/schematic/Columns.h"
#include "core/schematic/Steps.h"

#include <cmath>

namespace swordsim::schematic {

Point Symbol::inputPoint(const Pin& pin) const {
    if (pin.isBelow)
        return {x + width / 2, y + height};
    return pin.isVertical ? Point{x + pin.x, y} : Point{x, y + pin.y};
}

Point Symbol::outputPoint(const Pin& pin) const {
    return pin.isVertical ? Point{x + pin.x, y + height} : Point{x + width, y + pin.y};
}

// A character of UTF-8 has one byte that does not begin with the bits 10. Those from 0xE3 on begin the scripts of East
// Asia, whose characters are twice as wide.
double textWidth(std::string_view text) {
    const auto letters = std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
    const auto wide = std::ranges::count_if(text, [](unsigned char byte) { return byte >= 0xE3; });
    return letterWidth * static_cast<double>(letters + wide);
}

int roundedUp(double pixels) {
    return static_cast<int>(std::ceil(pixels / grid)) * grid;
}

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
    if (isChain(schematic)) {
        measureSymbols(schematic, circuit);
        placeChain(schematic);
        return schematic;
    }
    const std::vector<int> columns = chooseColumns(schematic);
    measureSymbols(schematic, circuit);
    Columns placed(schematic, columns);
    orderColumns(placed);
    chooseHeights(placed);
    routeWires(placed);
    return schematic;
}

} // namespace swordsim::schematic
