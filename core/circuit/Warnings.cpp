#include "core/circuit/Warnings.h"

#include "core/base/Translated.h"
#include "core/circuit/Accesses.h"

#include <algorithm>

namespace swordsim::circuit {
namespace {

std::string quotedName(const Variable& variable) {
    return "'" + variable.path.substr(variable.path.rfind('.') + 1) + "'";
}

std::string listedNames(const std::vector<int>& variables, const Circuit& circuit) {
    constexpr std::size_t mostNames = 4;
    std::string names;
    for (std::size_t index = 0; index < std::min(variables.size(), mostNames); ++index)
        names += (index == 0 ? "" : ", ") + quotedName(circuit.variables[variables[index]]);
    return variables.size() > mostNames ? translated("%1 and %2 more", names, variables.size() - mostNames) : names;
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

/// True if the statements write something, and only constants, while a signal has this level.
bool setsOnlyConstants(const Statements& statements, const ExprPtr& signal, bool level) {
    const Statements left = replaced(
        statements, [&](const ExprPtr& it) { return same(it, signal) ? constant(1, level ? 1 : 0) : nullptr; });
    const auto varies = [](const Statement& it) {
        return it.kind == Statement::Kind::Choice || (it.value && !isLiteral(it.value));
    };
    return anyStatement(left, &Statement::writes) && !anyStatement(left, varies);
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
            std::vector<int> held;
            for (const auto& [written, bits] : accesses.writes) {
                const Variable& variable = circuit_.variables[written];
                if (variable.kind != Variable::Kind::Signal || variable.isArray() || inLoops.contains(written))
                    continue;
                checkDrivers(index, written, bits);
                if (bits != accesses.alwaysWrites[written])
                    held.push_back(written);
            }
            checkLatches(block, held);
        }
        return std::move(warnings_);
    }

private:
    void warn(const Location& where, const std::string& text, const char* code) {
        warnings_.push_back({Problem::Severity::Warning, where, text, code});
    }

    void checkDrivers(int block, int variable, const BitRanges& bits) {
        const std::vector<int> others = drivers_.overlapping({{variable, bits}});
        drivers_.add(block, {{variable, bits}});
        if (others.empty() || !withSeveralDrivers_.insert(variable).second)
            return;
        const Location& here = circuit_.blocks[block].where;
        const Location& there = circuit_.blocks[others[0]].where;
        const std::string name = quotedName(circuit_.variables[variable]);
        if (here == there)
            warn(here,
                 translated("%1 has several drivers, all from this line, as when a generate loop repeats it; Vivado "
                            "makes no bitstream of that. Write it in one place only",
                            name),
                 "MULTIDRIVEN");
        else
            warn(
                here,
                translated(
                    "%1 has two drivers, here and at %2; Vivado makes no bitstream of that. Write it in one place only",
                    name, there.text()),
                "MULTIDRIVEN");
    }

    /// `held` has the variables that keep their value on some path through the block.
    void checkLatches(const Block& block, std::vector<int> held) {
        std::erase_if(held, [this](int variable) { return counters_.contains(variable); });
        if (block.kind == Block::Kind::Combinational && !block.isMeantAsLatch && !held.empty())
            warn(block.where,
                 translated("some path through this block gives no value to %1, which makes a latch. Give a value at "
                            "the start of the block",
                            listedNames(held, circuit_)),
                 "LATCH");
    }

    /// Synthesis takes the edges that the block tests for resets, and the one that is left for the clock.
    void checkClock(const Block& block, const Accesses& accesses) {
        // Verilator joins the two edges of one signal into a trigger for any change.
        if (block.triggers.size() == 1 && block.triggers[0].edge == Trigger::Edge::Any)
            return warnOfBothEdges(block, block.triggers[0]);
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

        if (!same(clocks[0]->signal, clocks[1]->signal))
            warn(block.where,
                 translated("this block has two clocks, %1 and %2. A flip-flop has one, and Vivado refuses this. Keep "
                            "one; if the other is a reset, test it in the block's first 'if'",
                            quotedName(*clocks[0], circuit_), quotedName(*clocks[1], circuit_)),
                 "TWOCLOCKS");
        else if (clocks[0]->edge != clocks[1]->edge)
            warnOfBothEdges(block, *clocks[0]);
    }

    void warnOfBothEdges(const Block& block, const Trigger& clock) {
        warn(block.where,
             translated("this block works on both edges of %1. A flip-flop has one, and Vivado refuses this. Keep one",
                        quotedName(clock, circuit_)),
             "TWOCLOCKS");
    }

    /// It finds a block that sets its constants while the reset is idle, and does its work while the reset is active.
    void checkResets(const Block& block) {
        for (const Trigger& trigger : block.triggers) {
            const bool rises = trigger.edge == Trigger::Edge::Rising;
            if (setsOnlyConstants(block.body, trigger.signal, !rises) &&
                !setsOnlyConstants(block.body, trigger.signal, rises))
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

    const Accesses accesses = accessesOf(block.body, circuit);
    std::vector<int> missing;
    for (const auto& entry : accesses.reads) {
        const Variable& variable = circuit.variables[entry.first];
        // Plain Verilog cannot list a whole array.
        const bool belongs = variable.kind == Variable::Kind::Signal && !variable.isArray();
        if (belongs && !listed.contains(entry.first) && !accesses.writes.contains(entry.first))
            missing.push_back(entry.first);
    }
    if (!missing.empty())
        warnings.push_back({Problem::Severity::Warning, block.where,
                            translated("the list of this block lacks %1. The board ignores the list, but a test bench "
                                       "does not, so the two differ. Write always @*",
                                       listedNames(missing, circuit)),
                            "SENSITIVITY"});
}

} // namespace swordsim::circuit
