#pragma once

#include "core/base/Error.h"

#include <string_view>
#include <vector>

namespace swordsim::netlist {

/// A word, a string, or a keyword with its items in brackets. It points into the text that it came from.
struct EdifList {
    std::string_view text; ///< The word, the string without its quotes, or the keyword.
    int line = 0;
    bool isList = false;
    std::vector<EdifList> items;

    /// Whether it is a list with this keyword, in any letter case.
    bool is(std::string_view keyword) const;
    /// The first such list among the items, or null.
    const EdifList* find(std::string_view keyword) const;
};

/// The outermost list. Throws Error, with `file` and the line.
EdifList parseEdifList(std::string_view text, const std::string& file);

} // namespace swordsim::netlist
