#pragma once

#include "core/base/Error.h"

#include <QString>

#include <vector>

namespace swordsim {

/// A node of a design as Verilator elaborates it. Old versions write XML and new ones JSON; both come out in the XML's
/// terms.
struct SyntaxNode {
    std::string tag;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<SyntaxNode> children;
    Location where;
    /// The token that made the node lies between these columns.
    int column = 0;
    int endColumn = 0;

    /// Empty if the node has no such attribute.
    const std::string& operator[](std::string_view attribute) const;
    const std::string& name() const { return (*this)["name"]; }
    bool isAmong(std::initializer_list<std::string_view> tags) const;
    /// Throws Error if there is none.
    const SyntaxNode& child(std::size_t index) const;
    /// Throws the Error that says that we do not know this node.
    [[noreturn]] void refuse() const;

    /// Calls `visit` for this node and all below it.
    template <typename Visit>
    void forEach(const Visit& visit) const {
        visit(*this);
        for (const SyntaxNode& child : children)
            child.forEach(visit);
    }
};

/// Both give the netlist, and throw Error.
SyntaxNode readXmlTree(const QString& path);
SyntaxNode readJsonTree(const QString& path, const QString& metaPath);

} // namespace swordsim
