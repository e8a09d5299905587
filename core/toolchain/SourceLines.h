#pragma once

#include "core/toolchain/SyntaxTree.h"

#include <map>

namespace swordsim {

/// The text that Verilator read, by the places that its tree names. The XML leaves out a few facts that stand there.
class SourceLines {
public:
    /// `text` has `line directives.
    explicit SourceLines(const QByteArray& text);

    /// The line of a node.
    QString at(const SyntaxNode& node) const;
    /// The same from the node's token on, and the line after it.
    QString from(const SyntaxNode& node) const;
    bool fileContains(const SyntaxNode& node, const QString& text) const;

private:
    std::map<std::string, std::map<int, QString>> lines_;
};

} // namespace swordsim
