#pragma once

#include "core/circuit/Expr.h"
#include "core/toolchain/SyntaxTree.h"

namespace swordsim {

/// The digits of a `const` node, one of "01xz" for each bit, from the highest.
struct Literal {
    /// Throws Error for a real number.
    explicit Literal(const SyntaxNode& node);

    int width() const { return static_cast<int>(digits.size()); }
    /// An unknown bit is 0, and a z is floating.
    circuit::ExprPtr value() const;
    /// A 1 for each digit that is among `wanted`.
    circuit::ExprPtr bitsThatAre(std::string_view wanted) const;
    /// The characters, if it is a string.
    std::string text() const;

    std::string digits;
};

} // namespace swordsim
