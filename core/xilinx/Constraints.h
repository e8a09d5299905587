#pragma once

#include "core/base/Error.h"

#include <QString>

#include <optional>
#include <vector>

namespace swordsim {

/// One bit of a port, placed on a pin.
struct Placement {
    std::string port;
    std::optional<int> index;
    std::string package;
    Location where;
    bool isDifferential = false;
};

/// The package pins of an .xdc or a .ucf file, which `path` tells apart; all else in it is passed over. Throws Error,
/// with file and line.
std::vector<Placement> parseConstraints(const QByteArray& contents, const QString& path);

} // namespace swordsim
