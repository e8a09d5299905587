#include "core/toolchain/Elaboration.h"

#include "core/toolchain/TypeTable.h"

#include <QRegularExpression>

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
        if (assigns &&
            (clocked || process.tag.startsWith("initial") || (process.tag == "task" && node.tag == "assigndly")))
            collectTargets(node.children.back(), names);
        if (node.tag == "readmem")
            for (const SyntaxNode& argument : node.children)
                collectTargets(argument, names);
    });
    return names;
}

/// A string as Verilator writes it, in quotes and with backslashes.
QByteArray unescaped(QString text) {
    static const QRegularExpression escape(R"(\\([0-7]{3}|.))");
    QByteArray bytes;
    for (int round = text.startsWith('\\') ? 2 : 1; round > 0; --round) {
        for (auto found = escape.match(text); found.hasMatch(); found = escape.match(text, found.capturedStart() + 1))
            text.replace(found.capturedStart(), found.capturedLength(),
                         found.capturedLength(1) == 3 ? QString(QChar(found.captured(1).toInt(nullptr, 8)))
                                                      : found.captured(1));
    }
    return text.mid(1).chopped(1).toLatin1();
}

/// The text in a constant, which is named like 24'h616263 or like "abc".
QByteArray textOf(const SyntaxNode& node) {
    if (node.tag != "const")
        return node.tag == "cvtpackstring" && !node.children.empty() ? textOf(node.children[0]) : "";
    const QString name = node.name();
    const QByteArray text =
        name.contains('"') ? unescaped(name) : QByteArray::fromHex(name.section('h', 1).toLatin1()).replace('\0', "");
    return text.size() > 2 ? text : "";
}

class Walker {
public:
    explicit Walker(const SyntaxNode& tree) : types_(tree) {
        for (const SyntaxNode& node : tree.children)
            if (node.tag == "module" || node.tag == "iface")
                modules_.insert(node["id"].isEmpty() ? node.name() : node["id"], &node);
    }

    Elaboration walk(const std::string& top) {
        for (const SyntaxNode* module : std::as_const(modules_))
            if (module->name().toStdString() == top)
                enter(*module, *module, "", {}, {});
        double bytes = 0;
        for (std::size_t i = 0; i < elaboration_.all.size(); ++i) {
            const Signal& signal = elaboration_.all[i];
            if ((bytes += static_cast<double>(signal.type->bytes())) > 64 << 20)
                throw Error(signal.declared,
                            "with '" + signal.path + "' the design passes the limit of 64 MB of memories");
            if (signal.holdsState())
                elaboration_.state.insert(declarations_[i]);
            else if (signal.kind == Signal::Kind::Wire && signal.aliasOf.empty())
                elaboration_.wires.insert(declarations_[i]);
        }
        return elaboration_;
    }

private:
    void enter(const SyntaxNode& scope, const SyntaxNode& module, const std::string& prefix, Visible visible,
               const Visible& connected) {
        for (const SyntaxNode& node : scope.children)
            if (node.tag == "var" && node["param"].isEmpty() && node["localparam"].isEmpty() &&
                !isLeftOverGenvar(node, scope))
                declare(node, module, prefix, visible, connected);

        for (const SyntaxNode& node : scope.children) {
            const std::string inner = node.name().isEmpty() ? prefix : prefix + node.name().toStdString() + ".";
            if (node.tag == "begin")
                enter(node, module, inner, visible, {});
            else if (node.tag == "instance")
                instantiate(node, inner, visible);
            else if (node.tag == "always" || node.tag.startsWith("initial") || node.tag == "task" || node.tag == "func")
                process(node, visible);
        }
    }

