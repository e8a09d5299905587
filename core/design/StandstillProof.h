#pragma once

#include "core/design/Design.h"

#include <set>

namespace swordsim {

/// Finds the bits of a circuit that can never change while the inputs stay as they are.
///
/// It first assumes that every register keeps its present value. Each bit that some block could then change is marked
/// as moving, and that is repeated until no more are found. The bits that are left are sure to stand still.
class StandstillProof {
public:
    /// For each variable, the blocks that write it after power-on.
    using Writers = std::vector<std::vector<const circuit::Block*>>;
    static Writers writersOf(const circuit::Circuit& circuit);

    /// The design, the writers and the state must outlive this object.
    StandstillProof(const Design& design, const Writers& writers, PinWord inputs, const StateView& state)
        : design_(design), circuit_(design.circuit()), writers_(writers), inputs_(inputs), state_(state) {}

    /// False if it may change, and also if the logic behind it is too large to tell quickly.
    bool standsStill(const circuit::ExprPtr& expr);
    /// The expression with the values of the bits that stand still, as far as standsStill() has found them.
    circuit::ExprPtr folded(const circuit::ExprPtr& expr);
    bool isClockRunning(const circuit::Block& block);
    /// True if the block gives the register one fixed value, whatever value it had. Call it after standsStill().
    bool resets(const circuit::Block& block, int variable);
    /// Starts the proof from this value of a register, in the place of its present one.
    void assume(int variable, std::uint64_t bits) { registers_[variable] = {bits, 0}; }
    bool gaveUp() const { return stepsLeft_ <= 0; }

private:
    /// Variables of more than 64 bits, and arrays, count as moving.
    struct Value {
        std::uint64_t bits = 0;
        std::uint64_t moving = ~std::uint64_t{0};

        Value orElse(const Value& other) const { return {bits, moving | other.moving | (bits ^ other.bits)}; }
    };
    /// What one run of a block has written so far.
    struct Writes {
        std::map<int, Value> seen; ///< The results of blocking assignments, which the rest of the block sees.
        Value result;              ///< The variable that the block is run for.
    };

    Value valueOf(int variable);
    Value presentValue(int variable) const;
    bool findMovingBits();
    Value resultOf(const circuit::Block& block, int variable, Value before);
    void run(const circuit::Statements& statements, int variable, Writes& writes);
    void runChoice(const circuit::Statement& choice, int variable, Writes& writes);
    void runAssignment(const circuit::Statement& statement, int variable, Writes& writes);
    circuit::ExprPtr folded(const circuit::ExprPtr& expr, const Writes& writes);

    const Design& design_;
    const circuit::Circuit& circuit_;
    const Writers& writers_;
    PinWord inputs_;
    const StateView& state_;
    std::map<int, Value> registers_; ///< Those that have been read so far.
    std::map<int, Value> wires_;     ///< These values are valid until another register is found to move.
    int depth_ = 0;
    int stepsLeft_ = 300'000;
};

} // namespace swordsim
