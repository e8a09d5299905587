#include "core/toolchain/Scope.h"

#include "core/base/Translated.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

constexpr double mostBytes = 64 << 20;
/// The compiler would need many minutes for more. A netlist is large as it is written, so that counts in its favour.
constexpr std::int64_t mostNodes = 1'500'000;
constexpr std::int64_t mostNodesPerWrittenNode = 30;

} // namespace

bool isParameter(const SyntaxNode& variable) {
    // Verilator makes tables of its own for the methods of an enum.
    const bool isTable = !variable.children.empty() && variable.child(0).tag == "initarray";
    return isTable || !variable["param"].empty() || !variable["localparam"].empty();
}

std::optional<PortDirection> directionOf(const SyntaxNode& variable) {
    const std::string& direction = variable["dir"];
    if (direction.empty() || direction == "none")
        return std::nullopt;
    if (direction == "input" || direction.starts_with("const"))
        return PortDirection::Input;
    return direction == "output" ? PortDirection::Output : PortDirection::Inout;
}

Scopes::Scopes(const SyntaxNode& tree, const SourceLines& lines)
    : types(tree), lines(lines), nodesLeft_(mostNodes + mostNodesPerWrittenNode * sizeOfNode(tree)) {}

std::int64_t Scopes::sizeOfNode(const SyntaxNode& node) {
    std::int64_t& size = sizes_[&node];
    if (size == 0)
        node.forEach([&](const SyntaxNode&) { ++size; });
    return size;
}

void Scopes::spendNodes(const Location& where, std::int64_t count) {
    nodesLeft_ -= count;
    if (nodesLeft_ < 0)
        throw Error(
            where,
            translated("with this, the design passes the limit on its size. Each instance, each call of a function "
                       "and each part of a replication is hardware of its own"));
}

void Scopes::spend(const Location& where, const SyntaxNode& definition, int copies) {
    spendNodes(where, sizeOfNode(definition) * copies);
}

void Scopes::spend(const circuit::Statements& statements) {
    // Smaller expressions are as large as their text, which has been counted.
    constexpr int ordinarySize = 1000;
    circuit::forEachStatement(statements, [&](const circuit::Statement& statement) {
        circuit::forEachOwnExpr(statement, [&](const circuit::ExprPtr& expr) {
            spendNodes(statement.where, std::max(expr->size - ordinarySize, 0));
        });
    });
}

Scope& Scopes::addBlock(Scope& outer, const std::string& name) {
    const std::string prefix = name.empty() ? outer.prefix : outer.prefix + name + ".";
    return scopes_.emplace_back(Scope{&outer, &outer, prefix, {}, outer.instance});
}

Scope& Scopes::addInstance(Scope* parent, const std::string& prefix, const std::string& module, int instance) {
    return scopes_.emplace_back(Scope{nullptr, parent, prefix, module, instance});
}

Scope& Scopes::addPackage(const SyntaxNode& package) {
    Scope& scope = addInstance(nullptr, package.name() + "::", package.name(), 0);
    packages_.push_back(&scope);
    declare(scope, package, circuit::Variable::Kind::Local);
    return scope;
}

void Scopes::declare(Scope& scope, const SyntaxNode& node, circuit::Variable::Kind kind) {
    for (const SyntaxNode& child : node.children) {
        if (child.isAmong({"func", "task"}))
            scope.routines[child.name()] = {&child, &scope};
        if (child.tag != "var")
            continue;
        const bool isOurs = child.name().starts_with("__V") && kind == circuit::Variable::Kind::Signal;
        const bool isHardware = !isParameter(child) && types.shapeOf(child) && child["varType"] != "GENVAR";
        const int variable =
            isHardware ? addVariable(scope, child, isOurs ? circuit::Variable::Kind::Local : kind) : -1;
        scope.variables[child.name()] = {&child, &scope, variable, variable};
    }
}

int Scopes::addVariable(const Scope& scope, const SyntaxNode& declaration, circuit::Variable::Kind kind) {
    circuit::Variable variable{.path = scope.prefix + declaration.name(),
                               .kind = kind,
                               .type = types.typeOf(declaration),
                               .declared = declaration.where,
                               .instance = scope.instance};
    double count = 1;
    const Type* type = variable.type.get();
    for (; type->kind == Type::Kind::UnpackedArray; type = type->element.get())
        count *= type->count();
    bytes_ += count * static_cast<double>(type->bytes());
    if (bytes_ > mostBytes)
        throw Error(declaration.where,
                    translated("with '%1' the design passes the limit of 64 MB of memories", declaration.name()));
    variable.width = type->width;
    variable.count = type == variable.type.get() ? 0 : static_cast<std::int64_t>(count);
    return circuit.add(std::move(variable));
}

