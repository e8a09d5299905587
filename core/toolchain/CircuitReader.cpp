#include "core/toolchain/CircuitReader.h"

#include "core/circuit/Tristate.h"
#include "core/circuit/Warnings.h"
#include "core/toolchain/BodyReader.h"
#include "core/toolchain/Literal.h"

#include <span>

namespace swordsim {
namespace {

using namespace circuit;

/// A `wire w = 1` stands in the tree as a variable with a value, and again as an initial block.
bool isConstantNet(const SyntaxNode& variable) {
    return variable.tag == "var" && !isParameter(variable) && !variable.children.empty() &&
           variable.child(0).tag == "const" && directionOf(variable) != PortDirection::Input;
}

class CircuitReader {
public:
    CircuitReader(const SyntaxNode& tree, const SourceLines& lines, Problems& warnings)
        : tree_(tree), warnings_(warnings), scopes_(tree, lines), circuit_(scopes_.circuit) {
        for (const SyntaxNode& node : tree.children)
            if (node.isAmong({"module", "iface"}))
                modules_.emplace(node["id"].empty() ? node.name() : node["id"], &node);
    }

    // All names are declared before any logic is read, since a dotted name may point anywhere.
    Circuit read(const std::string& top) {
        for (const SyntaxNode& node : tree_.children)
            if (node.tag == "package" && node.name() != "std")
                bodies_.push_back({&node, &scopes_.addPackage(node)});
        for (const auto& [id, module] : modules_)
            if (module->name() == top)
                declareInstance(*module, nullptr, "", module->where);
        for (const Body& body : bodies_)
            for (const SyntaxNode& node : body.node->children)
                if (body.node->tag == "package" && node.tag == "var" && isParameter(node))
                    addParameter(node, *body.scope);
        for (const Use& use : uses_)
            connect(use);
        for (const Body& body : bodies_)
            for (const SyntaxNode& node : body.node->children)
                readItem(node, *body.scope);
        resolveTristates(circuit_, floating_, pulledUp_);
        return std::move(circuit_);
    }

private:
    struct Body {
        const SyntaxNode* node;
        Scope* scope;
    };
    /// The instance, the net's name, and the text, line and column of its value.
    using ConstantNetKey = std::tuple<int, std::string, std::string, int, int>;
    /// An instance, which may be one of an array of them.
    struct Use {
        const SyntaxNode* node;
        const SyntaxNode* module;
        Scope* outside;
        Scope* inside;
        int position; ///< Counted from the right.
        int count;
    };

    Scope& declareInstance(const SyntaxNode& module, Scope* parent, const std::string& path, const Location& where) {
        const int index = static_cast<int>(circuit_.instances.size());
        const std::string& name = module["origName"];
        circuit_.instances.push_back({path, name, where, parent ? parent->instance : -1});
        Scope& scope = scopes_.addInstance(parent, path.empty() ? "" : path + ".", name, index);
        declareItems(module, scope);
        for (const SyntaxNode& node : module.children) {
            if (node.tag != "var" || isParameter(node) || !directionOf(node))
                continue;
            const int variable = scopes_.variable(scope, node).variable;
            circuit_.instances[index].ports.push_back({node.name(), *directionOf(node), variable});
        }
        if (name == oscillatorModule)
            addOscillator(scope);
        return scope;
    }

    void declareItems(const SyntaxNode& node, Scope& scope) {
        bodies_.push_back({&node, &scope});
        scopes_.declare(scope, node, Variable::Kind::Signal);
        for (const SyntaxNode& child : node.children) {
            if (child.tag == "var" && isParameter(child))
                addParameter(child, scope);
            if (isConstantNet(child))
                constantNets_.emplace(keyOfConstantNet(child, child.child(0), scope), &scope);
            if (child.tag == "instance")
                declareUses(child, scope);
            if (child.tag != "begin")
                continue;
            Scope& inner = scopes_.addBlock(scope, child.name());
            scope.children[child.name()] = &inner;
            declareItems(child, inner);
        }
    }

    void addParameter(const SyntaxNode& node, const Scope& scope) {
        const TypePtr type = scopes_.types.shapeOf(node);
        const bool isBits = type && !node.children.empty() && node.child(0).tag == "const";
        Instance& instance = circuit_.instances[scope.instance];
        const std::string block = scope.prefix.substr(instance.path.empty() ? 0 : instance.path.size() + 1);
        instance.parameters.push_back(
            {block + node.name(), node.where, isBits ? Literal(node.child(0)).bitsThatAre("1") : nullptr});
    }

