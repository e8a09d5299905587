#pragma once

#include "core/model/Error.h"

#include <QString>

#include <optional>
#include <vector>

namespace swordsim {

/// One bit of a port, placed on a package pin.
struct Placement {
    std::string port;
    std::optional<int> index;
    std::string package;
    Location where;
};

/// The PACKAGE_PIN properties of an .xdc file; everything else in it is passed over. Throws Error, with file and line.
std::vector<Placement> readConstraints(const QString& path);

} // namespace swordsim
