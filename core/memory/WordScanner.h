#pragma once

#include <QByteArray>

#include <algorithm>
#include <string_view>

namespace swordsim {

/// Cuts the text of a memory file into words and single marks, and counts its lines.
class WordScanner {
public:
    explicit WordScanner(const QByteArray& text) : rest_(text.constData(), text.size()) {}

    /// The line of what next() last gave.
    int line() const { return line_; }

    /// A run of letters and digits, or one other character that is no space. Empty at the end.
    std::string_view next() {
        const auto* start = std::find_if(rest_.begin(), rest_.end(), [](char c) { return uchar(c) > ' '; });
        if (start == rest_.end())
            return rest_ = {};
        skip(start - rest_.begin());
        const std::size_t length = std::find_if_not(rest_.begin(), rest_.end(), isInWord) - rest_.begin();
        const std::string_view word = rest_.substr(0, std::max<std::size_t>(length, 1));
        rest_.remove_prefix(word.size());
        return word;
    }

    std::string_view peek() const { return WordScanner(*this).next(); }

    /// Passes `text` if it comes next, with no space before it.
    bool take(std::string_view text) {
        const bool found = rest_.starts_with(text);
        rest_.remove_prefix(found ? text.size() : 0);
        return found;
    }

    void skipLine() {
        rest_.remove_prefix(std::find_if(rest_.begin(), rest_.end(), [](char c) { return c == '\n' || c == '\r'; }) -
                            rest_.begin());
    }

    /// False, and stays, if there is no `end`.
    bool skipPast(std::string_view end) {
        const std::size_t at = rest_.find(end);
        if (at != std::string_view::npos)
            skip(at + end.size());
        return at != std::string_view::npos;
    }

    static bool is(std::string_view word, std::string_view keyword) {
        return word.size() == keyword.size() && qstrnicmp(word.data(), keyword.data(), word.size()) == 0;
    }

private:
    static bool isInWord(char c) {
        return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || uchar(c) > 127;
    }

    void skip(std::size_t count) {
        for (std::size_t i = 0; i < count; ++i)
            line_ += rest_[i] == '\n' || (rest_[i] == '\r' && rest_.substr(i + 1, 1) != "\n");
        rest_.remove_prefix(count);
    }

    std::string_view rest_;
    int line_ = 1;
};

} // namespace swordsim
