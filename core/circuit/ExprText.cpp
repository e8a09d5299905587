#include "core/circuit/ExprText.h"

namespace swordsim::circuit {
namespace {

/// How tightly an operator holds its operands, as in Verilog.
enum class Binding {
    Choice,
    LogicOr,
    LogicAnd,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Order,
    Shift,
    Sum,
    Product,
    Unary,
    Name
};

struct Phrase {
    std::string text;
    Binding binding = Binding::Name;

    std::string atLeast(Binding needed) const { return binding < needed ? "(" + text + ")" : text; }
};

std::string partOfType(const Type& type, int lsb, int width) {
    if (lsb == 0 && width >= type.width)
        return {};
    for (const Type::Field& field : type.fields)
        if (lsb >= field.lsb && lsb + width <= field.lsb + field.type->width)
            return "." + field.name + partOfType(*field.type, lsb - field.lsb, width);
    const int step = type.isArray() ? type.element->width : 1;
    const bool hasRange = type.fields.empty() && type.count() * step == type.width;
    const auto indexAt = [&](int bit) {
        if (!hasRange)
            return std::to_string(bit);
        return std::to_string(type.left < type.right ? type.right - bit / step : type.right + bit / step);
    };
    const int msb = lsb + width - 1;
    if (hasRange && type.isArray() && lsb / step == msb / step)
        return "[" + indexAt(lsb) + "]" + partOfType(*type.element, lsb % step, width);
    return "[" + indexAt(msb) + (width > 1 ? ":" + indexAt(lsb) : "") + "]";
}

class ExprWriter {
public:
    ExprWriter(const Circuit& circuit, int instance) : circuit_(circuit), instance_(instance) {}

    Phrase write(const ExprPtr& wide) const {
        const ExprPtr expr = withoutLeadingZeros(wide);
        const bool isBit = expr->width == 1;
        switch (expr->op) {
        case Op::Constant:
            return {std::to_string(expr->value)};
        case Op::Read:
        case Op::Element:
            return {name(*expr)};
        case Op::Slice:
            return {sliceText(*expr)};
        case Op::Select:
            return {operand(*expr, 0) + "[" + write((*expr)[1]).text +
                    (isBit ? "" : " +: " + std::to_string(expr->width)) + "]"};
        case Op::Concat:
            return {concatText(*expr)};
        case Op::SignExtend:
            return write((*expr)[0]);
        case Op::Not:
            return negation((*expr)[0]);
        case Op::And:
            return isBit ? infix(*expr, "&&", Binding::LogicAnd) : infix(*expr, "&", Binding::BitAnd);
        case Op::Or:
            return isBit ? infix(*expr, "||", Binding::LogicOr) : infix(*expr, "|", Binding::BitOr);
        case Op::Xor:
            return infix(*expr, "^", Binding::BitXor);
        case Op::Parity:
            return {"^" + operand(*expr, 0), Binding::Unary};
        case Op::CountOnes:
            return {"$countones(" + write((*expr)[0]).text + ")"};
        case Op::Add:
            return infix(*expr, "+", Binding::Sum);
        case Op::Subtract:
            return infix(*expr, "-", Binding::Sum);
        case Op::Multiply:
            return infix(*expr, "*", Binding::Product);
        case Op::Divide:
        case Op::SignedDivide:
            return infix(*expr, "/", Binding::Product);
        case Op::Remainder:
        case Op::SignedRemainder:
            return infix(*expr, "%", Binding::Product);
        case Op::Power:
            return {operand(*expr, 0) + " ** " + operand(*expr, 1), Binding::Product};
        case Op::ShiftLeft:
            return infix(*expr, "<<", Binding::Shift);
        case Op::ShiftRight:
            return infix(*expr, ">>", Binding::Shift);
        case Op::SignedShiftRight:
            return infix(*expr, ">>>", Binding::Shift);
        case Op::Equal:
            return comparison(*expr, "==", "==");
        case Op::Less:
        case Op::SignedLess:
            return comparison(*expr, "<", ">");
        case Op::Choose:
            return {write((*expr)[0]).atLeast(Binding::LogicOr) + " ? " + write((*expr)[1]).atLeast(Binding::LogicOr) +
                        " : " + write((*expr)[2]).text,
                    Binding::Choice};
        case Op::Floating:
            return {"'z"};
        case Op::Time:
            return {"$time"};
        }
        return {};
    }

private:
    std::string operand(const Expr& expr, std::size_t index) const { return write(expr[index]).atLeast(Binding::Name); }

