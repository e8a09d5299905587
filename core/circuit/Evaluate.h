#pragma once

#include "core/circuit/Expr.h"

#include <gmpxx.h>

namespace swordsim::circuit {

/// The bits of a value of any width, as a number that is never negative.
using Value = mpz_class;

/// Gives the value of a variable, or of an element of an array. An element past the end is 0.
using ValueReader = std::function<Value(int variable, std::int64_t element)>;

Value bitsOf(const Value& value, std::int64_t lsb, int width);
Value withBits(const Value& value, int lsb, int width, const Value& bits);
/// An index or a distance. One that is too large for any signal becomes a smaller one that still is.
std::int64_t indexOf(const Value& value);

/// Works an expression out without a model. This is slow, and serves to explain single moments.
Value evaluate(const ExprPtr& expr, const ValueReader& read);

} // namespace swordsim::circuit
