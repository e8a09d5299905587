#pragma once

#include "core/circuit/BlockValues.h"

namespace swordsim::circuit {

/// The name of a word as the code of `instance` would write it, such as "count", "u_timer.done" or "stack[3]".
std::string nameOf(const Word& word, const Circuit& circuit, int instance);
/// What follows that name for some of its bits, such as "[7:4]" or ".x". It is empty for all of them.
std::string partText(const Variable& variable, int lsb, int width);
/// The name that a variable's type has for a value, or else the number.
std::string valueText(const Variable& variable, std::uint64_t value);
/// An expression as Verilog, with names as the code of `instance` would write them. Widths are left out.
std::string textOf(const ExprPtr& expr, const Circuit& circuit, int instance);

/// The type of a variable, or of one element if it is an array. Null for a variable of our own.
const Type* wordTypeOf(const Variable& variable);
/// Without the zeros that only make it wider.
ExprPtr withoutLeadingZeros(const ExprPtr& expr);

} // namespace swordsim::circuit
