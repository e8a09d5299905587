#include "core/circuit/Evaluate.h"

#include <limits>

namespace swordsim::circuit {
namespace {

Value powerOfTwo(int exponent) {
    return Value(1) << exponent;
}

Value withSign(const Value& bits, int width) {
    return mpz_tstbit(bits.get_mpz_t(), width - 1) != 0 ? Value(bits - powerOfTwo(width)) : bits;
}

Value raised(const Expr& expr, const Value& baseBits, const Value& exponentBits) {
    const Value base = (expr.value & 1) != 0 ? withSign(baseBits, expr[0]->width) : baseBits;
    const Value exponent = (expr.value & 2) != 0 ? withSign(exponentBits, expr[1]->width) : exponentBits;
    if (exponent < 0 && abs(base) != 1)
        return 0;
    const Value size = abs(exponent);
    Value result;
    mpz_powm(result.get_mpz_t(), base.get_mpz_t(), size.get_mpz_t(), powerOfTwo(expr.width).get_mpz_t());
    return result;
}

/// The reader of the circuit puts a choice round each division, so one by zero is never chosen.
Value quotientOrRemainder(Op op, const Value& left, const Value& right) {
    if (right == 0)
        return 0;
    return op == Op::Divide || op == Op::SignedDivide ? Value(left / right) : Value(left % right);
}

/// The result may be negative, or too wide.
Value operated(const Expr& expr, const Value& left, const Value& right) {
    const int width = expr[0]->width;
    const std::int64_t distance = std::min<std::int64_t>(indexOf(right), width);
    switch (expr.op) {
    case Op::Slice:
        return left >> expr.value;
    case Op::SignExtend:
        return withSign(left, width);
    case Op::Not:
        return ~left;
    case Op::Parity:
    case Op::CountOnes:
        return mpz_popcount(left.get_mpz_t());
    case Op::And:
        return left & right;
    case Op::Or:
        return left | right;
    case Op::Xor:
        return left ^ right;
    case Op::Add:
        return left + right;
    case Op::Subtract:
        return left - right;
    case Op::Multiply:
        return left * right;
    case Op::Divide:
    case Op::Remainder:
        return quotientOrRemainder(expr.op, left, right);
    case Op::SignedDivide:
    case Op::SignedRemainder:
        return quotientOrRemainder(expr.op, withSign(left, width), withSign(right, width));
    case Op::Power:
        return raised(expr, left, right);
    case Op::ShiftLeft:
        return left << distance;
    case Op::Select:
    case Op::ShiftRight:
        return left >> distance;
    case Op::SignedShiftRight:
        return withSign(left, width) >> distance;
    case Op::Equal:
        return left == right ? 1 : 0;
    case Op::Less:
        return left < right ? 1 : 0;
    case Op::SignedLess:
        return withSign(left, width) < withSign(right, width) ? 1 : 0;
    default:
        return 0;
    }
}

} // namespace

Value bitsOf(const Value& value, std::int64_t lsb, int width) {
    Value bits = value >> lsb;
    mpz_fdiv_r_2exp(bits.get_mpz_t(), bits.get_mpz_t(), width);
    return bits;
}

Value withBits(const Value& value, int lsb, int width, const Value& bits) {
    const Value difference = bitsOf(value, lsb, width) ^ bitsOf(bits, 0, width);
    return value ^ (difference << lsb);
}

std::int64_t indexOf(const Value& value) {
    return value.fits_sint_p() ? value.get_si() : std::numeric_limits<int>::max();
}

Value evaluate(const ExprPtr& expr, const ValueReader& read) {
    const Exprs& operands = expr->operands;
    switch (expr->op) {
    case Op::Constant:
        return expr->value;
    case Op::Read:
        return read(expr->variable, 0);
    case Op::Element:
        return read(expr->variable, indexOf(evaluate(operands[0], read)));
    case Op::Choose:
        return evaluate(operands[evaluate(operands[0], read) != 0 ? 1 : 2], read);
    case Op::Concat: {
        Value whole;
        for (const ExprPtr& part : operands)
            whole = whole << part->width | evaluate(part, read);
        return whole;
    }
    case Op::Floating:
    case Op::Time:
        return 0;
    default:
        break;
    }
    const Value left = evaluate(operands[0], read);
    const Value right = operands.size() > 1 ? evaluate(operands[1], read) : Value();
    return bitsOf(operated(*expr, left, right), 0, expr->width);
}

} // namespace swordsim::circuit
