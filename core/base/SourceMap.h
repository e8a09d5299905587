#pragma once

#include "core/base/Error.h"

#include <map>
#include <vector>

namespace swordsim {

/// Verilator knows a design's files only by names of ours, so that no name of the user's reaches a command line or the
/// compiler. This turns them back.
struct SourceMap {
    std::map<std::string, std::string> files;

    Location explain(const Location& where) const { return {explain(where.file), where.line}; }

    std::string explain(std::string text) const {
        constexpr std::string_view first = "swordsim_";
        constexpr std::string_view last = "_.sv";
        for (std::size_t at = text.find(first); at != text.npos; at = text.find(first, at + 1))
            if (const auto file = files.find(text.substr(at, text.find(last, at) + last.size() - at));
                file != files.end()) {
                text.replace(at, file->first.size(), file->second);
                at += file->second.size();
            }
        return text;
    }
};

} // namespace swordsim
