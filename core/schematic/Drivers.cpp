#include "core/schematic/Drivers.h"

#include "core/circuit/Accesses.h"

namespace swordsim::schematic {
namespace {

using namespace circuit;

constexpr std::int64_t mostSeparateRegisters = 8;
constexpr std::int64_t mostSeparateWires = 64;
constexpr std::size_t mostWritePorts = 2;

class DriverFinder {
public:
    DriverFinder(const Circuit& circuit, int instance, Drivers& drivers)
        : circuit_(circuit), instance_(instance), drivers_(drivers) {}

    void find() {
        for (int block = 0; block < std::ssize(circuit_.blocks); ++block)
            if (circuit_.blocks[block].instance == instance_ && circuit_.blocks[block].kind != Block::Kind::Initial)
                values_[block] = valuesOf(circuit_.blocks[block], circuit_);
        findOutputs();
        findMemories();
        for (const auto& entry : values_)
            addBlock(entry.first, entry.second);
        for (auto& entry : memories_)
            addMemory(std::move(entry.second));
        addInstances();
        dropLoopCounters();
        std::ranges::stable_sort(drivers_.all, {}, [](const Driver& driver) { return driver.where.line; });
    }

private:
    void findOutputs() {
        for (const Instance::Port& port : circuit_.instances[instance_].ports) {
            if (port.direction == PortDirection::Output)
                drivers_.outputs.push_back(port.variable);
            // What a module puts on an inout port is a variable of its own.
            const std::string driven = circuit_.variables[port.variable].path + "$out";
            for (int index = 0; port.direction == PortDirection::Inout && index < std::ssize(circuit_.variables);
                 ++index)
                if (circuit_.variables[index].instance == instance_ && circuit_.variables[index].path == driven)
                    drivers_.outputs.push_back(index);
        }
    }

    void findMemories() {
        std::set<int> separate;
        const auto noteReads = [&](const ExprPtr& expr) {
            forEachNode(expr, [&](const Expr& node) {
                if (node.op == Op::Element && wordOf(node).element < 0)
                    drivers_.memories.insert(node.variable);
            });
        };
        for (const auto& [block, values] : values_) {
            const bool isClocked = circuit_.blocks[block].kind == Block::Kind::Clocked;
            bool isOpaque = false;
            for (const auto& [word, value] : values.words) {
                const Variable& variable = circuit_.variables[word.variable];
                isOpaque |= !value.expr;
                if (value.expr)
                    noteReads(value.expr);
                const bool isSmall = variable.count <= (isClocked ? mostSeparateRegisters : mostSeparateWires);
                if (!variable.isArray())
                    continue;
                if (value.expr && isSmall && variable.instance == instance_)
                    separate.insert(word.variable);
                else
                    drivers_.memories.insert(word.variable);
            }
            if (isOpaque)
                for (const auto& entry : blockReads(block))
                    markIfArray(entry.first);
        }
        for (const Instance& child : circuit_.instances)
            for (const Instance::Port& port : child.ports)
                if (child.parent == instance_ && circuit_.variables[port.variable].aliasOf >= 0)
                    markIfArray(circuit_.variables[port.variable].aliasOf);
        for (int variable = 0; variable < std::ssize(circuit_.variables); ++variable)
            if (!separate.contains(variable))
                markIfArray(variable);
    }

    void markIfArray(int variable) {
        if (circuit_.variables[variable].isArray())
            drivers_.memories.insert(variable);
    }

    const Bits& blockReads(int block) {
        if (!reads_.contains(block))
            reads_[block] = accessesOf(circuit_.blocks[block].body, circuit_).reads;
        return reads_[block];
    }

    void addReads(Driver& driver, const ExprPtr& expr) const {
        const bool isPart = expr->op == Op::Slice && (*expr)[0]->variable >= 0;
        const Expr& read = isPart ? *(*expr)[0] : *expr;
        const auto lsb = static_cast<std::int64_t>(isPart ? expr->value : 0);
        if (drivers_.memories.contains(read.variable))
            driver.reads[{read.variable}].add(0, read.width);
        else if (read.variable >= 0)
            driver.reads[wordOf(read)].add(lsb, lsb + expr->width);
        for (const ExprPtr& operand : read.operands)
            addReads(driver, operand);
    }

    void addBlockReads(Driver& driver, int block) {
        for (const auto& [variable, bits] : blockReads(block))
            if (circuit_.variables[variable].isArray())
                driver.reads[{variable}].add(0, circuit_.variables[variable].width);
            else
                driver.reads[{variable}].add(bits);
    }

    void addTriggers(Driver& driver, int block) const {
        for (const Trigger& trigger : circuit_.blocks[block].triggers)
            addReads(driver, trigger.signal);
    }

    void addBlock(int index, const BlockValues& values) {
        const Block& block = circuit_.blocks[index];
        const Driver::Kind kind = block.kind == Block::Kind::Clocked ? Driver::Kind::Register : Driver::Kind::Wire;
        for (const auto& [word, value] : values.words) {
            if (drivers_.memories.contains(word.variable))
                continue;
            for (const auto& [from, to] : value.written.ranges()) {
                const Piece piece{word, static_cast<int>(from), static_cast<int>(to - from)};
                Driver driver{.kind = kind, .drives = {piece}, .where = block.where, .block = index};
                driver.isOpaque = !value.expr;
                if (value.expr) {
                    driver.value = slice(value.expr, piece.lsb, piece.width);
                    addReads(driver, driver.value);
                } else {
                    addBlockReads(driver, index);
                }
                addTriggers(driver, index);
                drivers_.all.push_back(std::move(driver));
            }
        }
        for (const BlockValues::ArrayWrite& write : values.arrayWrites) {
            const Variable& array = circuit_.variables[write.variable];
            if (!drivers_.memories.contains(write.variable) || array.kind == Variable::Kind::Temporary)
                continue;
            Memory& memory = memories_[write.variable];
            memory.blocks.insert(index);
            memory.writes.push_back(write);
        }
    }

