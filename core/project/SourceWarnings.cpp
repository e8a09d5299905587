#include "core/project/SourceWarnings.h"

#include "core/base/Translated.h"
#include "core/circuit/Accesses.h"
#include "core/files/Paths.h"
#include "core/project/ConstantWarnings.h"

#include <set>

namespace swordsim {
namespace {

/// What the blocks of a circuit do with its variables.
struct VariableUses {
    explicit VariableUses(const circuit::Circuit& circuit) {
        using enum circuit::Block::Kind;
        for (const circuit::Block& block : circuit.blocks) {
            circuit::Accesses accesses = circuit::accessesOf(block.body, circuit);
            for (const circuit::Trigger& trigger : block.triggers)
                circuit::addReads(accesses.reads, trigger.signal, circuit);
            for (const auto& entry : accesses.reads)
                read.insert(entry.first);
            for (const auto& entry : accesses.writes) {
                written.insert(entry.first);
                if (block.kind == Continuous || block.kind == Connection)
                    drivenAsNets[circuit.variables[entry.first].instance].emplace(entry.first, &block);
            }
        }
    }

    std::set<int> read;
    std::set<int> written;
    std::map<int, std::map<int, const circuit::Block*>> drivenAsNets; ///< By instance, and then by variable.
};

/// SystemVerilog allows this, and so does Verilator in any file.
void warnOfDrivenRegs(const UsedModule& used, VariableUses& uses, Problems& warnings) {
    std::set<std::string, std::less<>> regs;
    for (const verilog::Declaration& declaration : used.module.declarations)
        if (declaration.type && used.code.is(*declaration.type, "reg") && declaration.direction != "input")
            for (const verilog::Declaration::Item& item : declaration.items)
                regs.emplace(used.code[item.name].name());

    for (const int instance : used.instances)
        for (const auto& [variable, block] : uses.drivenAsNets[instance]) {
            const std::string& path = used.circuit.variables[variable].path;
            const std::string name = path.substr(used.circuit.instances[instance].path.size() + 1);
            if (!regs.contains(name) || block->instance != instance)
                continue;
            std::string message = translated(
                "'%1' is a reg, but 'assign' drives it, which Vivado refuses in Verilog. Declare it as a wire", name);
            if (block->kind == circuit::Block::Kind::Connection)
                message = translated("'%1' is a reg, but an output of an instance drives it, which Vivado refuses in "
                                     "Verilog. Declare it as a wire",
                                     name);
            warnings.push_back({Problem::Severity::Warning, block->where, message, "ASSIGNREG"});
        }
}

/// The `#` of the first delay in a statement, unless the statement waits for an event.
std::optional<std::size_t> delayIn(const verilog::Code& code, verilog::Range statement) {
    std::optional<std::size_t> delay;
    for (std::size_t index = statement.begin; index < statement.end; ++index) {
        if (code.is(index, "@"))
            return {};
        if (code.is(index, "#") && !delay)
            delay = index;
    }
    return delay;
}

void warnOfClocksFromDelays(const UsedModule& used, Problems& warnings) {
    const verilog::Code& code = used.code;
    for (std::size_t index = used.module.extent.begin; index < used.module.extent.end; ++index) {
        if (!verilog::isAmong(code[index].text, {"always", "forever"}))
            continue;
        const std::optional<std::size_t> delay = delayIn(code, {index + 1, code.afterStatement(index + 1)});
        if (!delay)
            continue;
        const QString written = QString::fromStdString(code.joined(*delay, code.after(*delay + 1))).trimmed();
        warnings.push_back({Problem::Severity::Warning, code[*delay].where(),
                            translated("'%1' makes no clock on a board, because synthesis drops every delay. Divide "
                                       "the board's clock with a counter, or run this module as a test bench",
                                       written),
                            "DELAYCLOCK"});
    }
}

void warnOfOpenInputs(const UsedModule& used, const VariableUses& uses, Problems& warnings) {
    for (const int index : used.instances) {
        const circuit::Instance& instance = used.circuit.instances[index];
        std::string names;
        for (const circuit::Instance::Port& port : instance.ports) {
            const circuit::Variable& variable = used.circuit.variables[port.variable];
            const bool isOpen =
                port.direction == PortDirection::Input && variable.aliasOf < 0 && !uses.written.contains(port.variable);
            if (isOpen && uses.read.contains(port.variable))
                names += (names.empty() ? "'" : ", '") + port.name + "'";
        }
        if (!names.empty())
            warnings.push_back({Problem::Severity::Warning, instance.where,
                                translated("this instance of '%1' has nothing on its input %2, so it reads 0 there. "
                                           "Connect a signal or a constant",
                                           instance.module, names),
                                "PINMISSING"});
    }
}

} // namespace

Problems warningsOfSources(const std::string& text, const circuit::Circuit& circuit, const SourceMap& sourceMap) {
    std::map<std::string, std::vector<int>, std::less<>> instancesOf;
    for (int index = 0; index < std::ssize(circuit.instances); ++index)
        instancesOf[circuit.instances[index].module].push_back(index);
    VariableUses uses(circuit);
    const ConstantChecker constants(circuit);

    Problems warnings;
    const verilog::Code code(text);
    for (const verilog::Module& module : verilog::scanModules(code)) {
        const QString file = QString::fromStdString(sourceMap.explain(code[module.extent.begin].where()).file);
        const auto instances = instancesOf.find(module.name);
        // Our own models have no path.
        if (instances == instancesOf.end() || !file.startsWith('/'))
            continue;
        const UsedModule used{code, module, circuit, instances->second};
        if (hasSuffix(file, {"v"}))
            warnOfDrivenRegs(used, uses, warnings);
        warnOfClocksFromDelays(used, warnings);
        warnOfOpenInputs(used, uses, warnings);
        constants.check(used, warnings);
    }
    return warnings;
}

} // namespace swordsim
