#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace swordsim::circuit {

struct Expr;
using ExprPtr = std::shared_ptr<const Expr>;
using Exprs = std::vector<ExprPtr>;

/// Operands are as wide as the result, except for indexes, shift distances, conditions and what is compared.
enum class Op {
    Constant, ///< At most 64 bits. A wider one is a Concat of these.
    Read,
    Element, ///< Of an array, counted from 0 over all its dimensions. Past the end it is 0.
    Slice,   ///< From the constant bit `value` upwards.
    Select,  ///< From the bit that the second operand names. Past the end it is 0.
    Concat,  ///< The highest part comes first.
    SignExtend,
    Not,
    And,
    Or,
    Xor,
    Parity,
    CountOnes,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    SignedDivide,
    SignedRemainder,
    Power, ///< Bit 0 of `value` is set if the base is signed, and bit 1 if the exponent is.
    ShiftLeft,
    ShiftRight,
    SignedShiftRight,
    Equal,
    Less,
    SignedLess,
    Choose,
    Floating, ///< High impedance. None is left in a finished circuit.
    Time      ///< $time, in nanoseconds.
};

/// An unsigned value of a fixed width. Expressions never change, so they share their parts.
struct Expr {
    Op op = Op::Constant;
    int width = 1;
    Exprs operands;
    std::uint64_t value = 0;
    int variable = -1; ///< Of a Read or an Element.
    /// The read sees what its own block has written so far. The schedule sets this.
    bool seesOwnWrites = false;

    int size = 1; ///< The number of nodes, with shared parts counted each time.
    std::uint64_t hash = 0;
    std::uint64_t largest = 0; ///< An upper bound of the value, or all ones.

    const ExprPtr& operator[](std::size_t index) const { return operands[index]; }
    bool isConstant() const { return op == Op::Constant; }
    bool is(std::uint64_t number) const { return isConstant() && value == number; }
};

constexpr std::uint64_t maskOf(int width) {
    return width >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << width) - 1;
}

// These fold constants and drop what cannot matter, so the result may have another operator than the one asked for.
ExprPtr make(Expr expr);
ExprPtr constant(int width, std::uint64_t value);
ExprPtr allOnes(int width);
ExprPtr read(int variable, int width);
ExprPtr element(int variable, int width, ExprPtr index);
ExprPtr slice(ExprPtr from, int lsb, int width);
ExprPtr select(ExprPtr from, ExprPtr lsb, int width);
ExprPtr concat(Exprs highestFirst);
/// Cuts it, or extends it with zeros.
ExprPtr resized(const ExprPtr& from, int width);
ExprPtr inverse(ExprPtr of);
ExprPtr binary(Op op, ExprPtr left, ExprPtr right);
ExprPtr choose(ExprPtr condition, ExprPtr ifSet, ExprPtr ifClear);
/// One bit, which is set unless the value is 0.
ExprPtr isNonzero(const ExprPtr& of);

bool same(const ExprPtr& one, const ExprPtr& other);
/// True for a constant of any width.
bool isLiteral(const ExprPtr& expr);

/// Calls `visit` for every node, each before its operands.
void forEachNode(const ExprPtr& expr, const std::function<void(const Expr&)>& visit);
bool anyNode(const ExprPtr& expr, const std::function<bool(const Expr&)>& holds);

/// Gives what takes the place of a node, or null to go on into its operands.
using Replacer = std::function<ExprPtr(const ExprPtr&)>;
ExprPtr replaced(const ExprPtr& expr, const Replacer& replacer);
/// The same node on other operands.
ExprPtr withOperands(const ExprPtr& expr, Exprs operands);

/// The operands of a chain of one operator, such as the terms of a && b && c.
Exprs termsOf(const ExprPtr& expr, Op op);

} // namespace swordsim::circuit
