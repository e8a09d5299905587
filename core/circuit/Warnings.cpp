#include "core/circuit/Warnings.h"

#include "core/base/Translated.h"
#include "core/circuit/Accesses.h"

#include <algorithm>

namespace swordsim::circuit {
namespace {

std::string quotedName(const Variable& variable) {
    return "'" + variable.path.substr(variable.path.rfind('.') + 1) + "'";
}

/// With its index, if it is one bit of a plain vector.
std::string quotedName(const Trigger& trigger, const Circuit& circuit) {
    Bits bits;
    addReads(bits, trigger.signal, circuit);
    if (bits.empty())
        return translated("a constant");
    const Variable& variable = circuit.variables[bits.begin()->first];
    std::string name = quotedName(variable);
    if (trigger.edge != Trigger::Edge::Any && trigger.signal->op == Op::Slice && variable.type && !variable.isArray()) {
        const int offset = static_cast<int>(trigger.signal->value);
        const int index = variable.type->right + (variable.type->left < variable.type->right ? -offset : offset);
        name.insert(name.size() - 1, "[" + std::to_string(index) + "]");
    }
    return name;
}

/// Which bits a loop writes is only known once it is unrolled, and its counter is no hardware.
std::set<int> writtenByLoops(const Block& block) {
    std::set<int> variables;
    forEachStatement(block.body, [&](const Statement& loop) {
        if (loop.kind == Statement::Kind::Loop)
            forEachStatement(loop.branches[0].body, [&](const Statement& it) { variables.insert(it.target.variable); });
    });
    return variables;
}

bool setsOnlyConstants(const Branch& branch) {
    const auto isConstant = [](const Statement& it) {
        return it.kind == Statement::Kind::Assign && isLiteral(it.value);
    };
    return !branch.body.empty() && std::ranges::all_of(branch.body, isConstant);
}

class MistakeFinder {
public:
    explicit MistakeFinder(const Circuit& circuit) : circuit_(circuit) {}

    Problems find() {
        for (int index = 0; index < std::ssize(circuit_.blocks); ++index) {
            const Block& block = circuit_.blocks[index];
            if (block.kind == Block::Kind::Initial)
                continue;
            Accesses accesses = accessesOf(block.body, circuit_);
            if (block.kind == Block::Kind::Clocked)
                checkClock(block, accesses);
            else
                checkCounters(block.body, {});

            const std::set<int> inLoops = writtenByLoops(block);
            for (const auto& [written, bits] : accesses.writes) {
                const Variable& variable = circuit_.variables[written];
                if (variable.kind != Variable::Kind::Signal || variable.isArray() || inLoops.contains(written))
                    continue;
                checkDrivers(index, written, bits);
                if (bits != accesses.alwaysWrites[written])
                    checkLatch(block, written);
            }
        }
        return std::move(warnings_);
    }

private:
    void warn(const Location& where, const std::string& text, const char* code) {
        warnings_.push_back({Problem::Severity::Warning, where, text, code});
    }

    void checkDrivers(int block, int variable, const BitRanges& bits) {
        const std::vector<int> others = drivers_.overlapping({{variable, bits}});
        if (!others.empty() && withSeveralDrivers_.insert(variable).second)
            warn(
                circuit_.blocks[block].where,
                translated(
                    "%1 has two drivers, here and at %2; Vivado makes no bitstream of that. Write it in one place only",
                    quotedName(circuit_.variables[variable]), circuit_.blocks[others[0]].where.text()),
                "MULTIDRIVEN");
        drivers_.add(block, {{variable, bits}});
    }

    void checkLatch(const Block& block, int variable) {
        if (block.kind == Block::Kind::Combinational && !block.isMeantAsLatch && !counters_.contains(variable))
            warn(block.where,
                 translated("%1 is not given a value on every path, so it becomes a latch. Give it one at the start of "
                            "the block",
                            quotedName(circuit_.variables[variable])),
                 "LATCH");
    }

    /// Synthesis takes the edges that the block tests for resets, and the one that is left for the clock.
    void checkClock(const Block& block, const Accesses& accesses) {
        std::vector<const Trigger*> clocks;
        for (const Trigger& trigger : block.triggers) {
            if (trigger.edge == Trigger::Edge::Any)
                return warn(block.where,
                            translated("this block waits for an edge, and also for any change of %1. No flip-flop does "
                                       "that, and Vivado refuses it. Write posedge or negedge before each name, or "
                                       "take the name out of the list",
                                       quotedName(trigger, circuit_)),
                            "EDGEANDLEVEL");
            Bits bits;
            addReads(bits, trigger.signal, circuit_);
            if (!bits.empty() && !overlap(bits, accesses.reads))
                clocks.push_back(&trigger);
        }
        if (clocks.size() == 1)
            checkResets(block);
        if (clocks.size() < 2)
            return;
        const std::string first = quotedName(*clocks[0], circuit_);
        if (!same(clocks[0]->signal, clocks[1]->signal))
            warn(block.where,
                 translated("this block has two clocks, %1 and %2. A flip-flop has one, and Vivado refuses this. Keep "
                            "one; if the other is a reset, test it in the block's first 'if'",
                            first, quotedName(*clocks[1], circuit_)),
                 "TWOCLOCKS");
        else if (clocks[0]->edge != clocks[1]->edge)
            warn(block.where,
                 translated(
                     "this block works on both edges of %1. A flip-flop has one, and Vivado refuses this. Keep one",
                     first),
                 "TWOCLOCKS");
    }

