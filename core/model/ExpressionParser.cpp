#include "core/model/Expression.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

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
            const auto named = compares(infix) ? enumItem(left.type()) : std::nullopt;
            left = Expression(infix->op, {left, named ? *named : binary(infix->precedence + 1)});
        }
        return left;
    }

    static bool compares(const Infix* infix) {
        return infix && (infix->op == Operator::Equal || infix->op == Operator::Unequal);
    }

    const Infix* nextInfix() {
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
        const auto named = names_.find(first);
        if (named == names_.end() || (ahead().starts_with(".") && catalog_.isScope(first)))
            return partOf(signal(std::string(first)));
        const std::optional<Place> place = named->second.place();
        return place ? partOf(*place) : named->second;
    }

    static Expression number(std::string_view text) {
        const bool isHex = text.starts_with("0x") || text.starts_with("0X");
        const char* end = text.data() + text.size();
        std::uint64_t value = 0;
        const auto result = std::from_chars(text.data() + (isHex ? 2 : 0), end, value, isHex ? 16 : 10);
        if (result.ec != std::errc() || result.ptr != end)
            throw Error("'" + std::string(text) + "' is not a number of at most 64 bits");
        return Expression(static_cast<std::int64_t>(value));
    }

    Place signal(std::string path) {
        for (;;) {
            if (const std::optional<int> found = catalog_.find(path))
                return catalog_.place(*found);
            if (take("["))
                path += "[" + std::to_string(index()) + "]";
            else if (take("."))
                path += "." + std::string(word());
            else
                throw Error("the design has no signal '" + path + "'");
        }
    }

    Expression partOf(Place place) {
        for (;;) {
            if (take("["))
                place = place.element(index());
            else if (take("."))
                place = place.field(word());
            else
                break;
        }
        const std::string& path = catalog_[place.signal].path;
        if (place.type->kind == Type::Kind::UnpackedArray)
            throw Error("'" + path + "' is a memory: name one word of it, such as [" +
                        std::to_string(place.type->low()) + "]");
        if (place.type->width > 64)
            throw Error("'" + path + "' has more than 64 bits: name a field, an element or a bit of it");
        return Expression(place);
    }

    std::int64_t index() {
        const Expression inner = choice();
        expect("]");
        if (!inner.places().empty())
            throw Error("an index cannot depend on a signal");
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
            throw Error("'" + std::string(symbol) + "' is missing from the expression");
    }

    [[noreturn]] void unexpected() {
        throw Error(ahead().empty() ? "the expression ends too soon" : "unexpected '" + std::string(rest_) + "'");
    }

    std::string_view rest_;
    const Catalog& catalog_;
    const Expression::Names& names_;
};

} // namespace

Expression Expression::parse(std::string_view text, const Catalog& catalog, const Names& names) {
    if (text.size() > longestText)
        throw Error("an expression may have at most " + std::to_string(longestText) + " characters");
    return Parser(text, catalog, names).whole();
}

} // namespace swordsim