    void declareUses(const SyntaxNode& node, Scope& scope) {
        const auto module = modules_.find(node["module_id"].empty() ? node["defName"] : node["module_id"]);
        if (module == modules_.end())
            node.refuse();
        const auto range = std::ranges::find(node.children, "range", &SyntaxNode::tag);
        const bool isArray = range != node.children.end();
        const auto bound = [&](int side) {
            return isArray ? static_cast<int>(Literal(range->child(side)).value()->value) : 0;
        };
        const int count = std::abs(bound(0) - bound(1)) + 1;
        scopes_.spend(node.where, *module->second, count);
        for (int position = 0; position < count; ++position) {
            const int index = bound(1) + (bound(0) < bound(1) ? -position : position);
            const std::string name = isArray ? node.name() + "[" + std::to_string(index) + "]" : node.name();
            const std::size_t use = uses_.size();
            uses_.push_back({&node, module->second, &scope, nullptr, position, count});
            Scope& inside = declareInstance(*module->second, &scope, scope.prefix + name, node.where);
            uses_[use].inside = scope.children[name] = &inside;
        }
    }

    void addOscillator(Scope& scope) {
        const Instance& instance = circuit_.instances[scope.instance];
        const auto parameter = [&](const char* name) {
            return static_cast<std::int64_t>(
                std::ranges::find(instance.parameters, name, &Parameter::name)->value->value);
        };
        circuit_.oscillators.push_back(
            {instance.path, scope.variables.at("tick").variable, scope.variables.at("run_i").variable,
             scope.variables.at("reference_i").variable, parameter("WholeHz"), parameter("WholeReferenceHz"),
             static_cast<int>(parameter("Rise")), static_cast<int>(parameter("High"))});
    }

    /// The XML numbers all ports but the interfaces, so those fill the gaps in their order.
    const SyntaxNode& portAt(const SyntaxNode& module, const SyntaxNode& pin, int position) const {
        int gaps = position;
        for (const SyntaxNode& port : module.children) {
            const int index = port["pinIndex"].empty() ? 0 : std::stoi(port["pinIndex"]);
            if (index == position)
                return port;
            gaps -= index > 0 && index < position ? 1 : 0;
        }
        for (const SyntaxNode& port : module.children)
            if (port.tag == "var" && scopes_.types.nameOf(port) == "ifaceref" && --gaps == 0)
                return port;
        pin.refuse();
    }

    const SyntaxNode& portOf(const Use& use, const SyntaxNode& pin) const {
        const std::string byPosition = "__pinNumber";
        if (pin["modVarp"].empty() && pin.name().starts_with(byPosition))
            return portAt(*use.module, pin, std::stoi(pin.name().substr(byPosition.size())));
        const auto isMeant = [&](const SyntaxNode& port) {
            if (!pin["modVarp"].empty())
                return port["id"] == pin["modVarp"];
            return port.tag == "var" && port.name() == pin.name();
        };
        const auto port = std::ranges::find_if(use.module->children, isMeant);
        if (port == use.module->children.end())
            pin.refuse();
        return *port;
    }

    void connect(const Use& use) {
        for (const SyntaxNode& pin : use.node->children) {
            if (pin.tag != "port" || pin.children.empty())
                continue;
            const SyntaxNode& port = portOf(use, pin);
            if (scopes_.types.nameOf(port) == "ifaceref") {
                use.inside->children[port.name()] = interfaceAt(pin.child(0), *use.outside);
                continue;
            }
            Scope::Name& name = scopes_.variable(*use.inside, port);
            if (directionOf(port) != PortDirection::Output)
                connectInput(use, pin.child(0), name);
            if (directionOf(port) != PortDirection::Input)
                connectOutput(use, pin.child(0), name);
        }
    }

    static Scope* interfaceAt(const SyntaxNode& reference, Scope& from) {
        const bool isElement = reference.tag == "arraysel";
        std::string name = (isElement ? reference.child(0) : reference).name();
        name = name.substr(0, name.find("__Viftop"));
        if (isElement)
            name += "[" + std::to_string(Literal(reference.child(1)).value()->value) + "]";
        Scope* scope = Scopes::find(from, reference["dotted"].empty() ? name : reference["dotted"] + "." + name);
        if (!scope)
            reference.refuse();
        return scope;
    }

    /// Of an array of instances, each may take its own element of an array.
    template <typename Element>
    static std::vector<Element> shareOf(const Use& use, std::vector<Element> all, std::size_t wanted) {
        if (all.size() != wanted * use.count)
            return all;
        const auto first = all.end() - static_cast<std::ptrdiff_t>(wanted * (use.position + 1));
        return {first, first + static_cast<std::ptrdiff_t>(wanted)};
    }

