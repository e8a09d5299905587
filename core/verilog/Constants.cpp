#include "core/verilog/Constants.h"

#include "core/base/VerilogNumber.h"

#include <charconv>
#include <cmath>

namespace swordsim::verilog {
namespace {

double valueOfNumber(std::string_view text) {
    const std::optional<VerilogNumber> number = VerilogNumber::parse(text);
    if (!number) {
        double real = NAN;
        const char* end = text.data() + text.size();
        return std::from_chars(text.data(), end, real).ptr == end ? real : NAN;
    }
    const std::optional<std::uint64_t> value = number->value();
    // A double holds whole numbers of up to 53 bits exactly.
    if (!value || *value >> 53 != 0)
        return NAN;
    const auto whole = static_cast<double>(*value);
    return number->size > 0 ? std::fmod(whole, std::exp2(number->size)) : whole;
}

/// What is not known is NaN, which every operation passes on.
class ConstantReader {
public:
    ConstantReader(const Code& code, const ValueOfName& valueOfName) : code_(code), valueOfName_(valueOfName) {}

    double valueOf(Range range, int depth = 0) const {
        constexpr int deepest = 200;
        if (range.empty() || depth > deepest)
            return NAN;
        const Operator last = weakestIn(range);
        if (last.text.empty())
            return operand(range, depth);
        const double left = valueOf({range.begin, last.index}, depth + 1);
        const double right = valueOf({last.index + last.text.size(), range.end}, depth + 1);
        return apply(last.text, left, right);
    }

private:
    struct Operator {
        std::string text; ///< Each of its characters is a token.
        std::size_t index = 0;
    };

    static int strengthOf(std::string_view sign) {
        if (isAmong(sign, {"<<", ">>"}))
            return 1;
        if (isAmong(sign, {"+", "-"}))
            return 2;
        if (isAmong(sign, {"*", "/", "%"}))
            return 3;
        return sign == "**" ? 4 : 0;
    }

    static double apply(std::string_view sign, double left, double right) {
        if (std::isnan(left) || std::isnan(right))
            return NAN;
        if (sign == "+")
            return left + right;
        if (sign == "-")
            return left - right;
        if (sign == "*")
            return left * right;
        if (sign == "/")
            return right == 0 ? NAN : std::trunc(left / right);
        if (sign == "%")
            return std::fmod(left, right);
        if (sign == "**")
            return std::pow(left, right);
        return std::floor(left * std::exp2(sign == "<<" ? right : -right));
    }

    /// The operator that is applied last. Its text is empty if there is none.
    Operator weakestIn(Range range) const {
        Operator weakest;
        for (std::size_t index = range.begin; index < range.end; index = code_.after(index)) {
            Operator found{std::string(code_[index].text), index};
            if (isAmong(found.text, {"<", ">", "*"}) && code_.is(index + 1, found.text))
                found.text += code_[++index].text;
            const int strength = strengthOf(found.text);
            if (strength > 0 && (weakest.text.empty() || strength <= strengthOf(weakest.text)))
                weakest = found;
        }
        return weakest;
    }

    double operand(Range range, int depth) const {
        const Token& first = code_[range.begin];
        if (first.text == "(" && code_.after(range.begin) == range.end)
            return valueOf({range.begin + 1, range.end - 1}, depth + 1);
        if (first.text == "$clog2")
            return std::ceil(std::log2(std::max(operand({range.begin + 1, range.end}, depth), 1.0)));
        if (range.end != range.begin + 1)
            return NAN;
        if (first.isName())
            return valueOfName_(first.name()).value_or(NAN);
        return valueOfNumber(first.text);
    }

    const Code& code_;
    const ValueOfName& valueOfName_;
};

} // namespace

std::optional<double> constantValue(const Code& code, Range range, const ValueOfName& valueOfName) {
    const double value = ConstantReader(code, valueOfName).valueOf(range);
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

} // namespace swordsim::verilog