Scope* Scopes::find(Scope& from, const std::string& dotted) {
    const QString plain = QString::fromStdString(dotted).replace("__BRA__", "[").replace("__KET__", "]");
    const QStringList steps = QString(plain).replace("__DOT__", ".").replace("___05F", "__").split('.');
    for (Scope* start = &from; start; start = start->parent) {
        const bool namesItself =
            !start->children.contains(steps[0].toStdString()) && start->module == steps[0].toStdString();
        Scope* scope = start;
        for (qsizetype i = namesItself ? 1 : 0; scope && i < steps.size(); ++i) {
            const auto child = scope->children.find(steps[i].toStdString());
            scope = child == scope->children.end() ? nullptr : child->second;
        }
        if (scope)
            return scope;
    }
    return nullptr;
}

// The tree does not say which package a name is from, so that is read from the source.
Scope::Name* Scopes::lookUp(Scope& from, const SyntaxNode& reference, Names names) {
    const std::string& name = reference.name();
    std::vector<Scope*> packages;
    std::ranges::copy_if(packages_, std::back_inserter(packages),
                         [&](Scope* it) { return (it->*names).contains(name); });
    const auto prefixOf = [](const Scope* package) { return QString::fromStdString(package->prefix); };
    for (Scope* package : packages)
        if (lines.at(reference)
                .left(reference.column + 1)
                .contains(QRegularExpression("\\b" + QRegularExpression::escape(prefixOf(package)) + "\\w{0,2}\\W?$")))
            return &(package->*names).at(name);

    Scope* scope = reference["dotted"].empty() ? &from : find(from, reference["dotted"]);
    for (; scope; scope = scope->outer)
        if (const auto found = (scope->*names).find(name); found != (scope->*names).end())
            return &found->second;
    if (packages.size() > 1)
        std::stable_partition(packages.begin(), packages.end(),
                              [&](Scope* it) { return lines.fileContains(reference, prefixOf(it)); });
    return packages.empty() ? nullptr : &(packages.front()->*names).at(name);
}

Scope::Name& Scopes::variable(Scope& from, const SyntaxNode& reference) {
    Scope::Name* name = lookUp(from, reference, &Scope::variables);
    if (!name)
        throw Error(reference.where, translated("swordsim cannot find what '%1' stands for here", reference.name()));
    if (!types.shapeOf(*name->node))
        throw Error(name->node->where, translated("'%1' is of the type %2, which is no hardware; use a vector of bits",
                                                  reference.name(), types.nameOf(*name->node)));
    return *name;
}

bool Scopes::isGenvar(Scope& from, const SyntaxNode& reference) {
    const Scope::Name* name = lookUp(from, reference, &Scope::variables);
    if (name && (*name->node)["varType"] == "GENVAR")
        return true;
    // Verilator hides a genvar that a loop declares in a block of its own.
    return std::ranges::any_of(from.children, [&](const auto& child) {
        const Scope& block = *child.second;
        const auto found = block.variables.find(reference.name());
        if (block.outer != &from || found == block.variables.end())
            return false;
        const SyntaxNode& declaration = *found->second.node;
        // The XML calls a genvar an integer.
        const bool mayBeGenvar = declaration["varType"] == "GENVAR" || declaration["vartype"] == "integer";
        return mayBeGenvar && block.variables.size() == 1 && declaration.where == reference.where;
    });
}

const Scope::Name& Scopes::routine(Scope& from, const SyntaxNode& call) {
    if (const Scope::Name* name = lookUp(from, call, &Scope::routines))
        return *name;
    // The XML has lost the path of a call into an interface or another instance.
    const QRegularExpression path("([\\w.\\[\\]]+)\\." + QRegularExpression::escape(call.name().c_str()) + "\\b");
    const Scope* scope = find(from, path.match(lines.at(call)).captured(1).toStdString());
    if (!scope || !scope->routines.contains(call.name()))
        throw Error(call.where, translated("swordsim cannot find what '%1' stands for here", call.name()));
    return scope->routines.at(call.name());
}

} // namespace swordsim