    void connectInput(const Use& use, const SyntaxNode& outside, Scope::Name& port) {
        const Variable inside = circuit_.variables[port.variable];
        if (outside.tag == "varref" && use.count == 1 && directionOf(*port.node) == PortDirection::Input) {
            const int source = scopes_.variable(*use.outside, outside).variable;
            const Variable* outer = source < 0 ? nullptr : &circuit_.variables[source];
            const bool fits = outer && outer->width == inside.width && outer->count == inside.count;
            if (fits && haveSameOrder(outer->type, inside.type))
                circuit_.variables[port.variable].aliasOf = outer->aliasOf >= 0 ? outer->aliasOf : source;
            // A memory is not copied into each module that reads it.
            if (inside.isArray() && circuit_.variables[port.variable].aliasOf >= 0) {
                port.variable = source;
                return;
            }
        }
        addBlock(Block::Kind::Connection, outside.where, *use.outside, [&](BodyReader& reader) {
            const std::vector<BodyReader::Targets> to = reader.targets(port.variable);
            Exprs from = shareOf(use, reader.valuesLike(outside, inside.type), to.size());
            if (from[0]->width == inside.width * use.count)
                from[0] = slice(from[0], inside.width * use.position, inside.width);
            reader.assign(outside.where, to, from);
        });
    }

    void connectOutput(const Use& use, const SyntaxNode& outside, Scope::Name& port) {
        const Variable inside = circuit_.variables[port.variable];
        if (directionOf(*port.node) == PortDirection::Inout) {
            port.written = circuit_.addBeside(port.variable, "$out", Variable::Kind::Local, inside.width, inside.count);
            circuit_.variables[port.written].type = inside.type;
            floating_.insert(port.written);
        }
        addBlock(Block::Kind::Connection, outside.where, *use.outside, [&](BodyReader& reader) {
            const Exprs from = reader.values(port.written);
            std::vector<BodyReader::Targets> to = shareOf(use, reader.targets(outside), from.size());
            const TypePtr type = scopes_.types.shapeOf(outside);
            if (use.count > 1 && type && type->width == inside.width * use.count)
                to[0] = BodyReader::sliceOf(to[0], inside.width * use.position, inside.width);
            reader.assign(outside.where, to, from);
            if (port.written != port.variable)
                outsideOf_[port.written] = to[0];
        });
    }

    /// Null if it does nothing.
    Block* addBlock(Block::Kind kind, const Location& where, Scope& scope,
                    const std::function<void(BodyReader&)>& read) {
        Block block{kind, {}, {}, where, scope.instance};
        BodyReader reader(scopes_, scope, block.body);
        read(reader);
        scopes_.spend(block.body);
        return block.body.empty() ? nullptr : &circuit_.blocks.emplace_back(std::move(block));
    }

    void readItem(const SyntaxNode& node, Scope& scope) {
        const auto readAll = [&](BodyReader& reader) { reader.block(node); };
        if (node.tag == "contassign")
            addBlock(Block::Kind::Continuous, node.where, scope, [&](BodyReader& reader) { reader.statement(node); });
        else if (node.isAmong({"always", "alwayspostponed"}))
            readAlways(node, scope);
        else if (node.isAmong({"initial", "initialstatic", "initialautomatic"}))
            readInitial(node, scopeOfInitial(node, scope), readAll);
        else if (node.tag == "pull")
            readPull(node, scope);
        // A generate loop that makes no pass leaves the assignment to its genvar behind.
        else if (!node.isAmong({"assign", "var", "instance", "begin", "func", "task", "typedef", "modport", "final",
                                "pragma", "comment", "class", "packageimport", "packageexport", "paramtypedtype",
                                "defaultdisable"}))
            node.refuse();
    }

    static ConstantNetKey keyOfConstantNet(const SyntaxNode& net, const SyntaxNode& value, const Scope& scope) {
        return {scope.instance, net.name(), value.name(), value.where.line, value.column};
    }

    /// Verilator moves the initial block of a constant net out of the net's generate block, so the net is found again
    /// by its name and its value.
    Scope& scopeOfInitial(const SyntaxNode& node, Scope& scope) {
        if (node.children.size() != 1 || node.child(0).tag != "assign")
            return scope;
        const auto net = constantNets_.extract(keyOfConstantNet(node.child(0).child(1), node.child(0).child(0), scope));
        return net ? *net.mapped() : scope;
    }

