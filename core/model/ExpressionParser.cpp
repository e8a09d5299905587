#include "core/model/Expression.h"

#include "core/base/Translated.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <limits>

namespace swordsim {
namespace {

using Operator = Expression::Operator;

constexpr std::size_t longestText = 1000;

struct Infix {
    std::string_view symbol;
    int precedence;
    Operator op;
};
// Two-character symbols come first, so that "<=" is not read as "<".
constexpr std::array<Infix, 18> infixes{{
    {"||", 1, Operator::Or},
    {"&&", 2, Operator::And},
    {"==", 6, Operator::Equal},
    {"!=", 6, Operator::Unequal},
    {"<=", 7, Operator::LessOrEqual},
    {">=", 7, Operator::GreaterOrEqual},
    {"<<", 8, Operator::ShiftLeft},
    {">>", 8, Operator::ShiftRight},
    {"|", 3, Operator::BitOr},
    {"^", 4, Operator::BitXor},
    {"&", 5, Operator::BitAnd},
    {"<", 7, Operator::Less},
    {">", 7, Operator::Greater},
    {"+", 9, Operator::Add},
    {"-", 9, Operator::Subtract},
    {"*", 10, Operator::Multiply},
    {"/", 10, Operator::Divide},
    {"%", 10, Operator::Remainder},
}};

bool isLarge(const Place& place) {
    return place.isMemory() || place.type->width > 64;
}

class Parser {
public:
    Parser(std::string_view text, const Catalog& catalog, const Expression::Names& names)
        : rest_(text), catalog_(catalog), names_(names) {}

    Expression whole() {
        Expression result = choice();
        if (!ahead().empty())
            unexpected();
        return result;
    }

    std::optional<Place> largePlace() {
        const std::string_view first = word();
        if (isGivenName(first))
            return std::nullopt;
        const Place place = partOf(signal(std::string(first)));
        return ahead().empty() && isLarge(place) ? std::optional(place) : std::nullopt;
    }

private:
    Expression choice() {
        Expression condition = binary(1);
        if (!take("?"))
            return condition;
        Expression yes = choice();
        expect(":");
        return {Operator::Choose, {condition, yes, choice()}};
    }

    Expression binary(int weakest) {
        Expression left = unary();
        for (const Infix* infix = nextInfix(); infix && infix->precedence >= weakest; infix = nextInfix()) {
            take(infix->symbol);
            const Expression right = compares(infix) ? comparedWith(left.type(), *infix) : operandOf(*infix);
            left = Expression(infix->op, {left, right});
        }
        return left;
    }

    Expression operandOf(const Infix& infix) { return binary(infix.precedence + 1); }

    /// After == or !=, the name of an enum's item stands for its number, and a negative number for its bits.
    Expression comparedWith(const Type& type, const Infix& infix) {
        if (const std::optional<Expression> item = enumItem(type))
            return *item;
        const bool hasMinus = ahead().starts_with("-");
        Expression operand = operandOf(infix);
        if (hasMinus && operand.isConstant())
            return Expression(asReadFrom(type, operand.evaluate(StateView({}, {}))));
        return operand;
    }

    static bool compares(const Infix* infix) {
        return infix && (infix->op == Operator::Equal || infix->op == Operator::Unequal);
    }

    const Infix* nextInfix() {
        if (ahead().starts_with("+:") || ahead().starts_with("-:"))
            return nullptr;
        const auto* found =
            std::ranges::find_if(infixes, [&](const Infix& it) { return ahead().starts_with(it.symbol); });
        return found == infixes.end() ? nullptr : found;
    }

    std::optional<Expression> enumItem(const Type& type) {
        const std::string_view before = rest_;
        const std::string_view name = word();
        for (const auto& [value, itemName] : type.enumNames)
            if (itemName == name)
                return Expression(value);
        rest_ = before;
        return std::nullopt;
    }

    Expression unary() {
        if (take("!"))
            return {Operator::Not, {unary()}};
        if (take("-"))
            return {Operator::Negate, {unary()}};
        if (take("(")) {
            Expression inner = choice();
            expect(")");
            return inner;
        }
        const std::string_view first = word();
        if (first.empty())
            unexpected();
        if (std::isdigit(static_cast<unsigned char>(first[0])))
            return number(first);
        if (first == "$signed" || first == "$unsigned")
            return withSign(first == "$signed");
        if (!isGivenName(first))
            return valueOf(partOf(signal(std::string(first))));
        const Expression& named = names_.find(first)->second;
        const std::optional<Place> place = named.place();
        return place ? valueOf(partOf(*place)) : named;
    }

    /// True if the word that was just read is one of `names_`, and not the start of a signal's path.
    bool isGivenName(std::string_view first) {
        return names_.contains(first) && !(ahead().starts_with(".") && catalog_.isScope(first));
    }