    struct Memory {
        std::set<int> blocks;
        std::vector<BlockValues::ArrayWrite> writes;
    };

    void addMemory(Memory memory) {
        const int variable = memory.writes.front().variable;
        const int first = *memory.blocks.begin();
        const Block& block = circuit_.blocks[first];
        Driver driver{.kind = Driver::Kind::Memory,
                      .drives = {{{variable}, 0, circuit_.variables[variable].width}},
                      .where = block.where,
                      .block = first};
        const bool isKnown = std::ranges::all_of(
            memory.writes, [](const auto& write) { return write.enable && write.index && write.value; });
        driver.isOpaque =
            !isKnown || memory.blocks.size() > 1 || block.triggers.size() != 1 || memory.writes.size() > mostWritePorts;
        for (const int index : memory.blocks) {
            addTriggers(driver, index);
            if (!isKnown)
                addBlockReads(driver, index);
        }
        for (const BlockValues::ArrayWrite& write : memory.writes)
            for (const ExprPtr& expr : {write.enable, write.index, write.value})
                if (isKnown)
                    addReads(driver, expr);
        driver.writes = std::move(memory.writes);
        drivers_.all.push_back(std::move(driver));
    }

    /// The instance directly inside ours that has the variable in it, or -1.
    int childWith(int variable) const {
        int instance = circuit_.variables[variable].instance;
        while (instance >= 0 && circuit_.instances[instance].parent != instance_)
            instance = circuit_.instances[instance].parent;
        return instance;
    }

    void addInstances() {
        std::set<int> driven;
        std::map<int, std::set<int>> readFromChild;
        for (const Driver& driver : drivers_.all)
            driven.insert(driver.drives.front().word.variable);
        for (const Driver& driver : drivers_.all)
            for (const auto& entry : driver.reads)
                if (!driven.contains(entry.first.variable))
                    readFromChild[childWith(entry.first.variable)].insert(entry.first.variable);
        for (int index = 0; index < std::ssize(circuit_.instances); ++index) {
            const Instance& child = circuit_.instances[index];
            if (child.parent != instance_)
                continue;
            Driver driver{.kind = Driver::Kind::Instance, .where = child.where, .child = index};
            std::set<int>& others = readFromChild[index];
            for (const Instance::Port& port : child.ports) {
                const Variable& variable = circuit_.variables[port.variable];
                others.erase(port.variable);
                if (port.direction == PortDirection::Output)
                    driver.drives.push_back({{port.variable}, 0, variable.width});
                else if (driven.contains(port.variable))
                    driver.reads[{port.variable}].add(0, variable.width);
                else if (variable.isArray() && variable.aliasOf >= 0)
                    driver.reads[{variable.aliasOf}].add(0, variable.width);
            }
            for (const int variable : others)
                driver.drives.push_back({{variable}, 0, circuit_.variables[variable].width});
            drivers_.all.push_back(std::move(driver));
        }
    }

    /// Removes the drivers of loop counters and of local variables that nothing else reads, since they are not
    /// hardware.
    void dropLoopCounters() {
        std::set<int> read;
        for (const Driver& driver : drivers_.all)
            for (const auto& entry : driver.reads)
                if (!isOwnValue(entry.first, driver))
                    read.insert(entry.first.variable);
        std::set<int> dropped;
        std::erase_if(drivers_.all, [&](const Driver& driver) {
            if (driver.kind == Driver::Kind::Instance)
                return false;
            const int variable = driver.drives.front().word.variable;
            const bool isLocal = circuit_.variables[variable].kind != Variable::Kind::Signal;
            if (read.contains(variable) || drivers_.isOutput(variable) ||
                !(isLocal || isCounterOf(variable, driver.block)))
                return false;
            dropped.insert(variable);
            return true;
        });
        for (Driver& driver : drivers_.all)
            std::erase_if(driver.reads, [&](const auto& entry) { return dropped.contains(entry.first.variable); });
    }

    /// True if the driver reads the word only because it writes that word itself.
    bool isOwnValue(const Word& word, const Driver& driver) {
        if (driver.isOpaque)
            return isCounterOf(word.variable, driver.block);
        return !driver.drives.empty() && driver.drives.front().word == word;
    }

    /// True if the last statement of a loop in the block sets the variable.
    bool isCounterOf(int variable, int block) {
        if (!counters_.contains(block)) {
            std::set<int>& counters = counters_[block];
            forEachStatement(circuit_.blocks[block].body, [&](const Statement& statement) {
                if (statement.kind == Statement::Kind::Loop && !statement.branches.front().body.empty())
                    counters.insert(statement.branches.front().body.back().target.variable);
            });
        }
        return counters_[block].contains(variable);
    }

    const Circuit& circuit_;
    int instance_;
    Drivers& drivers_;
    // The key of `memories_` is a variable. The key of the other maps is a block.
    std::map<int, BlockValues> values_;
    std::map<int, Bits> reads_;
    std::map<int, std::set<int>> counters_;
    std::map<int, Memory> memories_;
};

} // namespace

Drivers::Drivers(const circuit::Circuit& circuit, int instance) {
    DriverFinder(circuit, instance, *this).find();
}

} // namespace swordsim::schematic
