#include "core/base/Translated.h"
#include "core/toolchain/BodyReader.h"
#include "core/toolchain/Literal.h"

#include <bit>

namespace swordsim {
namespace {

using namespace circuit;

/// Runtime.h makes Verilator's buffers large enough for a division of this many bits, and no larger.
constexpr int widestDivision = 65536;
constexpr int widestValue = 1 << 22;

/// The language leaves a division by zero open. This is what the divider that synthesis builds gives.
ExprPtr divided(Op op, const ExprPtr& left, const ExprPtr& right) {
    const int width = left->width;
    ExprPtr byZero = left;
    if (op == Op::Divide)
        byZero = allOnes(width);
    if (op == Op::SignedDivide)
        byZero = choose(slice(left, width - 1, 1), constant(width, 1), allOnes(width));
    return choose(isNonzero(right), binary(op, left, right), byZero);
}

bool mayFloat(const ExprPtr& bit) {
    return bit->op == Op::Floating || (bit->op == Op::Choose && (mayFloat((*bit)[1]) || mayFloat((*bit)[2])));
}

ExprPtr repeated(const ExprPtr& part, int width) {
    if (part->width == 1 && part->op != Op::Floating && !part->isConstant())
        return make({Op::SignExtend, width, {part}});
    return concat(Exprs(width / part->width, part));
}

ExprPtr reversed(const ExprPtr& value, int step) {
    Exprs parts;
    for (int lsb = 0; lsb < value->width; lsb += step)
        parts.push_back(slice(value, lsb, std::min(step, value->width - lsb)));
    return concat(std::move(parts));
}

ExprPtr ceilingOfLog2(const ExprPtr& value, int width) {
    ExprPtr result = constant(width, std::min(value->width, 64));
    for (int bits = std::min(value->width, 64) - 1; bits >= 0; --bits) {
        const ExprPtr isMore = binary(Op::Less, constant(value->width, std::uint64_t{1} << bits), value);
        result = choose(isMore, result, constant(width, bits));
    }
    return result;
}

} // namespace

int BodyReader::widthOf(const SyntaxNode& node) const {
    const TypePtr type = scopes_.types.shapeOf(node);
    if (!type || type->width == 0)
        node.refuse();
    if (type->width > widestValue)
        throw Error(node.where, translated("this value is wider than the limit of %1 bits", widestValue));
    return type->width;
}

int BodyReader::addTemporary(const Location& where, int width) {
    return circuit_.add(
        {scope_->prefix + "$value", Variable::Kind::Temporary, width, 0, nullptr, where, scope_->instance});
}

BodyReader::ExprPtr BodyReader::kept(const Location& where, const ExprPtr& value) {
    const int temporary = addTemporary(where, value->width);
    body_->push_back(circuit::assignment(where, circuit_.whole(temporary), value));
    return circuit_.read(temporary);
}

BodyReader::ExprPtr BodyReader::expression(const SyntaxNode& node) {
    if (node.tag == "const") {
        const ExprPtr value = Literal(node).value();
        return scopes_.types.shapeOf(node) ? resized(value, widthOf(node)) : value;
    }
    if (node.isAmong({"varref", "varxref", "arraysel", "funcref"}))
        return circuit_.read(targetOf(part(node, Use::Read)));
    if (node.isAmong({"time", "timed"}))
        return make({Op::Time, 64});
    if (node.isAmong({"cvtpackstring", "sformatarg"}))
        return expression(node.child(0));
    if (node.tag == "exprstmt") {
        std::for_each(node.children.begin(), node.children.end() - 1, [&](const auto& it) { statement(it); });
        return kept(node.where, expression(node.children.back()));
    }
    if (!scopes_.types.shapeOf(node)) {
        // A variable of that type is the better thing to name.
        for (const SyntaxNode& child : node.children)
            expression(child);
        throw Error(node.where, translated("a value of the type %1 is no hardware", scopes_.types.nameOf(node)));
    }
    for (const auto kind : {&BodyReader::selection, &BodyReader::operation, &BodyReader::comparison,
                            &BodyReader::reduction, &BodyReader::structure, &BodyReader::realOperation})
        if (const ExprPtr value = (this->*kind)(node))
            return resized(value, widthOf(node));
    for (const SyntaxNode& child : node.children)
        expression(child);
    node.refuse();
}

BodyReader::ExprPtr BodyReader::selection(const SyntaxNode& node) {
    const int width = widthOf(node);
    if (node.tag == "sel") {
        ExprPtr from = expression(node.child(0));
        const ExprPtr lsb = expression(node.child(1));
        // A wide constant is a table. It must not be put together anew for each look.
        if (from->width > 64 && isLiteral(from) && !lsb->isConstant()) {
            const int table = addTemporary(node.where, from->width);
            circuit_.variables[table].kind = Variable::Kind::Constant;
            circuit_.variables[table].setContents(0, 0, from);
            from = circuit_.read(table);
        }
        return select(from, lsb, width);
    }
    if (node.isAmong({"extend", "streamr", "ccast", "signed", "unsigned"}))
        return expression(node.child(0));
    if (node.tag == "extends")
        return make({Op::SignExtend, width, {expression(node.child(0))}});
    if (node.tag == "concat")
        return concat({expression(node.child(0)), expression(node.child(1))});
    if (node.tag == "replicate")
        return repeated(expression(node.child(0)), width);
    if (node.tag == "streaml")
        return reversed(expression(node.child(0)), static_cast<int>(expression(node.child(1))->value));
    if (!node.isAmong({"cond", "condbound", "bufif1"}))
        return nullptr;
    const ExprPtr test = expression(node.child(0));
    const ExprPtr ifSet = resized(expression(node.child(1)), width);
    if (node.tag != "bufif1")
        return choose(isNonzero(test), ifSet, resized(expression(node.child(2)), width));
    Exprs bits;
    for (int bit = width - 1; bit >= 0; --bit)
        bits.push_back(choose(slice(test, bit, 1), slice(ifSet, bit, 1), make({Op::Floating, 1})));
    return concat(std::move(bits));
}

BodyReader::ExprPtr BodyReader::operation(const SyntaxNode& node) {
    static const std::map<std::string, Op> operators{{"and", Op::And},           {"or", Op::Or},
                                                     {"xor", Op::Xor},           {"add", Op::Add},
                                                     {"sub", Op::Subtract},      {"mul", Op::Multiply},
                                                     {"muls", Op::Multiply},     {"div", Op::Divide},
                                                     {"moddiv", Op::Remainder},  {"divs", Op::SignedDivide},
                                                     {"shiftl", Op::ShiftLeft},  {"moddivs", Op::SignedRemainder},
                                                     {"shiftr", Op::ShiftRight}, {"shiftrs", Op::SignedShiftRight},
                                                     {"pow", Op::Power},         {"powsu", Op::Power},
                                                     {"powus", Op::Power},       {"powss", Op::Power}};
    const int width = widthOf(node);
    if (node.tag == "not")
        return inverse(resized(expression(node.child(0)), width));
    if (node.tag == "negate")
        return binary(Op::Subtract, constant(width, 0), resized(expression(node.child(0)), width));
    const auto found = operators.find(node.tag);
    if (found == operators.end())
        return nullptr;

    const Op op = found->second;
    ExprPtr left = expression(node.child(0));
    left = resized(left, std::max(left->width, width));
    const ExprPtr right = expression(node.child(1));
    // Verilator turns `c ? 1'bz : 1'b0` into `c & 1'bz`, and likewise for 1 and `|`.
    if (width == 1 && (op == Op::And || op == Op::Or) && (mayFloat(left) || mayFloat(right))) {
        const ExprPtr& floating = mayFloat(left) ? left : right;
        const ExprPtr& test = mayFloat(left) ? right : left;
        return op == Op::And ? choose(test, floating, constant(1, 0)) : choose(test, constant(1, 1), floating);
    }
    if (op == Op::Power) {
        const std::uint64_t signs = (node.tag.starts_with("pows") ? 1 : 0) | (node.tag.ends_with('s') ? 2 : 0);
        return make({op, left->width, {left, right}, signs});
    }
    if (node.tag.starts_with("shift"))
        return binary(op, left, right);
    if (node.tag.find("div") == std::string::npos)
        return binary(op, left, resized(right, left->width));
    if (width > widestDivision)
        throw Error(node.where, translated("this division is wider than the limit of %1 bits", widestDivision));
    return divided(op, left, resized(right, left->width));
}

BodyReader::ExprPtr BodyReader::matches(const ExprPtr& value, const SyntaxNode& pattern, std::string_view wildcards) {
    if (pattern.tag != "const") {
        const ExprPtr other = expression(pattern);
        const int width = std::max(value->width, other->width);
        return binary(Op::Equal, resized(value, width), resized(other, width));
    }
    Literal literal(pattern);
    literal.digits.insert(0, std::max(value->width - literal.width(), 0), '0');
    // No wire of a real chip is ever x or z.
    if (literal.digits.find_first_not_of("01" + std::string(wildcards)) != std::string::npos)
        return constant(1, 0);
    ExprPtr cared = resized(value, literal.width());
    if (literal.digits.find_first_of(wildcards) != std::string::npos)
        cared = binary(Op::And, cared, literal.bitsThatAre("01"));
    return binary(Op::Equal, cared, literal.bitsThatAre("1"));
}

BodyReader::ExprPtr BodyReader::comparison(const SyntaxNode& node) {
    if (node.isAmong({"eq", "neq", "eqcase", "neqcase", "eqwild", "neqwild"})) {
        const bool swaps = node.child(0).tag == "const" && !node.tag.ends_with("wild");
        const SyntaxNode& pattern = node.child(swaps ? 0 : 1);
        const Exprs left = values(node.child(swaps ? 1 : 0));
        const ExprPtr equal = left.size() == 1 ? matches(left[0], pattern, node.tag.ends_with("wild") ? "xz" : "")
                                               : binary(Op::Equal, concat(left), concat(values(pattern)));
        return node.tag.starts_with('n') ? inverse(equal) : equal;
    }
    if (!node.isAmong({"lt", "lts", "gt", "gts", "lte", "ltes", "gte", "gtes"}))
        return nullptr;
    ExprPtr left = expression(node.child(0));
    ExprPtr right = expression(node.child(1));
    const int width = std::max(left->width, right->width);
    const bool allowsEqual = node.tag.find('e') != std::string::npos;
    const bool isGreater = node.tag.starts_with('g');
    // Only "less" exists: a > b is b < a, a >= b is !(a < b), and a <= b is !(b < a).
    if (isGreater != allowsEqual)
        std::swap(left, right);
    const Op op = node.tag.ends_with('s') ? Op::SignedLess : Op::Less;
    const ExprPtr less = binary(op, resized(left, width), resized(right, width));
    return allowsEqual ? inverse(less) : less;
}

BodyReader::ExprPtr BodyReader::reduction(const SyntaxNode& node) {
    if (node.isAmong({"logand", "logor", "logif", "logeq"})) {
        const ExprPtr left = condition(node.child(0));
        const ExprPtr right = condition(node.child(1));
        if (node.tag == "logif")
            return binary(Op::Or, inverse(left), right);
        if (node.tag == "logeq")
            return binary(Op::Equal, left, right);
        return binary(node.tag == "logand" ? Op::And : Op::Or, left, right);
    }
    if (node.tag == "isunknown")
        return constant(1, 0);
    if (!node.isAmong({"lognot", "redor", "redand", "redxor", "countones", "onehot", "onehot0", "clog2"}))
        return nullptr;
    const ExprPtr of = expression(node.child(0));
    if (node.tag == "lognot")
        return inverse(isNonzero(of));
    if (node.tag == "redor")
        return isNonzero(of);
    if (node.tag == "redand")
        return binary(Op::Equal, of, allOnes(of->width));
    if (node.tag == "redxor")
        return make({Op::Parity, 1, {of}});
    if (node.tag == "clog2")
        return ceilingOfLog2(of, widthOf(node));
    ExprPtr ones = make({Op::CountOnes, 32, {of}});
    if (node.tag == "countones")
        return ones;
    return node.tag == "onehot" ? binary(Op::Equal, ones, constant(32, 1)) : binary(Op::Less, ones, constant(32, 2));
}

BodyReader::ExprPtr BodyReader::structure(const SyntaxNode& node) {
    if (node.tag == "conspackuorstruct") {
        Exprs members;
        for (const SyntaxNode& member : node.children)
            members.push_back(expression(member.child(0)));
        return concat(std::move(members));
    }
    if (node.tag != "structsel")
        return nullptr;
    return slice(expression(node.child(0)), fieldOf(node).lsb, widthOf(node));
}

} // namespace swordsim