    void process(const SyntaxNode& process, const Visible& visible) {
        const bool isInitial = process.tag.startsWith("initial");
        for (const QString& name : stateOf(process))
            if (visible.contains(name)) {
                Signal& signal = elaboration_.all[visible[name]];
                signal.hasInitialValue |= isInitial;
                if (process.tag != "initialstatic")
                    markAsState(signal);
            }
        process.forEach([&](const SyntaxNode& node) {
            if (node.tag == "readmem")
                addMemoryFile(node);
            if (node.tag == "looptest" || (node.tag == "while" && node.children.size() > 1))
                addLoop(node.tag == "while" ? node.children[1] : node, node.where, visible);
        });
    }

    void addMemoryFile(const SyntaxNode& read) {
        for (const SyntaxNode& argument : read.children)
            if (const QByteArray name = textOf(argument); !name.isEmpty())
                return elaboration_.memoryFiles.push_back({name.toStdString(), read.where});
    }

    void addLoop(const SyntaxNode& test, const Location& where, const Visible& visible) {
        const std::size_t before = elaboration_.loops.size();
        test.forEach([&](const SyntaxNode& node) {
            if (node.tag == "varref" && visible.contains(node.name()))
                elaboration_.loops.emplace_back(elaboration_.all[visible[node.name()]].path, where);
        });
        if (elaboration_.loops.size() == before)
            elaboration_.loops.emplace_back("", where);
    }

    /// The XML calls a genvar an integer, but nothing uses it once its loop is unrolled.
    static bool isLeftOverGenvar(const SyntaxNode& variable, const SyntaxNode& scope) {
        bool isUsed = variable["vartype"] != "integer" || !variable["dir"].isEmpty();
        if (!isUsed)
            scope.forEach(
                [&](const SyntaxNode& node) { isUsed |= node.tag == "varref" && node.name() == variable.name(); });
        return !isUsed;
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
            using enum PortDirection;
            elaboration_.ports.push_back({name,
                                          direction == "input"    ? Input
                                          : direction == "output" ? Output
                                                                  : Inout,
                                          signal.type, node.where});
        }
        if (!signal.type || node["varType"] == "GENVAR")
            return;
        if (direction == "input" && connected.contains(node.name())) {
            const Signal& outer = elaboration_.all[connected[node.name()]];
            if (outer.type->width == signal.type->width && outer.type->bytes() == signal.type->bytes())
                signal.aliasOf = outer.aliasOf.empty() ? outer.path : outer.aliasOf;
        }
        visible.insert(node.name(), elaboration_.all.size());
        elaboration_.all.push_back(signal);
        declarations_.emplace_back(module["origName"].toStdString(), name);
    }

    void instantiate(const SyntaxNode& instance, const std::string& prefix, const Visible& visible) {
        Visible connected;
        for (const SyntaxNode& port : instance.children)
            if (port.children.size() == 1 && port.children[0].tag == "varref" &&
                visible.contains(port.children[0].name()))
                connected.insert(port.name(), visible[port.children[0].name()]);
        const SyntaxNode* module =
            modules_.value(instance["module_id"].isEmpty() ? instance["defName"] : instance["module_id"]);
        if (!module)
            return;
        const std::string path = prefix.substr(0, prefix.size() - 1);
        if ((*module)["origName"] == "swordsim_clock") {
            const SyntaxNode& rate = *std::ranges::find(module->children, QString("Hz"), &SyntaxNode::name);
            return elaboration_.madeClocks.push_back(
                {path, rate.children.at(0).name().section('h', 1).toLongLong(nullptr, 16)});
        }
        elaboration_.instances.push_back({path, (*module)["origName"].toStdString(), instance.where});
        enter(*module, *module, prefix, {}, connected);
    }

    TypeTable types_;
    QHash<QString, const SyntaxNode*> modules_;
    Elaboration elaboration_;
    std::vector<Elaboration::Declaration> declarations_; ///< One for each signal.
};

} // namespace

Elaboration Elaboration::of(const SyntaxNode& tree, const std::string& top) {
    return Walker(tree).walk(top);
}

} // namespace swordsim
