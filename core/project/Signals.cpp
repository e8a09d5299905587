#include "core/project/Signals.h"

#include "core/project/Harness.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

/// Empty for what belongs to the harness.
std::string pathInDesign(const std::string& path) {
    static const QRegularExpression unnamed(R"(unnamedblk\w+\.)");
    if (!path.starts_with(Harness::prefix))
        return {};
    return QString::fromStdString(path.substr(Harness::prefix.size())).remove(unnamed).toStdString();
}

bool isOurs(const circuit::Instance& instance) {
    return instance.module == circuit::oscillatorModule || instance.module == circuit::lockModule;
}

std::set<int> variablesInUse(const circuit::Circuit& circuit) {
    std::set<int> used;
    const auto note = [&](const circuit::ExprPtr& expr) {
        circuit::forEachNode(expr, [&](const circuit::Expr& node) { used.insert(node.variable); });
    };
    for (const circuit::Block& block : circuit.blocks) {
        circuit::forEachExpr(block.body, note);
        circuit::forEachStatement(block.body, [&](const circuit::Statement& it) { used.insert(it.target.variable); });
    }
    return used;
}

} // namespace

DesignSignals::DesignSignals(const schedule::Plan& plan) : variables{plan.circuit.inputPins, plan.circuit.outputPins} {
    using Kind = circuit::Variable::Kind;
    const circuit::Circuit& circuit = plan.circuit;
    const circuit::Oscillator& own = circuit.oscillators.front();
    const std::set<int> used = variablesInUse(circuit);
    std::map<int, std::string> paths;
    for (int index = 0; index < std::ssize(circuit.variables); ++index) {
        const circuit::Variable& variable = circuit.variables[index];
        const schedule::VariablePlan& known = plan.of(index);
        const std::string path = pathInDesign(variable.path);
        const bool isDeclared =
            variable.kind == Kind::Signal || (variable.kind == Kind::Local && known.isRegister && variable.type);
        if (!isDeclared || path.empty() || isOurs(circuit.instances[variable.instance]) ||
            plan.unknown.contains(plan.ownerOf(index)))
            continue;
        // The XML calls a genvar an integer, but nothing uses it once its loop is unrolled.
        if (!used.contains(index) && variable.width == 32 && variable.type->isSigned && variable.aliasOf < 0)
            continue;
        Signal signal{
            path, Signal::Kind::Wire, variable.type, variable.declared, paths[variable.aliasOf], known.hasInitialValue};
        if (known.isRegister && known.sharesWith < 0)
            signal.kind = variable.isArray() ? Signal::Kind::Memory : Signal::Kind::Register;
        if (plan.ownerOf(index) == own.level && own.running < 0)
            signal.kind = Signal::Kind::Clock;
        paths[index] = path;
        all.push_back(std::move(signal));
        variables.push_back(index);
    }
    for (const circuit::Instance& instance : circuit.instances)
        if (const std::string path = pathInDesign(instance.path); !path.empty() && !isOurs(instance))
            instances.push_back({path, instance.module, instance.where});
}

circuit::Circuit withUsersNames(circuit::Circuit circuit, const SourceMap& sourceMap) {
    const auto explain = [&](Location& where) { where = sourceMap.explain(where); };
    for (circuit::Variable& variable : circuit.variables) {
        variable.path = pathInDesign(variable.path);
        explain(variable.declared);
    }
    for (circuit::Instance& instance : circuit.instances) {
        instance.path = pathInDesign(instance.path);
        explain(instance.where);
        for (circuit::Parameter& parameter : instance.parameters)
            explain(parameter.declared);
    }
    for (circuit::Block& block : circuit.blocks) {
        explain(block.where);
        circuit::changeEachStatement(block.body, [&](circuit::Statement& it) { explain(it.where); });
    }
    for (circuit::Oscillator& oscillator : circuit.oscillators)
        oscillator.name = pathInDesign(oscillator.name);
    return circuit;
}

} // namespace swordsim
