// `count == 1e8` turns the counter into a real number. As long as all values are whole, integers give the same results.

#include "core/toolchain/BodyReader.h"

#include <charconv>
#include <cmath>

namespace swordsim {
namespace {

using namespace circuit;

std::optional<double> realConstant(const SyntaxNode& node) {
    const std::string& text = node.name();
    double value = 0;
    const bool isNumber =
        node.tag == "const" && std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc();
    return isNumber && std::abs(value) < 1e15 ? std::optional(value) : std::nullopt;
}

ExprPtr wholeConstant(double value) {
    return constant(64, static_cast<std::uint64_t>(std::llround(value)));
}

} // namespace

BodyReader::ExprPtr BodyReader::wholeReal(const SyntaxNode& node) {
    static const std::map<std::string, Op> operators{{"addd", Op::Add}, {"subd", Op::Subtract}, {"muld", Op::Multiply}};
    if (const std::optional<double> value = realConstant(node); value && *value == std::floor(*value))
        return wholeConstant(*value);
    if (node.isAmong({"itord", "istord"})) {
        const ExprPtr bits = expression(node.child(0));
        return node.tag == "istord" && bits->width < 64 ? make({Op::SignExtend, 64, {bits}}) : resized(bits, 64);
    }
    if (node.tag == "cond")
        return choose(condition(node.child(0)), wholeReal(node.child(1)), wholeReal(node.child(2)));
    if (const auto found = operators.find(node.tag); found != operators.end())
        return binary(found->second, wholeReal(node.child(0)), wholeReal(node.child(1)));
    // This throws, unless it is the time.
    return resized(expression(node), 64);
}

BodyReader::ExprPtr BodyReader::realOperation(const SyntaxNode& node) {
    if (node.isAmong({"rtois", "rtoirounds"}))
        return wholeReal(node.child(0));
    if (!node.isAmong({"eqd", "neqd", "ltd", "lted", "gtd", "gted"}))
        return nullptr;
    const bool isEquality = node.isAmong({"eqd", "neqd"});
    const bool isInverted = node.isAmong({"neqd", "lted", "gted"});
    const bool swaps = node.isAmong({"gtd", "lted"});
    const SyntaxNode& low = node.child(swaps ? 1 : 0);
    const SyntaxNode& high = node.child(swaps ? 0 : 1);
    const std::optional<double> lowValue = realConstant(low);
    const std::optional<double> highValue = realConstant(high);
    // A whole number is above a fraction if it is above its floor, and below one if it is below its ceiling.
    const ExprPtr left = lowValue ? wholeConstant(std::floor(*lowValue)) : wholeReal(low);
    const ExprPtr right = highValue ? wholeConstant(std::ceil(*highValue)) : wholeReal(high);
    const double fixed = lowValue.value_or(highValue.value_or(0));
    ExprPtr result = binary(isEquality ? Op::Equal : Op::SignedLess, left, right);
    if (isEquality && fixed != std::floor(fixed))
        result = constant(1, 0);
    return isInverted ? inverse(result) : result;
}

} // namespace swordsim
