#pragma once

#include "core/base/Error.h"

#include <map>
#include <vector>

namespace swordsim {

/// Verilator gets a design's files under generated names, such as swordsim_3_.sv, so that no name that the user chose
/// reaches a command line or the compiler. This puts the user's names back into Verilator's messages.
struct SourceMap {
    std::map<std::string, std::string> files; ///< From each generated name to the user's name.

    Location explain(const Location& where) const { return {explain(where.file), where.line}; }

    std::string explain(std::string text) const {
        constexpr std::string_view prefix = "swordsim_";
        constexpr std::string_view suffix = "_.sv";
        for (std::size_t at = text.find(prefix); at != text.npos; at = text.find(prefix, at + 1)) {
            const std::size_t end = text.find(suffix, at) + suffix.size();
            const auto file = files.find(text.substr(at, end - at));
            if (file == files.end())
                continue;
            text.replace(at, file->first.size(), file->second);
            at += file->second.size();
        }
        return text;
    }
};

} // namespace swordsim
