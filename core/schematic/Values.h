#pragma once

#include "core/design/Design.h"
#include "core/schematic/Schematic.h"

namespace swordsim::schematic {

/// The values on a schematic's nets at one moment. Each is a literal, or null where it is not known.
class Values {
public:
    /// The three arguments must outlive this object.
    Values(const Schematic& schematic, const Design& design, const StateView& state);

    /// A net that carries a signal is read from the model. Any other is computed.
    circuit::ExprPtr ofNet(int net);
    /// The value that the net's symbol computes from its inputs. It is null for a port, a register and a box.
    circuit::ExprPtr computed(const Net& net);
    circuit::ExprPtr ofTap(const Tap& tap);
    /// The value of these bits in the model's state.
    circuit::ExprPtr ofPiece(const Piece& piece) const;

private:
    circuit::ExprPtr inModel(const Net& net) const;
    circuit::ExprPtr chosenInput(const Symbol& multiplexer);
    circuit::ExprPtr memoryOutput(const Symbol& memory, int output);

    const Schematic& schematic_;
    const Design& design_;
    const StateView& state_;
    std::vector<std::optional<circuit::ExprPtr>> values_;
};

/// The variable of the word that a net carries. It is null if the net carries none, or only a part of one.
const circuit::Variable* wholeVariableOf(const Net& net, const circuit::Circuit& circuit);
/// A literal as it is written on a schematic. `variable` gives names to some values, and may be null.
std::string constantText(const circuit::ExprPtr& literal, const circuit::Variable* variable);
/// The value of a net, by the names and the sign of the signal that it carries.
std::string valueText(const circuit::ExprPtr& literal, const Net& net, const circuit::Circuit& circuit);
/// The most letters that valueText() can give for this net.
int valueLettersOf(const Net& net, const circuit::Circuit& circuit);

} // namespace swordsim::schematic
