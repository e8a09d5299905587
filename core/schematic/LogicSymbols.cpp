#include "core/schematic/LogicSymbols.h"

#include "core/circuit/Conditions.h"
#include "core/circuit/ExprText.h"

#include <bit>

namespace swordsim::schematic {
namespace {

using namespace circuit;

/// A multiplexer with more inputs than this, which are all constants, is drawn as a table.
constexpr std::size_t mostConstantInputs = 4;

bool isGate(Op op) {
    return op == Op::And || op == Op::Or || op == Op::Xor;
}

bool isComparison(Op op) {
    return op == Op::Equal || op == Op::Less || op == Op::SignedLess;
}

std::string signOf(Op op, bool isInverted, bool isMirrored) {
    static const std::map<Op, const char*> signs{{Op::Add, "+"},
                                                 {Op::Subtract, "−"},
                                                 {Op::Multiply, "×"},
                                                 {Op::Divide, "÷"},
                                                 {Op::SignedDivide, "÷"},
                                                 {Op::Remainder, "%"},
                                                 {Op::SignedRemainder, "%"},
                                                 {Op::Power, "**"},
                                                 {Op::ShiftLeft, "<<"},
                                                 {Op::ShiftRight, ">>"},
                                                 {Op::SignedShiftRight, ">>>"},
                                                 {Op::Select, "[ ]"},
                                                 {Op::SignExtend, "extend"},
                                                 {Op::Parity, "parity"},
                                                 {Op::CountOnes, "ones"},
                                                 {Op::Time, "$time"},
                                                 {Op::Floating, "z"}};
    if (op == Op::Equal)
        return isInverted ? "≠" : "=";
    if (!isComparison(op))
        return signs.at(op);
    if (isMirrored)
        return isInverted ? "≤" : ">";
    return isInverted ? "≥" : "<";
}

/// For a condition such as `s == 1 || s == 3`, gives `s` and the constants. Gives a null expression for any other.
std::pair<ExprPtr, std::vector<std::uint64_t>> caseLabelsOf(const ExprPtr& condition) {
    ExprPtr selector;
    std::vector<std::uint64_t> labels;
    for (const ExprPtr& test : termsOf(condition, Op::Or)) {
        if (test->op != Op::Equal || !(*test)[1]->isConstant() || (selector && !same(selector, (*test)[0])))
            return {};
        selector = (*test)[0];
        labels.push_back((*test)[1]->value);
    }
    return {selector, labels};
}

/// For a value such as `reset ? 0 : next`, gives the condition and the constant, and sets `value` to `next`.
std::optional<std::pair<ExprPtr, ExprPtr>> takeConstantCase(ExprPtr& value) {
    if (value->op != Op::Choose || (*value)[1]->isConstant() == (*value)[2]->isConstant())
        return std::nullopt;
    const ExprPtr whole = value;
    const bool isFirst = (*whole)[1]->isConstant();
    value = (*whole)[isFirst ? 2 : 1];
    return std::pair(isFirst ? (*whole)[0] : inverse((*whole)[0]), (*whole)[isFirst ? 1 : 2]);
}

bool isSameTap(const Tap& one, const Tap& other) {
    return one.net == other.net && one.lsb == other.lsb && one.bits == other.bits && same(one.constant, other.constant);
}

bool isCaseChain(const ExprPtr& value) {
    if (value->op != Op::Choose || (*value)[2]->op != Op::Choose)
        return false;
    const ExprPtr selector = caseLabelsOf((*value)[0]).first;
    return selector && same(selector, caseLabelsOf((*(*value)[2])[0]).first);
}

} // namespace

Tap LogicSymbols::add(Symbol symbol, int width) {
    Tap output = schematic_.wholeOf(nets_.addNet(width));
    symbol.outputs.resize(1);
    symbol.outputs.front().tap = output;
    symbol.where = where_;
    nets_.addSymbol(std::move(symbol));
    return output;
}

Tap LogicSymbols::tapOf(const Piece& piece) {
    if (drivers_.memories.contains(piece.word.variable))
        return nets_.tapsOf(piece).front();
    return tapOf(slice(readOf(piece.word, circuit_), piece.lsb, piece.width));
}

Tap LogicSymbols::tapOf(const ExprPtr& expr) {
    if (isLiteral(expr))
        return tapOfConstant(expr);
    const auto [first, last] = drawn_.equal_range(expr->hash);
    for (auto known = first; known != last; ++known)
        if (same(known->second.first, expr))
            return known->second.second;
    Tap tap = newTapOf(expr);
    drawn_.emplace(expr->hash, std::pair(expr, tap));
    return tap;
}

Tap LogicSymbols::newTapOf(const ExprPtr& expr) {
    const Expr& whole = expr->op == Op::Slice ? *(*expr)[0] : *expr;
    const int lsb = expr->op == Op::Slice ? static_cast<int>(expr->value) : 0;
    if (whole.variable >= 0 && !drivers_.memories.contains(whole.variable))
        return join(nets_.tapsOf({wordOf(whole), lsb, expr->width}));
    switch (expr->op) {
    case Op::Element:
        return memoryRead(*expr);
    case Op::Slice:
        return partOf(tapOf((*expr)[0]), lsb, expr->width);
    case Op::Concat: {
        if (const ExprPtr narrow = withoutLeadingZeros(expr); narrow != expr)
            return partOf(tapOf(narrow), 0, expr->width);
        std::vector<Tap> parts;
        for (const ExprPtr& part : expr->operands)
            parts.push_back(tapOf(part));
        return join(parts);
    }
    case Op::Not:
        if (isGate((*expr)[0]->op))
            return gate(*(*expr)[0], true);
        return isComparison((*expr)[0]->op) ? operation(*(*expr)[0], true) : gate(*expr, true);
    case Op::Choose:
        return multiplexer(expr);
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply:
        return arithmetic(*expr);
    default:
        return isGate(expr->op) ? gate(*expr, false) : operation(*expr, false);
    }
}

Tap LogicSymbols::join(const std::vector<Tap>& highestFirst) {
    if (highestFirst.size() == 1)
        return highestFirst.front();
    Symbol symbol{.kind = Symbol::Kind::Join};
    int width = 0;
    for (const Tap& tap : highestFirst) {
        symbol.inputs.push_back({tap});
        width += tap.width;
    }
    return add(std::move(symbol), width);
}

Tap LogicSymbols::gate(const Expr& expr, bool isInverted) {
    Symbol symbol{.kind = Symbol::Kind::Gate, .op = expr.op, .outputs = {{.isInverted = isInverted}}};
    for (const ExprPtr& operand : expr.operands)
        symbol.inputs.push_back({tapOf(operand)});
    return add(std::move(symbol), expr.width);
}

Tap LogicSymbols::operation(const Expr& expr, bool isInverted) {
    Symbol symbol{.kind = Symbol::Kind::Operator, .op = expr.op, .outputs = {{.isInverted = isInverted}}};
    for (const ExprPtr& operand : expr.operands)
        symbol.inputs.push_back({tapOf(operand)});
    symbol.signs = expr.value;
    const bool hasTwo = expr.operands.size() == 2;
    const bool isMirrored = isComparison(expr.op) && expr[0]->isConstant();
    symbol.text = signOf(expr.op, isInverted, isMirrored);
    if (hasTwo && (isMirrored || expr[1]->isConstant())) {
        const ExprPtr other = withoutLeadingZeros(expr[isMirrored ? 1 : 0]);
        const Expr& number = *expr[isMirrored ? 0 : 1];
        symbol.inputs[isMirrored ? 0 : 1].isHidden = true;
        if (expr.op == Op::SignedLess && number.value > maskOf(number.width - 1))
            symbol.text += " −" + std::to_string(-number.value & maskOf(number.width));
        else if (other->variable >= 0 && isComparison(expr.op))
            symbol.text += " " + valueText(circuit_.variables[other->variable], number.value);
        else
            symbol.text += " " + std::to_string(number.value);
    }
    if (expr.op == Op::SignedLess || expr.op == Op::SignedDivide || expr.op == Op::SignedRemainder)
        symbol.text += " signed";
    return add(std::move(symbol), expr.width);
}

// The low bits of a sum do not depend on its width. So `{carry, sum} = a + b` needs one adder, and not one for each.
Tap LogicSymbols::arithmetic(const Expr& expr) {
    Symbol symbol{.kind = Symbol::Kind::Operator, .op = expr.op, .text = signOf(expr.op, false, false)};
    for (const ExprPtr& operand : expr.operands)
        symbol.inputs.push_back({tapOf(operand)});
    for (const int index : sums_) {
        Net& net = schematic_.nets[index];
        Symbol& known = schematic_.symbols[net.symbol];
        const auto agree = [width = std::min(net.width, expr.width)](const Pin& one, const Pin& other) {
            return isSameTap(partOf(one.tap, 0, width), partOf(other.tap, 0, width));
        };
        if (known.op != expr.op || !std::ranges::equal(known.inputs, symbol.inputs, agree))
            continue;
        if (net.width < expr.width) {
            net.width = expr.width;
            known.inputs = symbol.inputs;
        }
        return {index, 0, expr.width, expr.width};
    }
    Tap sum = add(std::move(symbol), expr.width);
    sums_.push_back(sum.net);
    return sum;
}

Tap LogicSymbols::multiplexer(const ExprPtr& expr) {
    Symbol symbol{.kind = Symbol::Kind::Multiplexer};
    ExprPtr selector = (*expr)[0];
    if (isCaseChain(expr)) {
        selector = caseLabelsOf(selector).first;
        const Variable unnamed{.width = selector->width};
        const Variable& variable = selector->variable >= 0 ? circuit_.variables[selector->variable] : unnamed;
        std::set<std::uint64_t> taken;
        ExprPtr rest = expr;
        for (; rest->op == Op::Choose; rest = (*rest)[2]) {
            const auto [compared, labels] = caseLabelsOf((*rest)[0]);
            if (!same(compared, selector))
                break;
            Pin pin;
            for (const std::uint64_t label : labels)
                if (taken.insert(label).second) {
                    pin.name += (pin.name.empty() ? "" : ",") + valueText(variable, label);
                    pin.values.push_back(label);
                }
            if (!pin.values.empty()) {
                pin.tap = tapOf((*rest)[1]);
                symbol.inputs.push_back(std::move(pin));
            }
        }
        std::uint64_t missing = 0;
        while (taken.contains(missing))
            ++missing;
        if (missing <= selector->largest)
            symbol.inputs.push_back(
                {tapOf(rest), taken.size() == selector->largest ? valueText(variable, missing) : "else"});
    } else {
        const bool swaps = selector->op == Op::Not && !isComparison((*selector)[0]->op);
        selector = swaps ? (*selector)[0] : selector;
        symbol.inputs.push_back({.tap = tapOf((*expr)[swaps ? 1 : 2]), .name = "0", .values = {0}});
        symbol.inputs.push_back({.tap = tapOf((*expr)[swaps ? 2 : 1]), .name = "1", .values = {1}});
    }
    const auto isConstant = [](const Pin& pin) { return pin.tap.constant != nullptr; };
    if (symbol.inputs.size() > mostConstantInputs && std::ranges::all_of(symbol.inputs, isConstant)) {
        symbol.kind = Symbol::Kind::Table;
        symbol.text = "case " + std::to_string(symbol.inputs.size()) + " × " + std::to_string(expr->width);
        for (Pin& pin : symbol.inputs)
            pin.isHidden = true;
    }
    symbol.inputs.push_back(
        {.tap = tapOf(selector), .role = Pin::Role::Select, .isBelow = symbol.kind == Symbol::Kind::Multiplexer});
    return add(std::move(symbol), expr->width);
}

int LogicSymbols::memoryOf(int variable) {
    if (!memories_.contains(variable)) {
        const Variable& array = circuit_.variables[variable];
        const bool isOurs = array.path.find('$') != std::string::npos || array.path.find("__V") != std::string::npos;
        memories_[variable] =
            nets_.addSymbol({.kind = Symbol::Kind::Memory,
                             .text = std::to_string(array.count) + " × " + std::to_string(array.width),
                             .caption = isOurs ? "" : circuit::nameOf({variable}, circuit_, schematic_.sheet.instance),
                             .where = array.declared,
                             .variables = {variable}});
    }
    return memories_[variable];
}

Tap LogicSymbols::memoryRead(const Expr& expr) {
    Pin address{tapOf(expr[0]), "addr", Pin::Role::Address};
    const Word word = wordOf(expr);
    const bool isThere = word.element >= 0 && word.element < circuit_.variables[expr.variable].count;
    address.isHidden = isThere;
    const bool isNew = !memories_.contains(expr.variable);
    const int memory = memoryOf(expr.variable);
    // The array may be driven from a box, and then this symbol only picks elements from it.
    if (isNew && nets_.isDeclared({expr.variable})) {
        const Tap contents = tapOf(Piece{{expr.variable}, 0, expr.width});
        schematic_.symbols[memory].inputs.push_back({contents, "[*]"});
    }
    schematic_.symbols[memory].inputs.push_back(std::move(address));
    const int net = nets_.addNet(expr.width);
    const std::string name = circuit::nameOf(word, circuit_, schematic_.sheet.instance);
    nets_.addOutput(memory, net,
                    isThere ? name.substr(circuit::nameOf({expr.variable}, circuit_, schematic_.sheet.instance).size())
                            : "data");
    return schematic_.wholeOf(net);
}

Pin LogicSymbols::controlPin(const ExprPtr& condition, std::string name, Pin::Role role) {
    const bool isInverted = condition->op == Op::Not && !isComparison((*condition)[0]->op);
    return {tapOf(isInverted ? (*condition)[0] : condition), std::move(name), role, isInverted};
}

Pin LogicSymbols::clockPin(const circuit::Trigger& trigger) {
    const bool falls = trigger.edge == circuit::Trigger::Edge::Falling;
    return controlPin(falls ? inverse(trigger.signal) : trigger.signal, "", Pin::Role::Clock);
}

void LogicSymbols::addWritePorts(const Driver& driver) {
    where_ = driver.where;
    std::vector<Pin> pins;
    for (const BlockValues::ArrayWrite& write : driver.writes) {
        pins.push_back({tapOf(write.index), "waddr"});
        pins.push_back({tapOf(write.value), "wdata"});
        pins.push_back(controlPin(write.enable, "we", Pin::Role::Enable));
    }
    pins.push_back(clockPin(circuit_.blocks[driver.block].triggers.front()));
    std::vector<Pin>& inputs = schematic_.symbols[memoryOf(driver.drives.front().word.variable)].inputs;
    inputs.insert(inputs.end(), pins.begin(), pins.end());
}

void LogicSymbols::addDataPins(Symbol& symbol, ExprPtr value, const ExprPtr& kept) {
    ExprPtr enable = constant(1, 1);
    while (value->op == Op::Choose && (same((*value)[1], kept) || same((*value)[2], kept)) && !isCaseChain(value)) {
        const bool loadsIfSet = same((*value)[2], kept);
        enable = both(enable, loadsIfSet ? (*value)[0] : inverse((*value)[0]));
        value = (*value)[loadsIfSet ? 1 : 2];
    }
    std::vector<Pin> pins{{tapOf(value), "D"}};
    if (!enable->is(1))
        pins.push_back(controlPin(enable, "EN", Pin::Role::Enable));
    symbol.inputs.insert(symbol.inputs.begin(), pins.begin(), pins.end());
}

void LogicSymbols::addRegister(const Driver& driver, int net) {
    const Piece& piece = driver.drives.front();
    const Variable& variable = circuit_.variables[piece.word.variable];
    const ExprPtr kept = slice(readOf(piece.word, circuit_), piece.lsb, piece.width);
    Symbol symbol{.kind = Symbol::Kind::Register, .outputs = {{schematic_.wholeOf(net), "Q"}}, .where = where_};
    const auto resetPin = [&](const ExprPtr& condition, std::uint64_t loaded, Pin::Role role) {
        std::string name = piece.width == variable.width ? valueText(variable, loaded) : std::to_string(loaded);
        if (name == "0")
            name = "CLR";
        else if (name == "1" && piece.width == 1)
            name = "SET";
        else
            name = "=" + name;
        Pin pin = controlPin(condition, name, role);
        pin.values = {loaded};
        return pin;
    };

    // An edge whose level alone decides the value is a reset. The others are clocks.
    ExprPtr value = driver.value;
    std::vector<circuit::Trigger> clocks = circuit_.blocks[driver.block].triggers;
    std::vector<Pin> resets;
    for (std::size_t index = 0; index < clocks.size() && clocks.size() > 1; ++index) {
        const circuit::Trigger& trigger = clocks[index];
        const ExprPtr active =
            trigger.edge == circuit::Trigger::Edge::Falling ? inverse(trigger.signal) : trigger.signal;
        const ExprPtr loaded = assuming(value, active, true);
        const bool isReset = loaded->isConstant() && !value->isConstant();
        if (!isReset && (!same(loaded, kept) || same(value, kept)))
            continue;
        if (isReset) {
            resets.push_back(resetPin(active, loaded->value, Pin::Role::AsyncReset));
            resets.back().isBelow = resets.size() == 1;
            value = assuming(value, active, false);
        }
        clocks.erase(clocks.begin() + static_cast<std::ptrdiff_t>(index));
        index = -1; // The search starts again, since `value` may have become simpler.
    }
    if (!isCaseChain(value))
        if (const auto reset = takeConstantCase(value))
            symbol.inputs.push_back(resetPin(reset->first, reset->second->value, Pin::Role::Reset));
    addDataPins(symbol, value, kept);
    for (const circuit::Trigger& trigger : clocks)
        symbol.inputs.push_back(clockPin(trigger));
    symbol.inputs.insert(symbol.inputs.end(), resets.begin(), resets.end());
    nets_.addSymbol(std::move(symbol));
}

void LogicSymbols::addDriver(const Driver& driver, int net) {
    where_ = driver.where;
    if (driver.kind == Driver::Kind::Register)
        return addRegister(driver, net);
    const Piece& piece = driver.drives.front();
    const ExprPtr kept = slice(readOf(piece.word, circuit_), piece.lsb, piece.width);
    const ExprPtr& value = driver.value;
    const Variable& variable = circuit_.variables[piece.word.variable];
    const bool isOwnWire = variable.instance == schematic_.sheet.instance && variable.kind == Variable::Kind::Signal &&
                           !drivers_.isOutput(piece.word.variable) && piece.width == variable.width;
    if (const Tap part = value->op == Op::Slice ? tapOf(value) : Tap();
        isOwnWire && part.net >= 0 && part.bits < schematic_.nets[part.net].width && (*value)[0]->variable >= 0) {
        nets_.addSymbol(
            {.kind = Symbol::Kind::Part, .inputs = {{part}}, .outputs = {{schematic_.wholeOf(net)}}, .where = where_});
        return;
    }
    if (value->op != Op::Choose || isCaseChain(value) || !(same((*value)[1], kept) || same((*value)[2], kept)))
        return nets_.connect(net, tapOf(value));
    Symbol latch{.kind = Symbol::Kind::Latch, .outputs = {{schematic_.wholeOf(net), "Q"}}, .where = where_};
    addDataPins(latch, value, kept);
    nets_.addSymbol(std::move(latch));
}

} // namespace swordsim::schematic
