#pragma once

#include "core/model/Signal.h"
#include "core/toolchain/SyntaxTree.h"

namespace swordsim {

/// The data types of a netlist, which must outlive the table.
class TypeTable {
public:
    explicit TypeTable(const SyntaxNode& netlist);

    /// Null for a type that is not made of bits: a string, a real, a queue, an unpacked struct.
    TypePtr typeOf(const SyntaxNode& variable) const { return resolve(variable["dtype_id"], variable); }

private:
    TypePtr resolve(const QString& id, const SyntaxNode& declaration) const;
    TypePtr basic(const SyntaxNode& node, const SyntaxNode& declaration) const;
    TypePtr array(const SyntaxNode& node, const SyntaxNode& declaration) const;
    TypePtr structure(const SyntaxNode& node) const;
    const SyntaxNode* enumDeclaredAt(const SyntaxNode& declaration, const QString& baseId) const;

    QHash<QString, const SyntaxNode*> byId_;
    std::multimap<std::pair<std::string, int>, const SyntaxNode*> namesByLine_;
    std::vector<const SyntaxNode*> enums_;
};

} // namespace swordsim
