#include "core/design/FindMachines.h"

#include "core/circuit/Conditions.h"
#include "core/circuit/ExprText.h"
#include "core/design/SignalNames.h"

#include <bit>
#include <set>

namespace swordsim {
namespace {

using circuit::ExprPtr;
using circuit::Op;

constexpr std::size_t mostStates = 64;
constexpr std::size_t mostUnnamedStates = 32;
constexpr int mostWiresInRow = 6;
constexpr int largestNextState = 8000;
/// A register of at most this many bits may be loaded with any value, and still be a machine.
constexpr int widestLoadedState = 4;
constexpr std::size_t mostOutputs = 12;

/// True if the last part of the path has one of the words in it, in any letter case.
bool hasInName(const std::string& path, std::initializer_list<std::string_view> words) {
    const std::string name = inLowerCase(lastNameOf(path));
    return std::ranges::any_of(words, [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

bool isCalledReset(const std::string& path) {
    return hasInName(path, {"rst", "reset", "clr", "clear", "restart"}) && !hasInName(path, {"first", "burst"});
}

/// Calls `visit` for each value that the conditions of an expression choose from.
void forEachOutcome(const ExprPtr& value, const std::function<void(const ExprPtr&)>& visit) {
    if (value->op != Op::Choose)
        return visit(value);
    forEachOutcome((*value)[1], visit);
    forEachOutcome((*value)[2], visit);
}

bool hasNamedValues(const ExprPtr& value, const circuit::Circuit& circuit) {
    const Type* type = value->variable < 0 ? nullptr : circuit::wordTypeOf(circuit.variables[value->variable]);
    return type && !type->enumNames.empty();
}

bool isOneHot(const std::map<std::uint64_t, std::string>& names) {
    return !names.empty() &&
           std::ranges::all_of(names, [](const auto& name) { return std::popcount(name.first) <= 1; });
}

/// The condition under which `value` is `wanted`.
ExprPtr conditionOfValue(const ExprPtr& value, std::uint64_t wanted) {
    if (value->op == Op::Choose)
        return circuit::chosenBit((*value)[0], conditionOfValue((*value)[1], wanted),
                                  conditionOfValue((*value)[2], wanted));
    if (value->op != Op::Concat)
        return circuit::binary(Op::Equal, value, circuit::constant(value->width, wanted));
    ExprPtr all = circuit::constant(1, 1);
    int lsb = value->width;
    for (const ExprPtr& part : value->operands) {
        lsb -= part->width;
        all = circuit::both(all, conditionOfValue(part, wanted >> lsb & circuit::maskOf(part->width)));
    }
    return all;
}

/// Turns a test such as `(a ? 1 : b) == 2` into `!a && b == 2`.
ExprPtr withPlainTests(const ExprPtr& expr) {
    return circuit::replaced(expr, [](const ExprPtr& node) -> ExprPtr {
        if (node->op == Op::Equal && (*node)[0]->op == Op::Choose && (*node)[1]->isConstant())
            return withPlainTests(conditionOfValue((*node)[0], (*node)[1]->value));
        return nullptr;
    });
}

/// Takes a reset out of the next values, and gives its condition and the value that it sets. A reset is a one-bit
/// signal with a name such as "rst" that leads from every state to the same state.
std::optional<std::pair<ExprPtr, std::uint64_t>> takeReset(std::map<std::uint64_t, ExprPtr>& nextOf,
                                                           const circuit::Circuit& circuit) {
    circuit::Exprs candidates;
    for (const auto& entry : nextOf)
        circuit::forEachNode(entry.second, [&](const circuit::Expr& node) {
            if (node.op == Op::Read && node.width == 1 &&
                std::ranges::none_of(candidates, [&](const ExprPtr& it) { return it->variable == node.variable; }))
                candidates.push_back(circuit.read(node.variable));
        });
    std::optional<std::pair<ExprPtr, std::uint64_t>> reset;
    for (const ExprPtr& signal : candidates) {
        if (!isCalledReset(circuit.variables[signal->variable].path))
            continue;
        for (const ExprPtr& condition : {signal, circuit::inverse(signal)}) {
            const ExprPtr target = circuit::assuming(nextOf.begin()->second, condition, true);
            const auto leadsThere = [&](const auto& entry) {
                return circuit::same(circuit::assuming(entry.second, condition, true), target);
            };
            if (!target->isConstant() || (reset && reset->second != target->value) ||
                !std::ranges::all_of(nextOf, leadsThere))
                continue;
            reset = {reset ? circuit::either(reset->first, condition) : condition, target->value};
            for (auto& entry : nextOf)
                entry.second = circuit::assuming(entry.second, condition, false);
            break;
        }
    }
    return reset;
}

} // namespace

bool isCalledState(const std::string& path) {
    return hasInName(path, {"state", "fsm", "status"});
}

struct MachineFinder::Register {
    int variable = 0;
    ExprPtr next; ///< The value after a clock edge, with the wires that carry it written out.
    std::map<std::uint64_t, std::string> names;
    std::set<int> carriers;             ///< The wires that are written out in `next`.
    std::map<int, bool> dependsOnState; ///< By wire.
    std::map<std::pair<int, std::uint64_t>, ExprPtr> wiresInState;
    bool takesAnyValue = false; ///< Like a position, it can take too many values to list.
};

MachineFinder::MachineFinder(const circuit::Circuit& circuit) : circuit_(circuit) {
    for (int block = 0; block < std::ssize(circuit.blocks); ++block) {
        const bool isInitial = circuit.blocks[block].kind == circuit::Block::Kind::Initial;
        circuit::forEachStatement(circuit.blocks[block].body, [&](const circuit::Statement& statement) {
            if (isInitial && statement.value && statement.value->isConstant() && circuit.isWhole(statement.target))
                firstValues_[statement.target.variable] = statement.value->value;
            if (isInitial || !statement.writes())
                return;
            std::vector<int>& blocks = writers_[statement.target.variable];
            if (blocks.empty() || blocks.back() != block)
                blocks.push_back(block);
        });
    }
}

ExprPtr MachineFinder::drivenValue(int variable, bool byClock) {
    const auto writers = writers_.find(variable);
    const int width = circuit_.variables[variable].width;
    if (writers == writers_.end() || width > 64 || circuit_.variables[variable].isArray())
        return nullptr;
    std::map<std::int64_t, ExprPtr> parts;
    for (const int block : writers->second) {
        if ((circuit_.blocks[block].kind == circuit::Block::Kind::Clocked) != byClock)
            return nullptr;
        if (!values_.contains(block))
            values_[block] = circuit::valuesOf(circuit_.blocks[block], circuit_);
        const auto value = values_[block].words.find({variable});
        if (value == values_[block].words.end())
            continue;
        if (!value->second.expr)
            return nullptr;
        for (const auto& [from, to] : value->second.written.ranges()) {
            const ExprPtr part = slice(value->second.expr, static_cast<int>(from), static_cast<int>(to - from));
            const bool isOnlyWriter = parts.emplace(from, part).second;
            if (!isOnlyWriter)
                return nullptr;
        }
    }
    ExprPtr whole;
    for (const auto& [lsb, part] : parts) {
        if (lsb != (whole ? whole->width : 0))
            return nullptr;
        whole = whole ? circuit::concat({part, whole}) : part;
    }
    return whole ? circuit::resized(whole, width) : nullptr;
}

// A wire that only brings a value from outside keeps its name. Those that the state goes through are written out.
ExprPtr MachineFinder::withWiresWrittenOut(const ExprPtr& value, Register& state, int depth) {
    if (value->op == Op::Choose)
        return circuit::choose((*value)[0], withWiresWrittenOut((*value)[1], state, depth),
                               withWiresWrittenOut((*value)[2], state, depth));
    if (value->op == Op::Slice || value->op == Op::Concat) {
        circuit::Exprs operands;
        for (const ExprPtr& operand : value->operands)
            operands.push_back(operand->width > 1 ? withWiresWrittenOut(operand, state, depth) : operand);
        return circuit::withOperands(value, std::move(operands));
    }
    if (value->op != Op::Read || value->variable == state.variable || depth == mostWiresInRow)
        return value;
    const ExprPtr driven = drivenValue(value->variable, false);
    if (!driven || driven->size > largestNextState / 4)
        return value;
    const bool isOwn = circuit_.variables[value->variable].instance == circuit_.variables[state.variable].instance &&
                       circuit_.blocks[writers_[value->variable].front()].kind != circuit::Block::Kind::Connection;
    if (!isOwn && !dependsOn(value, state, 0))
        return value;
    state.carriers.insert(value->variable);
    // A next state that is not set on every path is a latch. We assume that it still holds the present state.
    const ExprPtr withoutLatch = circuit::replaced(driven, [&](const ExprPtr& node) {
        return circuit::same(node, value) ? circuit::resized(circuit_.read(state.variable), value->width) : nullptr;
    });
    const ExprPtr written = withWiresWrittenOut(withoutLatch, state, depth + 1);
    return written->size > largestNextState ? value : written;
}

bool MachineFinder::dependsOn(const ExprPtr& expr, Register& state, int depth) {
    return circuit::anyNode(expr, [&](const circuit::Expr& node) {
        if (node.op != Op::Read || node.variable == state.variable)
            return node.op == Op::Read;
        if (depth < mostWiresInRow && state.dependsOnState.emplace(node.variable, false).second)
            if (const ExprPtr driven = drivenValue(node.variable, false))
                state.dependsOnState[node.variable] = dependsOn(driven, state, depth + 1);
        const auto known = state.dependsOnState.find(node.variable);
        return known != state.dependsOnState.end() && known->second;
    });
}

// A wire keeps its name unless the state alone decides its value.
ExprPtr MachineFinder::inState(const ExprPtr& expr, Register& state, std::uint64_t value, int depth) {
    return circuit::replaced(expr, [&](const ExprPtr& node) -> ExprPtr {
        if (node->op != Op::Read)
            return nullptr;
        if (node->variable == state.variable)
            return circuit::constant(node->width, value);
        const std::pair key(node->variable, value);
        if (depth < mostWiresInRow && dependsOn(node, state, 0) && state.wiresInState.emplace(key, node).second)
            if (const ExprPtr fixed = inState(drivenValue(node->variable, false), state, value, depth + 1);
                fixed->isConstant())
                state.wiresInState[key] = fixed;
        const auto known = state.wiresInState.find(key);
        return known == state.wiresInState.end() ? node : known->second;
    });
}

std::optional<MachineFinder::Register> MachineFinder::registerOf(int variable) {
    Register state{variable, drivenValue(variable, true)};
    if (!state.next)
        return std::nullopt;
    state.next = withWiresWrittenOut(state.next, state, 0);
    if (state.next->size > largestNextState)
        return std::nullopt;
    const int width = circuit_.variables[variable].width;
    const auto addNames = [&](int from) {
        if (const TypePtr& type = circuit_.variables[from].type; type && type->width == width)
            for (const auto& [value, name] : type->enumNames)
                state.names.emplace(static_cast<std::uint64_t>(value) & circuit::maskOf(width), name);
    };
    addNames(variable);
    std::ranges::for_each(state.carriers, addNames);
    return state;
}

std::optional<StateMachine> MachineFinder::find(int variable, bool isEnum) {
    std::optional<Register> state = registerOf(variable);
    if (!state)
        return std::nullopt;
    const int width = circuit_.variables[variable].width;
    bool holds = false;
    bool computes = false;
    bool loads = false;
    bool setsConstant = false;
    forEachOutcome(state->next, [&](const ExprPtr& outcome) {
        if (outcome->op == Op::Read && outcome->variable == variable)
            holds = true;
        else if (outcome->isConstant())
            setsConstant = true;
        else if (dependsOn(outcome, *state, 0))
            computes = true;
        else
            loads = true;
    });
    const bool decides = computes || circuit::anyNode(state->next, [&](const circuit::Expr& node) {
                             return node.op == Op::Choose && dependsOn(node[0], *state, 0);
                         });
    const bool hasNames = state->names.size() >= 2;
    const bool isCalledSo = isCalledState(circuit_.variables[variable].path);
    if (!decides && !(holds && setsConstant && (isEnum || (hasNames && isCalledSo))))
        return std::nullopt;
    if (loads && !isEnum && (!hasNames || width > widestLoadedState))
        return std::nullopt;
    // Counters and shift registers compute their next value, and are better shown as numbers.
    if (computes && !hasNames && !isCalledSo)
        return std::nullopt;

    const std::size_t named = state->names.size();
    std::optional<StateMachine> machine = explore(*state);
    if (!machine || machine->transitions.empty())
        return std::nullopt;
    const std::size_t count = machine->states.size();
    if (!isEnum && !isCalledSo && (state->takesAnyValue || (computes && count > named)))
        return std::nullopt;
    if (!hasNames && (count > mostUnnamedStates || (count < 3 && !isCalledSo)))
        return std::nullopt;
    return machine;
}

std::optional<StateMachine> MachineFinder::describe(int variable, const std::vector<StateMachine::State>& known) {
    std::optional<Register> state = registerOf(variable);
    if (!state)
        return std::nullopt;
    for (const StateMachine::State& given : known)
        state->names[static_cast<std::uint64_t>(given.value) & circuit::maskOf(state->next->width)] = given.name;
    return explore(*state);
}

std::optional<StateMachine> MachineFinder::explore(Register& state) {
    const circuit::Variable& variable = circuit_.variables[state.variable];
    std::vector<std::uint64_t> open;
    for (const auto& entry : state.names)
        open.push_back(entry.first);
    forEachOutcome(state.next, [&](const ExprPtr& outcome) {
        if (outcome->isConstant() && state.names.empty())
            open.push_back(outcome->value);
    });
    if (const auto first = firstValues_.find(state.variable); first != firstValues_.end())
        open.push_back(first->second);
    if (open.empty())
        open.push_back(0);

    std::map<std::uint64_t, ExprPtr> nextOf;
    while (!open.empty()) {
        const std::uint64_t value = open.back();
        open.pop_back();
        if (nextOf.contains(value))
            continue;
        if (nextOf.size() == mostStates)
            return std::nullopt;
        nextOf[value] = inState(state.next, state, value, 0);
        forEachOutcome(nextOf[value], [&](const ExprPtr& outcome) {
            if (outcome->isConstant())
                return open.push_back(outcome->value);
            // A value that is loaded may be any, unless it comes from a variable that holds named states itself.
            if (!state.names.empty() && hasNamedValues(outcome, circuit_))
                return;
            if (variable.width > widestLoadedState) {
                state.takesAnyValue |= outcome->op != Op::Concat || !isOneHot(state.names);
                return;
            }
            for (std::uint64_t any = 0; any <= outcome->largest; ++any)
                if (circuit::isPossible(conditionOfValue(outcome, any)))
                    open.push_back(any);
        });
    }

    StateMachine machine{.title = variable.path, .signal = variable.path};
    std::map<std::uint64_t, int> indexOf;
    for (const auto& entry : nextOf) {
        const auto name = state.names.find(entry.first);
        const bool isNegative = variable.type->isSigned && entry.first > circuit::maskOf(variable.width - 1);
        const auto value = static_cast<std::int64_t>(entry.first | (isNegative ? ~circuit::maskOf(variable.width) : 0));
        indexOf[entry.first] = static_cast<int>(machine.states.size());
        machine.states.push_back({name == state.names.end() ? std::to_string(value) : name->second, value});
    }
    if (const auto reset = takeReset(nextOf, circuit_); reset && indexOf.contains(reset->second)) {
        machine.resetState = indexOf[reset->second];
        machine.resetWhen = circuit::textOf(reset->first, circuit_, variable.instance);
    }
    for (const auto& [from, next] : nextOf)
        for (const auto& [to, index] : indexOf) {
            const ExprPtr condition = circuit::shortened(withPlainTests(conditionOfValue(next, to)));
            if (condition->is(0))
                continue;
            const std::string when = condition->is(1) ? "" : circuit::textOf(condition, circuit_, variable.instance);
            if (to == from)
                machine.states[index].staysWhen = when;
            else
                machine.transitions.push_back({indexOf[from], index, when});
        }
    addOutputs(machine, state);
    return machine;
}

void MachineFinder::addOutputs(StateMachine& machine, Register& state) {
    const int instance = circuit_.variables[state.variable].instance;
    for (const auto& entry : writers_) {
        const int wire = entry.first;
        const circuit::Variable& variable = circuit_.variables[wire];
        if (variable.instance != instance || variable.kind != circuit::Variable::Kind::Signal || variable.isArray() ||
            wire == state.variable || state.carriers.contains(wire) ||
            circuit_.blocks[entry.second.front()].kind == circuit::Block::Kind::Connection)
            continue;
        StateMachine::Output output{circuit::nameOf({wire}, circuit_, instance)};
        bool isCopy = true;
        for (const StateMachine::State& each : machine.states) {
            const std::uint64_t bits = static_cast<std::uint64_t>(each.value) & circuit::maskOf(state.next->width);
            const ExprPtr value = inState(circuit_.read(wire), state, bits, 0);
            if (!value->isConstant())
                break;
            isCopy &= value->value == bits && variable.width == state.next->width;
            output.values.push_back(circuit::valueText(variable, value->value));
        }
        if (output.values.size() == machine.states.size() && !isCopy && machine.outputs.size() < mostOutputs)
            machine.outputs.push_back(std::move(output));
    }
}

} // namespace swordsim