    void readInitial(const SyntaxNode& node, Scope& scope, const std::function<void(BodyReader&)>& read) {
        const SyntaxNode* first = node.children.empty() ? nullptr : &node.child(0);
        const bool setsName = first && first->tag == "assign" && first->child(1).tag == "varref";
        if (setsName && first->child(0).tag == "creset")
            return;
        // This is what newer Verilators leave of a generate loop that makes no pass.
        if (setsName && node.tag == "initial" && scopes_.isGenvar(scope, first->child(1)))
            return;
        const bool isNet = setsName && isConstantNet(*scopes_.variable(scope, first->child(1)).node);
        if (Block* block = addBlock(isNet ? Block::Kind::Continuous : Block::Kind::Initial, node.where, scope, read))
            block->isDeclaration = node.tag == "initialstatic";
    }

    void readAlways(const SyntaxNode& node, Scope& scope) {
        std::vector<circuit::Trigger> triggers;
        bool hasEdges = false;
        const auto list = std::ranges::find(node.children, "sentree", &SyntaxNode::tag);
        for (const SyntaxNode& item : list == node.children.end() ? std::span<const SyntaxNode>() : list->children)
            hasEdges |= item["edgeType"] == "POS" || item["edgeType"] == "NEG" || item["edgeType"] == "BOTH";
        for (const SyntaxNode& item : hasEdges ? list->children : std::span<const SyntaxNode>()) {
            if (item.children.empty())
                continue;
            Statements calls;
            const ExprPtr signal = BodyReader(scopes_, scope, calls).expression(item.child(0));
            if (!calls.empty() || item.children.size() > 1)
                item.refuse();
            if (item["edgeType"] == "POS" || item["edgeType"] == "NEG")
                triggers.push_back(
                    {item["edgeType"] == "POS" ? circuit::Trigger::Edge::Rising : circuit::Trigger::Edge::Falling,
                     slice(signal, 0, 1)});
            for (int bit = 0; item["edgeType"] != "POS" && item["edgeType"] != "NEG" && bit < signal->width; ++bit)
                triggers.push_back({circuit::Trigger::Edge::Any, slice(signal, bit, 1)});
        }
        Block::Kind kind = hasEdges ? Block::Kind::Clocked : Block::Kind::Combinational;
        if (node["keyword"] == "cont_assign")
            kind = Block::Kind::Continuous;
        if (Block* block = addBlock(kind, node.where, scope, [&](BodyReader& reader) { reader.block(node); })) {
            block->triggers = std::move(triggers);
            block->isMeantAsLatch = scopes_.lines.at(node).contains("always_latch");
            if (!hasEdges && list != node.children.end())
                checkList(*list, *block, scope);
        }
    }

    void checkList(const SyntaxNode& list, const Block& block, Scope& scope) {
        std::set<int> listed;
        list.forEach([&](const SyntaxNode& node) {
            if (node.isAmong({"varref", "varxref"}))
                listed.insert(scopes_.variable(scope, node).variable);
        });
        if (!listed.empty())
            warnOfIncompleteList(block, listed, circuit_, warnings_);
    }

    void readPull(const SyntaxNode& node, Scope& scope) {
        // The XML does not say which way it pulls. A net that nothing drives is 0 anyway.
        if (scopes_.lines.at(node).contains("pulldown"))
            return;
        Statements unused;
        for (const BodyReader::Targets& parts : BodyReader(scopes_, scope, unused).targets(node.child(0)))
            pullUp(parts);
    }

    void pullUp(const BodyReader::Targets& parts) {
        for (const Target& part : parts) {
            if (part.variable < 0)
                continue;
            if (const auto outside = outsideOf_.find(part.variable); outside != outsideOf_.end())
                pullUp(BodyReader::sliceOf(outside->second, static_cast<int>(part.lsb->value), part.width));
            else
                addReads(pulledUp_, circuit_.read(part), circuit_);
        }
    }

    const SyntaxNode& tree_;
    Problems& warnings_;
    Scopes scopes_;
    Circuit& circuit_;
    std::map<std::string, const SyntaxNode*> modules_;
    std::vector<Body> bodies_;
    std::multimap<ConstantNetKey, Scope*> constantNets_;
    std::vector<Use> uses_;
    std::set<int> floating_;
    Bits pulledUp_;
    std::map<int, BodyReader::Targets> outsideOf_; ///< What each inout port is connected to.
};

} // namespace

circuit::Circuit readCircuit(const SyntaxNode& tree, const std::string& top, const SourceLines& lines,
                             Problems& warnings) {
    return CircuitReader(tree, lines, warnings).read(top);
}

} // namespace swordsim
