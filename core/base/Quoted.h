#pragma once

#include "core/base/Error.h"

namespace swordsim {

/// A string of design.toml that is checked later, when the design's signals and board are known.
struct Quoted {
    std::string text;
    Location where;
};

} // namespace swordsim
