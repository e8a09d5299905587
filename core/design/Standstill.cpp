#include "core/design/Standstill.h"

#include "core/board/PinPorts.h"
#include "core/design/StandstillProof.h"

#include <algorithm>

namespace swordsim {
namespace {

using Writers = StandstillProof::Writers;

/// The expression that drives one output pin. The whole word of pins would depend on every output of the design.
circuit::ExprPtr levelOfOutput(const circuit::Circuit& circuit, const Writers& writers, const Pin& pin) {
    const circuit::Statement& packing = writers[circuit.outputPins].front()->body.front();
    return circuit::slice(packing.value, pin.bit, 1);
}

/// Calls `visit` for each assignment to the variable, with the conditions that it depends on.
template <typename Visit>
void forEachAssignment(const circuit::Statements& statements, int variable, circuit::Exprs conditions,
                       const Visit& visit) {
    for (const circuit::Statement& statement : statements) {
        if (statement.value && statement.target.variable == variable)
            visit(statement, conditions);
        circuit::Exprs inner = conditions;
        for (const circuit::Branch& branch : statement.branches) {
            if (branch.condition)
                inner.push_back(branch.condition);
            forEachAssignment(branch.body, variable, inner, visit);
        }
    }
}

/// The variables that the assignments to a variable read, and whether one of them adds or subtracts.
struct Sources {
    std::set<int> read;
    bool adds = false;
};

void addSources(Sources& sources, const circuit::ExprPtr& expr) {
    circuit::forEachNode(expr, [&](const circuit::Expr& node) {
        if (node.variable >= 0)
            sources.read.insert(node.variable);
    });
}

Sources sourcesOf(const circuit::Circuit& circuit, const Writers& writers, int variable) {
    Sources sources;
    if (circuit.variables[variable].aliasOf >= 0)
        sources.read.insert(circuit.variables[variable].aliasOf);
    const auto isSum = [](const circuit::Expr& node) {
        return node.op == circuit::Op::Add || node.op == circuit::Op::Subtract;
    };
    for (const circuit::Block* block : writers[variable])
        forEachAssignment(block->body, variable, {},
                          [&](const circuit::Statement& statement, const circuit::Exprs& conditions) {
                              addSources(sources, statement.value);
                              sources.adds |= circuit::anyNode(statement.value, isSum);
                              for (const circuit::ExprPtr& condition : conditions)
                                  addSources(sources, condition);
                          });
    return sources;
}

bool isRegister(const Writers& writers, int variable) {
    return std::ranges::count(writers[variable], circuit::Block::Kind::Clocked, &circuit::Block::kind) > 0;
}

const circuit::Block& clockedBlockOf(const Writers& writers, int reg) {
    return **std::ranges::find(writers[reg], circuit::Block::Kind::Clocked, &circuit::Block::kind);
}

/// A register whose next value is a sum that it is part of, in its own block or in a wire such as `x_next`.
bool isCounter(const circuit::Circuit& circuit, const Writers& writers, int variable) {
    const auto countsIn = [&](int holder) {
        const Sources sources = sourcesOf(circuit, writers, holder);
        return sources.adds && sources.read.contains(variable);
    };
    const auto countsInWire = [&](int source) { return !isRegister(writers, source) && countsIn(source); };
    return isRegister(writers, variable) &&
           (countsIn(variable) || std::ranges::any_of(sourcesOf(circuit, writers, variable).read, countsInWire));
}

/// The counters that are the fewest steps behind an expression. Others, such as that of a debouncer, lie further back.
std::vector<int> nearestCounters(const circuit::Circuit& circuit, const Writers& writers,
                                 const circuit::ExprPtr& expr) {
    Sources start;
    addSources(start, expr);
    std::set<int> visited;
    std::vector<int> counters;
    for (std::set<int> step = start.read; !step.empty() && counters.empty();) {
        std::set<int> next;
        for (const int variable : step) {
            if (!visited.insert(variable).second)
                continue;
            if (isCounter(circuit, writers, variable))
                counters.push_back(variable);
            next.merge(sourcesOf(circuit, writers, variable).read);
        }
        step = std::move(next);
    }
    return counters;
}

/// Of the edges of a block, the clock is the one that the block does not test. The others are resets.
circuit::ExprPtr clockEdgeOf(const circuit::Block& block) {
    Sources tested;
    for (const circuit::Statement& statement : block.body)
        for (const circuit::Branch& branch : statement.branches)
            if (branch.condition)
                addSources(tested, branch.condition);
    const auto isTested = [&](const circuit::Expr& node) { return tested.read.contains(node.variable); };
    for (const circuit::Trigger& trigger : block.triggers)
        if (!circuit::anyNode(trigger.signal, isTested))
            return trigger.signal;
    return block.triggers.front().signal;
}

Standstill::Cause causeOf(StandstillProof& proof, const Writers& writers, int counter) {
    const circuit::Block& block = clockedBlockOf(writers, counter);
    if (proof.resets(block, counter))
        return Standstill::Cause::Reset;
    return proof.isClockRunning(block) ? Standstill::Cause::Disabled : Standstill::Cause::NoClock;
}

/// Each control that would change an input of the design, with that input. A key does so only while its row is low.
std::vector<std::pair<std::string, const Pin*>> inputsOfControls(const BoardSpec& spec, const BoardView& board) {
    std::vector<std::pair<std::string, const Pin*>> inputs;
    for (const PartSpec& part : spec.parts)
        for (const std::string& control : part.controls()) {
            const std::vector<const Pin*> pins = pinsOfControl(part, control);
            const bool isKey = part.kind == PartSpec::Kind::KeyMatrix;
            if (!pins.back()->port.empty() && (!isKey || pins.front()->active(board.outputs)))
                inputs.emplace_back(control, pins.back());
        }
    return inputs;
}

} // namespace

std::optional<Standstill> whyStandsStill(const Design& design, const Pin& pin, const BoardView& board,
                                         const StateView& state) {
    const circuit::Circuit& circuit = design.circuit();
    const Writers writers = StandstillProof::writersOf(circuit);
    const circuit::ExprPtr level = levelOfOutput(circuit, writers, pin);
    StandstillProof proof(design, writers, board.inputs, state);
    if (!proof.standsStill(level))
        return {};

    Standstill standstill;
    std::vector<int> counters = nearestCounters(circuit, writers, level);
    std::erase_if(counters, [&](int counter) { return !proof.standsStill(circuit.read(counter)); });
    if (counters.empty())
        return standstill;
    standstill.cause = causeOf(proof, writers, counters.front());
    for (const int counter : counters)
        standstill.counters.push_back(circuit.variables[counter].path);

    const bool lacksClock = standstill.cause == Standstill::Cause::NoClock;
    const circuit::ExprPtr stopped =
        lacksClock ? clockEdgeOf(clockedBlockOf(writers, counters.front())) : circuit.read(counters.front());
    for (const auto& [control, input] : inputsOfControls(design.board(), board)) {
        StandstillProof moved(design, writers, board.inputs ^ input->mask(), state);
        // Pressing a reset would also change a counter, though it does not start it. A counter that is 0 stays as it
        // is.
        if (standstill.cause == Standstill::Cause::Disabled)
            for (const int counter : counters)
                moved.assume(counter, 0);
        if (!moved.standsStill(stopped) && !moved.gaveUp())
            standstill.controls.push_back(control);
    }
    return standstill;
}

} // namespace swordsim
