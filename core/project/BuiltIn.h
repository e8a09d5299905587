#pragma once

#include "core/engine/Design.h"

#include <QString>

namespace swordsim {

/// A design that came with the program.
struct BuiltIn {
    QString name;
    QString folder;
    Manifest manifest;

    /// A picture from the design's own monitor.
    QString thumbnail() const;
};

/// By rank. They are found relative to the program.
std::vector<BuiltIn> builtInDesigns();
/// Both throw Error, listing the names that there are.
BuiltIn findBuiltIn(const QString& name);
DesignPtr loadBuiltIn(const QString& name);

} // namespace swordsim
