#pragma once

#include "core/base/Error.h"

#include <string_view>
#include <vector>

namespace swordsim::verilog {

/// It points into the text that it came from.
struct Token {
    /// A directive includes its arguments; a macro is the use of one. An attribute counts as a comment.
    enum class Kind { Word, SystemWord, Number, String, Symbol, Macro, Directive, Comment };

    Kind kind = Kind::Symbol;
    std::string_view text;
    std::string_view file; ///< As the last `line directive gave it.
    int line = 0;

    /// A word that is no keyword of SystemVerilog.
    bool isName() const;
    /// Without the backslash of an escaped identifier.
    std::string_view name() const { return text.substr(text.starts_with('\\') ? 1 : 0); }
    Location where() const { return {std::string(file), line}; }
};

/// Any bytes will do: what is no Verilog becomes symbols.
std::vector<Token> tokenize(std::string_view text);

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words);
/// True for a keyword that SystemVerilog added, which is an ordinary name in Verilog.
bool isNewKeyword(std::string_view word);

/// The tokens of a text without comments and directives. Past its end, every token is empty.
class Code {
public:
    explicit Code(std::string_view text);

    std::string_view text() const { return text_; }
    std::size_t size() const { return tokens_.size(); }
    const Token& operator[](std::size_t index) const { return index < size() ? tokens_[index] : nothing_; }
    bool is(std::size_t index, std::string_view text) const { return (*this)[index].text == text; }

    /// The index after the bracket that closes the one at `index`; for any other token, the next.
    std::size_t after(std::size_t index) const { return index < size() ? after_[index] : size(); }
    /// The first of `symbols` from `index` on, outside brackets. It stops at the end of the module at the latest.
    std::size_t find(std::size_t index, std::initializer_list<std::string_view> symbols) const;
    /// The index after the next semicolon, or after the `end` of a block that begins before it.
    std::size_t afterStatement(std::size_t index) const;
    /// On one line.
    std::string joined(std::size_t begin, std::size_t end) const;

private:
    std::string_view text_;
    std::vector<Token> tokens_;
    std::vector<std::size_t> after_;
    Token nothing_;
};

} // namespace swordsim::verilog