    std::string name(const Expr& read) const {
        const Word word = wordOf(read);
        const std::string text = nameOf(word, circuit_, instance_);
        return read.op == Op::Element && word.element < 0 ? text + "[" + write(read[0]).text + "]" : text;
    }

    std::string sliceText(const Expr& part) const {
        const Expr& whole = *part[0];
        const Variable unnamed{.width = whole.width};
        return operand(part, 0) + partText(whole.variable >= 0 ? circuit_.variables[whole.variable] : unnamed,
                                           static_cast<int>(part.value), part.width);
    }

    std::string concatText(const Expr& expr) const {
        std::string text;
        for (const ExprPtr& part : expr.operands) {
            text += text.empty() ? "{" : ", ";
            text += part->isConstant() ? std::to_string(part->width) + "'d" : "";
            text += write(part).text;
        }
        return text + "}";
    }

    Phrase negation(const ExprPtr& of) const {
        if (of->op == Op::Equal)
            return comparison(*of, "!=", "!=");
        if (of->op == Op::Less || of->op == Op::SignedLess)
            return comparison(*of, ">=", "<=");
        return {(of->width == 1 ? "!" : "~") + write(of).atLeast(Binding::Unary), Binding::Unary};
    }

    Phrase infix(const Expr& expr, const std::string& sign, Binding binding) const {
        const auto tighter = static_cast<Binding>(static_cast<int>(binding) + 1);
        const bool isChain = binding <= Binding::BitAnd && expr[1]->op == expr.op;
        return {write(expr[0]).atLeast(binding) + " " + sign + " " +
                    write(expr[1]).atLeast(isChain ? binding : tighter),
                binding};
    }

    /// A constant goes to the right, where `mirrored` is the sign.
    Phrase comparison(const Expr& expr, const std::string& sign, const std::string& mirrored) const {
        const bool swaps = expr[0]->isConstant();
        const ExprPtr left = withoutLeadingZeros(expr[swaps ? 1 : 0]);
        const ExprPtr& right = expr[swaps ? 0 : 1];
        std::string bound = write(right).atLeast(Binding::Shift);
        if (right->isConstant() && expr.op == Op::SignedLess && right->value > maskOf(right->width - 1))
            bound = "-" + std::to_string(-right->value & maskOf(right->width));
        else if (right->isConstant() && left->variable >= 0)
            bound = valueText(circuit_.variables[left->variable], right->value);
        return {write(left).atLeast(Binding::Shift) + " " + (swaps ? mirrored : sign) + " " + bound,
                expr.op == Op::Equal ? Binding::Equality : Binding::Order};
    }

    const Circuit& circuit_;
    int instance_;
};

} // namespace

const Type* wordTypeOf(const Variable& variable) {
    const Type* type = variable.type.get();
    while (type && type->kind == Type::Kind::UnpackedArray)
        type = type->element.get();
    return type;
}

ExprPtr withoutLeadingZeros(const ExprPtr& expr) {
    if (expr->op != Op::Concat || !(*expr)[0]->is(0))
        return expr;
    return withoutLeadingZeros(slice(expr, 0, expr->width - (*expr)[0]->width));
}

std::string nameOf(const Word& word, const Circuit& circuit, int instance) {
    const Variable& variable = circuit.variables[word.variable];
    const std::string prefix = circuit.instances[instance].path + ".";
    std::string name = variable.path.starts_with(prefix) ? variable.path.substr(prefix.size()) : variable.path;
    if (word.element < 0)
        return name;
    std::string indexes;
    std::int64_t inside = variable.count;
    for (const Type* type = variable.type.get(); type && type->kind == Type::Kind::UnpackedArray;
         type = type->element.get()) {
        const std::int64_t place = indexes.empty() ? word.element : word.element % inside;
        inside /= type->count();
        indexes += "[" + std::to_string(type->low() + place / inside) + "]";
    }
    return name + (indexes.empty() ? "[" + std::to_string(word.element) + "]" : indexes);
}

std::string partText(const Variable& variable, int lsb, int width) {
    const Type* type = wordTypeOf(variable);
    return partOfType(type ? *type : *Type::bits(variable.width), lsb, width);
}

std::string valueText(const Variable& variable, std::uint64_t value) {
    if (const Type* type = wordTypeOf(variable))
        for (const auto& [number, name] : type->enumNames)
            if ((static_cast<std::uint64_t>(number) & maskOf(variable.width)) == value)
                return name;
    return std::to_string(value);
}

std::string textOf(const ExprPtr& expr, const Circuit& circuit, int instance) {
    return ExprWriter(circuit, instance).write(expr).text;
}

} // namespace swordsim::circuit
