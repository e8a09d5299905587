#include "core/xilinx/netlist/Lut.h"

#include <algorithm>

namespace swordsim::netlist {
namespace {

std::uint64_t entriesOf(const Lut& lut) {
    return std::uint64_t{1} << lut.inputs.size();
}

Lut withoutInput(const Lut& lut, std::size_t position, bool level) {
    Lut rest{lut.inputs};
    rest.inputs.erase(rest.inputs.begin() + static_cast<std::ptrdiff_t>(position));
    const std::uint64_t bit = std::uint64_t{1} << position;
    for (std::uint64_t index = 0; index < entriesOf(rest); ++index) {
        const std::uint64_t below = index % bit;
        const std::uint64_t above = (index - below) * 2;
        rest.table |= std::uint64_t{lut.valueAt(above + (level ? bit : 0) + below)} << index;
    }
    return rest;
}

Lut withoutIdleInputs(Lut lut) {
    for (std::size_t position = lut.inputs.size(); position-- > 0;)
        if (Lut low = withoutInput(lut, position, false); low == withoutInput(lut, position, true))
            lut = std::move(low);
    return lut;
}

std::size_t positionIn(const Word& inputs, Node input) {
    return std::ranges::find(inputs, input) - inputs.begin();
}

} // namespace

Lut Lut::inverse() const {
    return {inputs, ~table & ~std::uint64_t{0} >> (64 - entriesOf(*this))};
}

Lut Lut::given(Node input, bool level) const {
    const std::size_t position = positionIn(inputs, input);
    return position == inputs.size() ? *this : withoutIdleInputs(withoutInput(*this, position, level));
}

std::optional<Lut> Lut::of(const std::vector<Lut>& operands) const {
    Lut result;
    for (const Lut& operand : operands)
        result.inputs.insert(result.inputs.end(), operand.inputs.begin(), operand.inputs.end());
    std::ranges::sort(result.inputs);
    result.inputs.erase(std::unique(result.inputs.begin(), result.inputs.end()), result.inputs.end());
    if (result.inputs.size() > mostInputs)
        return {};

    for (std::uint64_t index = 0; index < entriesOf(result); ++index) {
        std::uint64_t outer = 0;
        for (std::size_t operand = 0; operand < operands.size(); ++operand) {
            const Word& inputs = operands[operand].inputs;
            std::uint64_t inner = 0;
            for (std::size_t input = 0; input < inputs.size(); ++input)
                inner |= (index >> positionIn(result.inputs, inputs[input]) & 1) << input;
            outer |= std::uint64_t{operands[operand].valueAt(inner)} << operand;
        }
        result.table |= std::uint64_t{valueAt(outer)} << index;
    }
    return withoutIdleInputs(result);
}

} // namespace swordsim::netlist
