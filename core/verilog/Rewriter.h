#pragma once

#include "core/verilog/Modules.h"

#include <map>

namespace swordsim::verilog {

/// Changes tokens and keeps all that lies between them, so that every line keeps its number.
class Rewriter {
public:
    explicit Rewriter(const Code& code) : code_(code) {}

    void replace(std::size_t index, std::string text) { changes_[index].text = std::move(text); }
    void insertBefore(std::size_t index, const std::string& text) { changes_[index].before += text + " "; }
    void insertAfter(std::size_t index, const std::string& text) { changes_[index].after += " " + text; }

    void remove(Range range) {
        for (std::size_t index = range.begin; index < range.end; ++index)
            replace(index, "");
    }

    std::string result() const {
        std::string text;
        const char* copied = code_.text().data();
        for (const auto& [index, change] : changes_) {
            if (index >= code_.size())
                break;
            const std::string_view old = code_[index].text;
            text.append(copied, old.data())
                .append(change.before)
                .append(change.text ? *change.text : old)
                .append(change.after);
            copied = old.data() + old.size();
        }
        return text.append(copied, code_.text().data() + code_.text().size());
    }

private:
    struct Change {
        std::string before;
        std::optional<std::string> text;
        std::string after;
    };

    const Code& code_;
    std::map<std::size_t, Change> changes_;
};

} // namespace swordsim::verilog