    Expression withSign(bool isSigned) {
        expect("(");
        std::optional<Place> place = choice().place();
        expect(")");
        if (!place)
            throw Error(translated("$signed and $unsigned take a signal, or a part of one"));
        place->type = Type::bits(place->type->width, isSigned);
        return Expression(*place);
    }

    static Expression number(std::string_view text) {
        const bool isHex = text.starts_with("0x") || text.starts_with("0X");
        const bool isBinary = text.starts_with("0b") || text.starts_with("0B");
        const int prefixedBase = isHex ? 16 : 2;
        const bool hasPrefix = isHex || isBinary;
        const char* end = text.data() + text.size();
        std::uint64_t value = 0;
        const auto result =
            std::from_chars(text.data() + (hasPrefix ? 2 : 0), end, value, hasPrefix ? prefixedBase : 10);
        if (result.ec != std::errc() || result.ptr != end)
            throw Error(translated("'%1' is not a number of at most 64 bits", text));
        return Expression(static_cast<std::int64_t>(value));
    }

    Place signal(std::string path) {
        for (;;) {
            if (const std::optional<int> found = catalog_.find(path))
                return catalog_.place(*found);
            if (take(".")) {
                path += "." + std::string(word());
                continue;
            }
            // An index in a path picks a block of a generate loop, so it is never a range.
            const std::optional<std::int64_t> block = take("[") ? std::optional(index()) : std::nullopt;
            if (!block || !take("]"))
                throw Error(translated("the design has no signal '%1'", path));
            path += "[" + std::to_string(*block) + "]";
        }
    }

    Place partOf(Place place) {
        for (;;) {
            if (take("[")) {
                place = selected(place);
                expect("]");
            } else if (take(".")) {
                place = place.field(word());
            } else {
                return place;
            }
        }
    }

    /// What stands between brackets: an index, or a range in one of Verilog's three forms.
    Place selected(const Place& place) {
        const std::int64_t first = index();
        // This refuses a first index that is out of range, so the sums below cannot overflow.
        Place element = place.element(first);
        if (take("+:"))
            return place.range(first, first + count() - 1);
        if (take("-:"))
            return place.range(first - count() + 1, first);
        if (!take(":"))
            return element;
        const std::int64_t last = index();
        const bool isDeclaredDownwards = place.type->left > place.type->right;
        Place range = place.range(std::min(first, last), std::max(first, last));
        if (first != last && (first > last) != isDeclaredDownwards && !place.isMemory())
            throw Error(translated("the range runs the other way than it is declared: write [%1:%2]", last, first));
        return range;
    }

    int count() {
        const std::int64_t width = index();
        if (width < 1 || width > std::numeric_limits<int>::max())
            throw Error(translated("a range cannot be %1 wide", width));
        return static_cast<int>(width);
    }

    Expression valueOf(const Place& place) const {
        const std::string& path = catalog_[place.signal].path;
        if (place.isMemory())
            throw Error(translated("'%1' is a memory: name one word of it, such as [%2]", path, place.type->low()));
        if (place.type->width > 64)
            throw Error(translated("'%1' has more than 64 bits: name a field, an element or a range of it", path));
        return Expression(place);
    }

    std::int64_t index() {
        const Expression inner = choice();
        if (!inner.places().empty())
            throw Error(translated("an index cannot depend on a signal"));
        return inner.evaluate(StateView({}, {}));
    }

    std::string_view word() {
        const auto* end = std::ranges::find_if_not(
            ahead(), [](unsigned char c) { return std::isalnum(c) || c == '_' || c == '$' || c == '@'; });
        const std::string_view found(rest_.begin(), end);
        rest_.remove_prefix(found.size());
        return found;
    }

    std::string_view& ahead() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
        return rest_;
    }

    bool take(std::string_view symbol) {
        const bool found = ahead().starts_with(symbol);
        rest_.remove_prefix(found ? symbol.size() : 0);
        return found;
    }

    void expect(std::string_view symbol) {
        if (!take(symbol))
            throw Error(translated("'%1' is missing from the expression", symbol));
    }

    [[noreturn]] void unexpected() {
        throw Error(ahead().empty() ? translated("the expression ends too soon")
                                    : translated("unexpected '%1'", rest_));
    }

    std::string_view rest_;
    const Catalog& catalog_;
    const Expression::Names& names_;
};

} // namespace

Expression Expression::parse(std::string_view text, const Catalog& catalog, const Names& names) {
    if (text.size() > longestText)
        throw Error(translated("an expression may have at most %1 characters", longestText));
    return Parser(text, catalog, names).whole();
}

std::optional<Place> Expression::parseLarge(std::string_view text, const Catalog& catalog, const Names& names) {
    try {
        return text.size() > longestText ? std::nullopt : Parser(text, catalog, names).largePlace();
    } catch (const Error&) {
        // The text may still be an expression. If it is not, parse() says why.
        return std::nullopt;
    }
}

} // namespace swordsim