    /// It finds a block that sets its constants while the reset is idle, and does its work while the reset is active.
    void checkResets(const Block& block) {
        if (block.body.size() != 1 || block.body[0].kind != Statement::Kind::Choice)
            return;
        const std::vector<Branch>& branches = block.body[0].branches;
        if (branches.empty() || !branches[0].condition)
            return;
        const bool isOnlyElse = branches.size() == 2 && !branches[1].condition;
        for (const Trigger& trigger : block.triggers) {
            const bool rises = trigger.edge == Trigger::Edge::Rising;
            const ExprPtr active = rises ? trigger.signal : inverse(trigger.signal);
            const bool resetsFirst = same(branches[0].condition, inverse(active)) && setsOnlyConstants(branches[0]);
            const bool resetsLast = same(branches[0].condition, active) && isOnlyElse && setsOnlyConstants(branches[1]);
            if ((resetsFirst || resetsLast) && !std::ranges::all_of(branches, setsOnlyConstants))
                warn(block.where,
                     translated("this block waits for '%1' of %2, but it resets when that signal is %3. No flip-flop "
                                "does that. Write '%4', or invert the test",
                                rises ? "posedge" : "negedge", quotedName(trigger, circuit_), rises ? 0 : 1,
                                rises ? "negedge" : "posedge"),
                     "RESETLEVEL");
        }
    }

    /// True if it adds to or subtracts from the very bits that it writes.
    bool counts(const Statement& statement) const {
        const Target& target = statement.target;
        if (target.index || !target.lsb->isConstant())
            return false;
        const ExprPtr own = circuit_.read(target);
        const auto isOwn = [&](const ExprPtr& term) { return same(resized(term, own->width), own); };
        return anyNode(statement.value, [&](const Expr& node) {
            return (node.op == Op::Add || node.op == Op::Subtract) && std::ranges::any_of(node.operands, isOwn);
        });
    }

    /// `written` has the variables that an earlier statement may have written. Gives them as they are afterwards.
    std::set<int> checkCounters(const Statements& statements, std::set<int> written) {
        for (const Statement& statement : statements) {
            const int variable = statement.target.variable;
            const bool isFirstWrite = statement.kind == Statement::Kind::Assign && written.insert(variable).second;
            if (isFirstWrite && circuit_.variables[variable].kind == Variable::Kind::Signal && counts(statement) &&
                counters_.insert(variable).second)
                warn(statement.where,
                     translated("%1 counts without a clock. On a board that is a loop of gates, which races. Count in "
                                "a block that starts with always @(posedge ...)",
                                quotedName(circuit_.variables[variable])),
                     "NOCLOCK");
            std::set<int> inBranches;
            for (const Branch& branch : statement.branches)
                inBranches.merge(checkCounters(branch.body, written));
            written.merge(inBranches);
        }
        return written;
    }

    const Circuit& circuit_;
    Problems warnings_;
    BitIndex drivers_;
    std::set<int> withSeveralDrivers_;
    std::set<int> counters_;
};

} // namespace

Problems warningsOf(const Circuit& circuit) {
    return MistakeFinder(circuit).find();
}

void warnOfIncompleteList(const Block& block, const std::set<int>& listed, const Circuit& circuit, Problems& warnings) {
    constexpr int mostNames = 4;
    const Accesses accesses = accessesOf(block.body, circuit);
    std::string names;
    int count = 0;
    for (const auto& entry : accesses.reads) {
        const Variable& variable = circuit.variables[entry.first];
        // Plain Verilog cannot list a whole array.
        const bool belongs = variable.kind == Variable::Kind::Signal && !variable.isArray();
        if (!belongs || listed.contains(entry.first) || accesses.writes.contains(entry.first))
            continue;
        if (++count <= mostNames)
            names += (names.empty() ? "" : ", ") + quotedName(variable);
    }
    if (count > mostNames)
        names = translated("%1 and %2 more", names, count - mostNames);
    if (count > 0)
        warnings.push_back({Problem::Severity::Warning, block.where,
                            translated("the list of this block lacks %1. The board ignores the list, but a test bench "
                                       "does not, so the two differ. Write always @*",
                                       names),
                            "SENSITIVITY"});
}

} // namespace swordsim::circuit
