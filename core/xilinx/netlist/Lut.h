#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace swordsim::netlist {

/// One bit of logic, by its number in a Gates.
using Node = int;
/// The lowest bit comes first.
using Word = std::vector<Node>;

/// A function of at most six nodes, as a look-up table. What the methods return depends on each of its inputs.
struct Lut {
    static constexpr int mostInputs = 6;

    Word inputs;
    std::uint64_t table = 0; ///< The first input is the lowest bit of the index.

    static Lut copyOf(Node node) { return {{node}, 0b10}; }

    bool isConstant() const { return inputs.empty(); }
    bool isCopy() const { return inputs.size() == 1 && table == 0b10; }
    bool isInverter() const { return inputs.size() == 1 && table == 0b01; }
    bool valueAt(std::uint64_t index) const { return (table >> index & 1) != 0; }

    Lut inverse() const;
    /// What is left while one input has a fixed level.
    Lut given(Node input, bool level) const;
    /// With a function in the place of each input. Nothing if those have too many inputs together.
    std::optional<Lut> of(const std::vector<Lut>& operands) const;

    // NOLINTNEXTLINE(modernize-use-nullptr): It takes the 0 that the comparison is made with for a pointer.
    auto operator<=>(const Lut&) const = default;
};

} // namespace swordsim::netlist
