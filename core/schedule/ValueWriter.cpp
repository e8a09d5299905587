#include "core/schedule/ValueWriter.h"

#include "core/schedule/Text.h"

#include <algorithm>
#include <utility>

namespace swordsim::schedule {

bool ValueWriter::isLocal(int variable) const {
    return variable >= 0 && plan_.variable(variable).kind == Variable::Kind::Temporary &&
           !plan_.variable(variable).isArray();
}

std::string ValueWriter::withIndexesFirst(const std::function<std::string()>& writeStatement) {
    std::optional<Indexes> outer = std::exchange(indexes_, Indexes());
    std::string statement = writeStatement();
    const Indexes own = *std::exchange(indexes_, std::move(outer));
    if (own.empty())
        return statement;
    std::string block = "begin\n";
    for (const Index& index : own)
        block += text("logic [31:0] ", index.name, ";\n");
    for (const Index& index : own)
        block += text(index.name, " = ", index.text, ";\n");
    return block + statement + "end\n";
}

std::string ValueWriter::bitIndex(const ExprPtr& lsb) {
    const ExprPtr wide = resized(lsb, 32);
    if (!indexes_ || lsb->size <= 2)
        return value(wide);
    const auto known = std::ranges::find_if(*indexes_, [&](const Index& it) { return same(it.value, wide); });
    if (known != indexes_->end())
        return known->name;
    std::string written = value(wide);
    indexes_->push_back({wide, text("k", ++indexCount_), std::move(written)});
    return indexes_->back().name;
}

ValueWriter::Word ValueWriter::word(int variable, const ExprPtr& index, Storage::Copy wanted) {
    if (isLocal(variable))
        return {text("x", variable)};
    const bool hasWanted = !writesDirectly(task_) && storage_.has(variable, wanted);
    const Storage::Slot slot = storage_.slotOf(variable, hasWanted ? wanted : Storage::Copy::Present);
    const Storage::Array& array = *slot.array;
    if (array.count == 0)
        return {array.name};
    if (!index)
        return {text(array.name, "[", array.first + slot.index, "]")};
    const ExprPtr declared = binary(Op::Add, resized(index, 32), constant(32, array.first));
    const ExprPtr wide = resized(index, std::max(index->width, 32));
    const ExprPtr isInside = binary(Op::Less, wide, constant(wide->width, array.count));
    return {text(array.name, "[", value(declared), "]"), isInside->is(1) ? "" : value(isInside)};
}

std::string ValueWriter::reading(const Expr& from, int width,
                                 const std::function<std::string(const std::string&)>& bits) {
    const Storage::Copy copy = from.seesOwnWrites ? Storage::Copy::Next : Storage::Copy::Present;
    const Word source = word(from.variable, from.op == Op::Element ? from[0] : nullptr, copy);
    const std::string picked = bits(source.name);
    return source.test.empty() ? picked : text("(", source.test, " ? ", picked, " : ", verilogNumber(width, 0), ")");
}

std::string ValueWriter::selection(const Expr& expr) {
    const Expr& from = *expr[0];
    const ExprPtr lsb = expr.op == Op::Slice ? constant(32, expr.value) : expr[1];
    const bool isDirect =
        from.variable >= 0 && expr.width <= from.width && (lsb->isConstant() || (from.width > 64 && lsb->width <= 32));
    if (!isDirect)
        return text(expr.width, "'({", value(expr[0]), "} >> ", value(lsb), ")");
    const int last = from.width - expr.width;
    return reading(from, expr.width, [&](const std::string& name) {
        const std::string at = bitIndex(lsb);
        std::string inside = text(name, "[", at, " +: ", expr.width, "]");
        if (lsb->largest <= static_cast<std::uint64_t>(last))
            return inside;
        const std::string end = verilogNumber(32, last);
        const std::string rest = text(name, "[", last, " +: ", expr.width, "] >> (", at, " - ", end, ")");
        return text("(", at, " <= ", end, " ? ", inside, " : ", expr.width == 1 ? "1'b0" : rest, ")");
    });
}

std::string ValueWriter::operation(const Expr& expr) {
    static const std::map<Op, const char*> symbols{{Op::And, "&"},         {Op::Or, "|"},
                                                   {Op::Xor, "^"},         {Op::Add, "+"},
                                                   {Op::Subtract, "-"},    {Op::Multiply, "*"},
                                                   {Op::Divide, "/"},      {Op::SignedDivide, "/"},
                                                   {Op::Remainder, "%"},   {Op::SignedRemainder, "%"},
                                                   {Op::Power, "**"},      {Op::ShiftLeft, "<<"},
                                                   {Op::ShiftRight, ">>"}, {Op::SignedShiftRight, ">>>"},
                                                   {Op::Equal, "=="},      {Op::Less, "<"},
                                                   {Op::SignedLess, "<"}};
    std::uint64_t signs = expr.op == Op::Power ? expr.value : 0;
    if (expr.op == Op::SignedDivide || expr.op == Op::SignedRemainder || expr.op == Op::SignedLess)
        signs = 3;
    if (expr.op == Op::SignedShiftRight)
        signs = 1;
    const auto operand = [&](std::size_t side) {
        return (signs >> side & 1) != 0 ? text("$signed(", value(expr[side]), ")") : value(expr[side]);
    };
    // Verilator takes only so many words on a line.
    const char* gap = expr.size > 40 ? "\n" : " ";
    return text(signs != 0 ? "$unsigned(" : "(", operand(0), gap, symbols.at(expr.op), " ", operand(1), ")");
}

std::string ValueWriter::value(const ExprPtr& pointer) {
    const Expr& expr = *pointer;
    switch (expr.op) {
    case Op::Constant:
        return verilogNumber(expr.width, expr.value);
    case Op::Read:
    case Op::Element:
        return reading(expr, expr.width, [](const std::string& name) { return name; });
    case Op::Slice:
    case Op::Select:
        return selection(expr);
    case Op::Concat: {
        const char* separator = expr.size > 40 ? ",\n" : ", ";
        std::string parts;
        for (const ExprPtr& part : expr.operands)
            parts += (parts.empty() ? "{" : separator) + value(part);
        return parts + "}";
    }
    case Op::SignExtend:
        return text("$unsigned(", expr.width, "'($signed(", value(expr[0]), ")))");
    case Op::Not:
        return text("(~", value(expr[0]), ")");
    case Op::Parity:
        return text("(^", value(expr[0]), ")");
    case Op::CountOnes:
        return text("$unsigned(32'($countones(", value(expr[0]), ")))");
    case Op::Choose:
        return text("(", value(expr[0]), " ? ", value(expr[1]), "\n: ", value(expr[2]), ")");
    case Op::Time:
        return "$time";
    default:
        return operation(expr);
    }
}

} // namespace swordsim::schedule
