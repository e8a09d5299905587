#pragma once

#include "core/circuit/Expr.h"

namespace swordsim::circuit {

/// A simpler expression with the same value, or null. The operands are already as simple as they get.
ExprPtr simplified(const Expr& expr);

} // namespace swordsim::circuit
