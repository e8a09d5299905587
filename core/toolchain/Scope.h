#pragma once

#include "core/circuit/Accesses.h"
#include "core/toolchain/SourceLines.h"
#include "core/toolchain/TypeTable.h"

#include <deque>
#include <optional>

namespace swordsim {

/// The names of an instance, a package, a block or a function.
struct Scope {
    struct Name {
        const SyntaxNode* node = nullptr; ///< Its declaration: a variable, a parameter, a function or a task.
        Scope* scope = nullptr;
        int variable = -1;
        int written = -1; ///< What assignments write. Behind an inout port, that is not what is read.
    };

    Scope* outer = nullptr;  ///< Whose names are in sight here.
    Scope* parent = nullptr; ///< Where a dotted name is looked for next.
    std::string prefix;      ///< Of the paths of its variables.
    std::string module;
    int instance = 0;
    std::map<std::string, Name> variables;
    std::map<std::string, Name> routines;
    std::map<std::string, Scope*> children;
};

/// All scopes of a design, and the circuit that their variables are in. Every function throws Error.
class Scopes {
public:
    Scopes(const SyntaxNode& tree, const SourceLines& lines);

    Scope& addBlock(Scope& outer, const std::string& name);
    Scope& addInstance(Scope* parent, const std::string& prefix, const std::string& module, int instance);
    Scope& addPackage(const SyntaxNode& package);
    /// Declares the variables and routines among the node's children.
    void declare(Scope& scope, const SyntaxNode& node, circuit::Variable::Kind kind);

    Scope::Name& variable(Scope& from, const SyntaxNode& reference);
    bool isGenvar(Scope& from, const SyntaxNode& reference);
    const Scope::Name& routine(Scope& from, const SyntaxNode& call);
    /// Null if there is none.
    static Scope* find(Scope& from, const std::string& dotted);
    int addVariable(const Scope& scope, const SyntaxNode& declaration, circuit::Variable::Kind kind);
    /// These keep count of the design's size, and refuse it when that passes the limit. The first is for a module or a
    /// routine that is about to be spelled out, and the second for statements that have been.
    void spend(const Location& where, const SyntaxNode& definition, int copies = 1);
    void spend(const circuit::Statements& statements);
    int newLabel() { return ++labels_; }

    const TypeTable types;
    const SourceLines& lines;
    circuit::Circuit circuit;
    /// The variables of parameters that are no plain numbers, which all instances of a module share.
    std::map<const SyntaxNode*, int> constants;

private:
    using Names = std::map<std::string, Scope::Name> Scope::*;
    Scope::Name* lookUp(Scope& from, const SyntaxNode& reference, Names names);

    std::int64_t sizeOfNode(const SyntaxNode& node);
    void spendNodes(const Location& where, std::int64_t count);

    std::deque<Scope> scopes_;
    std::vector<Scope*> packages_;
    int labels_ = 0;
    double bytes_ = 0;
    std::map<const SyntaxNode*, std::int64_t> sizes_;
    std::int64_t nodesLeft_;
};

bool isParameter(const SyntaxNode& variable);
std::optional<PortDirection> directionOf(const SyntaxNode& variable);

} // namespace swordsim
