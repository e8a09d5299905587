#pragma once

#include "core/model/StateView.h"

#include <span>

namespace swordsim {

/// Whole-number arithmetic over a design's signals; docs/design-format.md has the grammar. Copies are cheap.
class Expression {
public:
    enum class Operator {
        Not,
        Negate,
        Multiply,
        Divide,
        Remainder,
        Add,
        Subtract,
        ShiftLeft,
        ShiftRight,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        Equal,
        Unequal,
        BitAnd,
        BitXor,
        BitOr,
        And,
        Or,
        Choose,
        FromBcd
    };
    using Names = std::map<std::string, Expression, std::less<>>;

    explicit Expression(std::int64_t constant = 0);
    explicit Expression(const Place& place);
    Expression(Operator op, std::vector<Expression> operands);
    /// Stands for a number that is given to evaluate().
    static Expression variable(std::size_t index);

    /// `names` come before the catalog's signals. Throws Error.
    static Expression parse(std::string_view text, const Catalog& catalog, const Names& names = {});
    /// The memory, or the value of more than 64 bits, that `text` names. parse() refuses these, since they are no
    /// number. Empty for any other text.
    static std::optional<Place> parseLarge(std::string_view text, const Catalog& catalog, const Names& names = {});

    /// The state must have every one of places(). Dividing by zero gives zero.
    std::int64_t evaluate(const StateView& state, std::span<const std::int64_t> variables = {}) const;
    /// The signal's type if the expression is only a name; one bit for a comparison; else 64 signed bits.
    const Type& type() const;
    /// Set if the expression is only a name.
    std::optional<Place> place() const;
    /// True if it reads no signal and no variable.
    bool isConstant() const;
    /// Everything that it reads.
    std::vector<Place> places() const;

private:
    struct Node;
    std::shared_ptr<const Node> node_;
};

} // namespace swordsim
