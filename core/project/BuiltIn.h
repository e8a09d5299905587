#pragma once

#include "core/design/Design.h"

#include <QStringList>

namespace swordsim {

/// A design that came with the program.
struct BuiltIn {
    QString name;
    QString folder;
    Manifest manifest;
    QStringList boards; ///< Those that it is built for; the first is its own.

    /// A picture from the design's own monitor.
    QString thumbnail() const;
};

/// By rank. They are found relative to the program.
std::vector<BuiltIn> builtInDesigns();
/// Both throw Error, listing the names that there are.
BuiltIn findBuiltIn(const QString& name);
DesignPtr loadBuiltIn(const QString& name, const QString& board = {});

} // namespace swordsim
