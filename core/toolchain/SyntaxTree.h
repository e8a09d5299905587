#pragma once

#include "core/base/Error.h"

#include <QHash>
#include <QString>

#include <vector>

namespace swordsim {

/// A node of a design as Verilator elaborates it. Old versions write XML and new ones JSON; both come out in the XML's
/// terms.
struct SyntaxNode {
    QString tag;
    QHash<QString, QString> attributes;
    std::vector<SyntaxNode> children;
    Location where;
    int column = 0;

    QString operator[](const char* attribute) const { return attributes.value(QLatin1String(attribute)); }
    QString name() const { return (*this)["name"]; }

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
