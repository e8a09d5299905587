#include "core/project/build/Netlist.h"

#include "core/project/build/TypeTable.h"

namespace swordsim {
namespace {

/// The variables in sight, by name, each as its index among the signals.
using Visible = QHash<QString, std::size_t>;

/// The variables that the left side of an assignment writes.
void collectTargets(const SyntaxNode& target, QStringList& names) {
    if (target.tag == "varref")
        names.append(target.name());
    for (const SyntaxNode& child : target.children) {
        collectTargets(child, names);
        if (target.tag != "concat")
            break;
    }
}

/// What a process or task keeps from one clock to the next.
QStringList stateOf(const SyntaxNode& process) {
    bool clocked = false;
    process.forEach([&](const SyntaxNode& node) {
        clocked = clocked || (node.tag == "senitem" && QStringList{"POS", "NEG", "BOTH"}.contains(node["edgeType"]));
    });
    QStringList names;
    process.forEach([&](const SyntaxNode& node) {
        const bool assigns = node.tag == "assign" || node.tag == "assigndly";
        if (assigns && (clocked || process.tag == "initial" || (process.tag == "task" && node.tag == "assigndly")))
            collectTargets(node.children.back(), names);
        if (node.tag == "readmem")
            for (const SyntaxNode& argument : node.children)
                collectTargets(argument, names);
    });
    return names;
}

class Walker {
public:
    Walker(const SyntaxNode& tree, std::string clockPort) : types_(tree), clockPort_(std::move(clockPort)) {
        for (const SyntaxNode& node : tree.children)
            if (node.tag == "module" || node.tag == "iface")
                modules_.insert(node["id"].isEmpty() ? node.name() : node["id"], &node);
    }

    Netlist walk(const std::string& top) {
        for (const SyntaxNode* module : std::as_const(modules_))
            if (module->name().toStdString() == top)
                enter(*module, *module, "", {}, {});
        for (std::size_t i = 0; i < netlist_.all.size(); ++i) {
            const Signal& signal = netlist_.all[i];
            if (signal.holdsState())
                netlist_.state.insert(declarations_[i]);
            else if (signal.kind == Signal::Kind::Wire && signal.aliasOf.empty())
                netlist_.wires.insert(declarations_[i]);
        }
        return netlist_;
    }

private:
    void enter(const SyntaxNode& scope, const SyntaxNode& module, const std::string& prefix, Visible visible,
               const Visible& connected) {
        for (const SyntaxNode& node : scope.children)
            // A generate loop leaves its genvar behind in a block without an index.
            if (node.tag == "var" && node["param"].isEmpty() && node["localparam"].isEmpty() &&
                !holdsGenvar(scope, module))
                declare(node, module, prefix, visible, connected);

        for (const SyntaxNode& node : scope.children) {
            const std::string inner = node.name().isEmpty() ? prefix : prefix + node.name().toStdString() + ".";
            if (node.tag == "begin")
                enter(node, module, inner, visible, {});
            else if (node.tag == "instance")
                instantiate(node, inner, visible);
            else if (node.tag == "always" || node.tag == "initial" || node.tag == "task")
                for (const QString& name : stateOf(node))
                    if (visible.contains(name))
                        markAsState(netlist_.all[visible[name]]);
        }
    }

    static bool holdsGenvar(const SyntaxNode& scope, const SyntaxNode& module) {
        return &scope != &module && scope.children.size() == 1 && !scope.name().endsWith(']');
    }

    static void markAsState(Signal& signal) {
        signal.kind = signal.type->kind == Type::Kind::UnpackedArray ? Signal::Kind::Memory : Signal::Kind::Register;
    }

    void declare(const SyntaxNode& node, const SyntaxNode& module, const std::string& prefix, Visible& visible,
                 const Visible& connected) {
        const std::string name = node.name().toStdString();
        const QString direction = node["dir"].toLower();
        Signal signal{prefix + name, Signal::Kind::Wire, types_.typeOf(node), node.where};
        if (prefix.empty() && !direction.isEmpty() && direction != "none") {
            using enum Netlist::Port::Direction;
            netlist_.ports.push_back({name,
                                      direction == "input"    ? Input
                                      : direction == "output" ? Output
                                                              : Inout,
                                      signal.type, node.where});
        }
        if (!signal.type || node["varType"] == "GENVAR")
            return;
        if (signal.path == clockPort_)
            signal.kind = Signal::Kind::Clock;
        if (direction == "input" && connected.contains(node.name())) {
            const Signal& outer = netlist_.all[connected[node.name()]];
            if (outer.type->width == signal.type->width && outer.type->bytes() == signal.type->bytes())
                signal.aliasOf = outer.aliasOf.empty() ? outer.path : outer.aliasOf;
            if (signal.aliasOf == clockPort_)
                signal.kind = Signal::Kind::Clock;
        }
        visible.insert(node.name(), netlist_.all.size());
        netlist_.all.push_back(signal);
        declarations_.emplace_back(module["origName"].toStdString(), name);
    }

    void instantiate(const SyntaxNode& instance, const std::string& prefix, const Visible& visible) {
        Visible connected;
        for (const SyntaxNode& port : instance.children)
            if (port.children.size() == 1 && port.children[0].tag == "varref" &&
                visible.contains(port.children[0].name()))
                connected.insert(port.name(), visible[port.children[0].name()]);
        if (const SyntaxNode* module =
                modules_.value(instance["module_id"].isEmpty() ? instance["defName"] : instance["module_id"]))
            enter(*module, *module, prefix, {}, connected);
    }

    TypeTable types_;
    std::string clockPort_;
    QHash<QString, const SyntaxNode*> modules_;
    Netlist netlist_;
    std::vector<Netlist::Declaration> declarations_; ///< One for each signal.
};

} // namespace

Netlist Netlist::of(const SyntaxNode& tree, const std::string& top, const std::string& clockPort) {
    return Walker(tree, clockPort).walk(top);
}

} // namespace swordsim
