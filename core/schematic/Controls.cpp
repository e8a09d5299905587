#include "core/schematic/Controls.h"

#include "core/schematic/NetTable.h"

namespace swordsim::schematic {
namespace {

constexpr int mostWiresToPin = 32;
constexpr int widestControlledInput = 32;

/// Follows a bit back through the wires that carry it.
class PinTracer {
public:
    explicit PinTracer(const circuit::Circuit& circuit) : circuit_(circuit) {
        for (const circuit::Block& block : circuit.blocks) {
            const bool isWire =
                block.kind == circuit::Block::Kind::Connection || block.kind == circuit::Block::Kind::Continuous;
            for (const circuit::Statement& statement : block.body)
                if (isWire && statement.value && !statement.target.index && statement.target.lsb->isConstant())
                    assignments_.emplace(statement.target.variable, &statement);
        }
    }

    /// The bit of the board's input pins that drives this bit of the variable, if one does.
    std::optional<int> pinOf(int variable, int bit) const {
        for (int step = 0; step < mostWiresToPin && variable != circuit_.inputPins; ++step) {
            circuit::ExprPtr source = sourceOf(variable, bit);
            if (source && source->op == circuit::Op::Not)
                source = (*source)[0];
            bit = 0;
            if (source && source->op == circuit::Op::Slice) {
                bit = static_cast<int>(source->value);
                source = (*source)[0];
            }
            if (!source || source->op != circuit::Op::Read)
                return std::nullopt;
            variable = source->variable;
        }
        return variable == circuit_.inputPins ? std::optional(bit) : std::nullopt;
    }

private:
    circuit::ExprPtr sourceOf(int variable, int bit) const {
        const auto [first, last] = assignments_.equal_range(variable);
        for (auto entry = first; entry != last; ++entry) {
            const circuit::Target& target = entry->second->target;
            const std::int64_t own = bit - static_cast<std::int64_t>(target.lsb->value);
            if (own >= 0 && own < target.width)
                return circuit::slice(entry->second->value, static_cast<int>(own), 1);
        }
        return nullptr;
    }

    const circuit::Circuit& circuit_;
    std::multimap<int, const circuit::Statement*> assignments_;
};

} // namespace

std::map<int, std::vector<Control>> controlsOf(const Schematic& schematic, const Design& design) {
    std::map<int, Control> onPin;
    for (const swordsim::Pin* pin : design.board().pins())
        if (const PartSpec* part = design.board().partWithControl(pin->name);
            part && pin->direction == swordsim::Pin::Direction::Input)
            onPin[pin->bit] = {pin->name, part->kind == PartSpec::Kind::Switches};
    const PinTracer tracer(design.circuit());
    std::map<int, std::vector<Control>> controls;
    for (int index = 0; index < std::ssize(schematic.symbols); ++index) {
        const Symbol& symbol = schematic.symbols[index];
        if (symbol.kind != Symbol::Kind::Input)
            continue;
        const Piece& piece = schematic.nets[symbol.outputs.front().tap.net].carries.front();
        if (piece.width > widestControlledInput || piece.word.element >= 0)
            continue;
        for (int bit = piece.lsb + piece.width - 1; bit >= piece.lsb; --bit)
            if (const std::optional<int> pin = tracer.pinOf(piece.word.variable, bit); pin && onPin.contains(*pin)) {
                Control control = onPin[*pin];
                control.bit = nameOf({piece.word, bit, 1}, design.circuit(), schematic.sheet.instance);
                controls[index].push_back(std::move(control));
            }
    }
    return controls;
}

} // namespace swordsim::schematic
