#include "core/design/StandstillProof.h"

#include <algorithm>
#include <utility>

namespace swordsim {

using circuit::Block;
using circuit::ExprPtr;
using circuit::Statement;

StandstillProof::Writers StandstillProof::writersOf(const circuit::Circuit& circuit) {
    Writers writers(circuit.variables.size());
    for (const Block& block : circuit.blocks)
        circuit::forEachStatement(block.body, [&](const Statement& statement) {
            if (!statement.writes() || block.kind == Block::Kind::Initial)
                return;
            std::vector<const Block*>& blocks = writers[statement.target.variable];
            if (blocks.empty() || blocks.back() != &block)
                blocks.push_back(&block);
        });
    return writers;
}

bool StandstillProof::standsStill(const ExprPtr& expr) {
    while (folded(expr)->isConstant() && !gaveUp())
        if (!findMovingBits())
            return !gaveUp();
    return false;
}

/// Runs each register's blocks once. Returns false if that found no new moving bit and no new register.
bool StandstillProof::findMovingBits() {
    const std::map<int, Value> before = registers_;
    bool found = false;
    for (const auto& [variable, value] : before)
        for (const Block* block : writers_[variable]) {
            if (block->kind == Block::Kind::Clocked && !isClockRunning(*block))
                continue;
            const Value next = registers_[variable].orElse(resultOf(*block, variable, value));
            found |= next.moving != registers_[variable].moving;
            registers_[variable] = next;
        }
    wires_.clear();
    return found || registers_.size() > before.size();
}

bool StandstillProof::isClockRunning(const Block& block) {
    return std::ranges::any_of(block.triggers,
                               [&](const circuit::Trigger& it) { return !folded(it.signal)->isConstant(); });
}

bool StandstillProof::resets(const Block& block, int variable) {
    const Value present = std::exchange(registers_[variable], Value());
    wires_.clear();
    const Value next = resultOf(block, variable, Value());
    registers_[variable] = present;
    wires_.clear();
    return (next.moving & circuit::maskOf(circuit_.variables[variable].width)) == 0;
}

StandstillProof::Value StandstillProof::presentValue(int variable) const {
    const std::optional<int> signal = design_.catalog().find(circuit_.variables[variable].path);
    if (!signal || design_.catalog()[*signal].kind == Signal::Kind::Clock)
        return {};
    const auto bits = static_cast<std::uint64_t>(state_.read(design_.catalog().place(*signal)));
    return {bits & circuit::maskOf(circuit_.variables[variable].width), 0};
}

StandstillProof::Value StandstillProof::valueOf(int variable) {
    constexpr int deepest = 200;
    const circuit::Variable& declared = circuit_.variables[variable];
    if (variable == circuit_.inputPins)
        return {inputs_, 0};
    if (declared.isArray() || declared.width > 64 || depth_ > deepest)
        return {};
    const std::vector<const Block*>& blocks = writers_[variable];
    if (std::ranges::count(blocks, Block::Kind::Clocked, &Block::kind) > 0) {
        if (!registers_.contains(variable))
            registers_[variable] = presentValue(variable);
        return registers_[variable];
    }
    // A wire that depends on itself finds this entry, and so counts as moving.
    if (const auto [known, isNew] = wires_.try_emplace(variable); !isNew)
        return known->second;

    ++depth_;
    // A bit that nothing writes keeps its present value. The harness has no signals, and there it is 0.
    Value value = declared.path.empty() && declared.contents.empty() ? Value{0, 0} : presentValue(variable);
    const auto oscillator = std::ranges::find(circuit_.oscillators, variable, &circuit::Oscillator::level);
    if (oscillator != circuit_.oscillators.end()) {
        const bool isStopped = oscillator->running >= 0 && folded(circuit_.read(oscillator->running))->is(0);
        value = isStopped ? Value{0, 0} : Value{};
    } else if (blocks.empty() && declared.aliasOf >= 0) {
        value = valueOf(declared.aliasOf);
    }
    for (const Block* block : blocks)
        value = resultOf(*block, variable, value);
    --depth_;
    return wires_[variable] = value;
}

StandstillProof::Value StandstillProof::resultOf(const Block& block, int variable, Value before) {
    // A function that returns early, or a loop that was not unrolled, is not followed.
    if (circuit::anyStatement(
            block.body, [&](const Statement& it) { return --stepsLeft_ <= 0 || it.kind == Statement::Kind::Leave; }))
        return {};
    Writes writes{.result = before};
    run(block.body, variable, writes);
    return writes.result;
}

void StandstillProof::run(const circuit::Statements& statements, int variable, Writes& writes) {
    // Leaving out the other registers of a block keeps the rest of the design out of the proof.
    const auto matters = [&](const Statement& it) {
        return it.writes() && (it.isBlocking || it.target.variable == variable);
    };
    const auto holdsWhatMatters = [&](const circuit::Branch& it) { return circuit::anyStatement(it.body, matters); };
    for (const Statement& statement : statements)
        if (statement.kind == Statement::Kind::Assign && matters(statement))
            runAssignment(statement, variable, writes);
        else if (std::ranges::any_of(statement.branches, holdsWhatMatters))
            runChoice(statement, variable, writes);
}

void StandstillProof::runChoice(const Statement& choice, int variable, Writes& writes) {
    std::vector<Writes> outcomes;
    bool isSure = false;
    for (auto branch = choice.branches.begin(); branch != choice.branches.end() && !isSure; ++branch) {
        const ExprPtr condition = branch->condition ? folded(branch->condition, writes) : circuit::constant(1, 1);
        if (condition->is(0))
            continue;
        run(branch->body, variable, outcomes.emplace_back(writes));
        isSure = condition->isConstant();
    }
    if (isSure) {
        writes = std::move(outcomes.back());
        outcomes.pop_back();
    }
    for (const Writes& outcome : outcomes) {
        writes.result = writes.result.orElse(outcome.result);
        // What only some of the branches write counts as moving.
        for (auto& [written, value] : writes.seen)
            value = outcome.seen.contains(written) ? value.orElse(outcome.seen.at(written)) : Value();
        for (const auto& entry : outcome.seen)
            writes.seen.try_emplace(entry.first);
    }
}

void StandstillProof::runAssignment(const Statement& statement, int variable, Writes& writes) {
    const circuit::Target& target = statement.target;
    const circuit::Variable& declared = circuit_.variables[target.variable];
    if (declared.isArray() || declared.width > 64)
        return;
    const ExprPtr lsb = folded(target.lsb, writes);
    const ExprPtr assigned = folded(statement.value, writes);
    const auto write = [&](Value& value) {
        if (!lsb->isConstant() || lsb->value + target.width > static_cast<std::uint64_t>(declared.width) ||
            lsb->value >= 64) {
            value = {};
            return;
        }
        for (int index = 0; index < target.width; ++index) {
            const ExprPtr bit = circuit::slice(assigned, index, 1);
            const std::uint64_t mask = std::uint64_t{1} << (lsb->value + index);
            value.bits = bit->is(1) ? value.bits | mask : value.bits & ~mask;
            value.moving = bit->isConstant() ? value.moving & ~mask : value.moving | mask;
        }
    };
    if (statement.isBlocking) {
        if (!writes.seen.contains(target.variable))
            writes.seen[target.variable] = circuit_.isWhole(target) ? Value() : valueOf(target.variable);
        write(writes.seen[target.variable]);
    }
    if (target.variable == variable)
        write(writes.result);
}

ExprPtr StandstillProof::folded(const ExprPtr& expr) {
    return folded(expr, {});
}

ExprPtr StandstillProof::folded(const ExprPtr& expr, const Writes& writes) {
    stepsLeft_ -= std::clamp(expr->size, 0, std::max(stepsLeft_, 0));
    if (gaveUp())
        return expr;
    return circuit::replaced(expr, [&](const ExprPtr& node) -> ExprPtr {
        if (node->op != circuit::Op::Read)
            return nullptr;
        const Value value =
            writes.seen.contains(node->variable) ? writes.seen.at(node->variable) : valueOf(node->variable);
        const std::uint64_t all = circuit::maskOf(node->width);
        if ((value.moving & all) == all)
            return node;
        if ((value.moving & all) == 0)
            return circuit::constant(node->width, value.bits & all);
        circuit::Exprs bits;
        for (int index = node->width - 1; index >= 0; --index) {
            const bool moves = (value.moving >> index & 1) != 0;
            bits.push_back(moves ? circuit::slice(node, index, 1) : circuit::constant(1, value.bits >> index & 1));
        }
        return circuit::concat(std::move(bits));
    });
}

} // namespace swordsim
