#pragma once

#include "core/base/Type.h"
#include "core/toolchain/SyntaxTree.h"

#include <unordered_map>

namespace swordsim {

/// The data types of a netlist, which must outlive the table.
class TypeTable {
public:
    explicit TypeTable(const SyntaxNode& netlist);

    /// Null for a type that is not made of bits: a string, a real, a queue.
    TypePtr typeOf(const SyntaxNode& variable) const { return resolve(variable["dtype_id"], variable); }
    /// The same for an expression, without the names of enums.
    TypePtr shapeOf(const SyntaxNode& expression) const;
    /// What the type is called, such as "real".
    std::string nameOf(const SyntaxNode& variable) const;

private:
    TypePtr resolve(const std::string& id, const SyntaxNode& declaration) const;
    TypePtr basic(const SyntaxNode& node, const SyntaxNode& declaration) const;
    TypePtr array(const SyntaxNode& node, const SyntaxNode& declaration) const;
    TypePtr structure(const SyntaxNode& node) const;
    const SyntaxNode* enumDeclaredAt(const SyntaxNode& declaration, const std::string& baseId) const;

    std::unordered_map<std::string, const SyntaxNode*> byId_;
    mutable std::unordered_map<std::string, TypePtr> shapes_;
    std::multimap<std::pair<std::string, int>, const SyntaxNode*> namesByLine_;
    std::vector<const SyntaxNode*> enums_;
};

} // namespace swordsim
