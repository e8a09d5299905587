#include "core/verilog/Tokens.h"

#include <algorithm>
#include <charconv>
#include <unordered_set>

namespace swordsim::verilog {
namespace {

constexpr std::string_view blanks = " \t\r\n\f";

std::unordered_set<std::string_view> setOfWords(std::string_view text) {
    std::unordered_set<std::string_view> words;
    for (std::size_t end = 0; (end = text.find(' ')) != text.npos; text.remove_prefix(end + 1))
        words.insert(text.substr(0, end));
    return words;
}

bool isOldKeyword(std::string_view word) {
    static const auto keywords = setOfWords(
        "always and assign automatic begin buf bufif0 bufif1 case casex casez cmos deassign default defparam disable "
        "edge else end endcase endfunction endgenerate endmodule endprimitive endspecify endtable endtask event for "
        "force forever fork function generate genvar highz0 highz1 if initial inout input integer join localparam "
        "macromodule module nand negedge nmos nor not notif0 notif1 or output parameter pmos posedge primitive pull0 "
        "pull1 pulldown pullup rcmos real realtime reg release repeat rnmos rpmos rtran rtranif0 rtranif1 scalared "
        "signed specify specparam strong0 strong1 supply0 supply1 table task time tran tranif0 tranif1 tri tri0 tri1 "
        "triand trior trireg unsigned vectored wait wand weak0 weak1 while wire wor xnor xor ");
    return keywords.contains(word);
}

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isWordCharacter(char c) {
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$';
}

/// Finds where the token at the start of a text ends.
class Lexer {
public:
    explicit Lexer(std::string_view text) : text_(text) {}

    Token token() const {
        using enum Token::Kind;
        const auto upTo = [&](Token::Kind kind, std::size_t end) { return Token{kind, text_.substr(0, end)}; };
        if (text_.starts_with("//"))
            return upTo(Comment, text_.find('\n'));
        if (text_.starts_with("/*"))
            return upTo(Comment, past("*/"));
        if (text_.starts_with("(*") && at(text_.find_first_not_of(blanks, 2)) != ')')
            return upTo(Comment, past("*)"));
        if (at(0) == '"')
            return upTo(String, stringEnd(0));
        if (at(0) == '\\' && blanks.find(at(1)) == blanks.npos)
            return upTo(Word, text_.find_first_of(blanks));
        if (at(0) == '`')
            return directiveEnd() == 0 ? upTo(Macro, wordEnd(1)) : upTo(Directive, directiveEnd());
        if (isDigit(at(0)) || baseEnd(0) != 0)
            return upTo(Number, numberEnd());
        if (isWordCharacter(at(0)))
            return upTo(at(0) == '$' ? SystemWord : Word, wordEnd(0));
        const bool pair = isAmong(text_.substr(0, 2), {"<=", ">=", "==", "!=", "::", "+=", "-=", "|=", "&=", "^="});
        return upTo(Symbol, pair ? 2 : 1);
    }

private:
    char at(std::size_t index) const { return index < text_.size() ? text_[index] : '\n'; }
    std::size_t past(std::string_view mark) const { return std::min(text_.find(mark, 2), text_.size()) + mark.size(); }
    std::size_t pastSpaces(std::size_t index) const {
        return std::min(text_.find_first_not_of(" \t", index), text_.size());
    }

    std::size_t wordEnd(std::size_t index) const {
        while (isWordCharacter(at(index)))
            ++index;
        return index;
    }

    std::size_t stringEnd(std::size_t index) const {
        for (++index; at(index) != '"' && at(index) != '\n'; ++index)
            index += at(index) == '\\' ? 1 : 0;
        return index + (at(index) == '"' ? 1 : 0);
    }

    /// Of a base such as 'sh, or 0 if there is none.
    std::size_t baseEnd(std::size_t index) const {
        const std::size_t letter = index + ((at(index + 1) | 0x20) == 's' ? 2 : 1);
        return at(index) == '\'' && std::string_view("bodhBODH").find(at(letter)) != text_.npos ? letter + 1 : 0;
    }

    std::size_t numberEnd() const {
        std::size_t end = wordEnd(0);
        if (at(end) == '.' && isDigit(at(end + 1)))
            return wordEnd(end + 1);
        if (const std::size_t base = baseEnd(pastSpaces(end)); base != 0)
            for (end = pastSpaces(base); isWordCharacter(at(end)) || at(end) == '?';)
                ++end;
        return end;
    }

    /// 0 for a macro.
    std::size_t directiveEnd() const {
        std::size_t end = wordEnd(1);
        const std::string_view name = text_.substr(1, end - 1);
        const std::size_t argument = pastSpaces(end);
        if (isAmong(name, {"else", "endif", "resetall", "celldefine", "endcelldefine", "end_keywords"}))
            return end;
        if (isAmong(name, {"ifdef", "ifndef", "elsif", "undef", "default_nettype"}))
            return wordEnd(argument);
        if (isAmong(name, {"include", "begin_keywords"}))
            return at(argument) == '"' ? stringEnd(argument) : wordEnd(argument + 1);
        if (!isAmong(name, {"define", "line", "timescale"}))
            return 0;
        while (end < text_.size() && (at(end) != '\n' || at(end - 1) == '\\') &&
               !(at(end) == '/' && at(end + 1) == '/'))
            end = at(end) == '"' ? stringEnd(end) : end + 1;
        return end;
    }

    std::string_view text_;
};

} // namespace

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool isNewKeyword(std::string_view word) {
    static const auto keywords = setOfWords(
        "alias always_comb always_ff always_latch assert assume before bind bins binsof bit break byte cell chandle "
        "checker class clocking config const constraint context continue cover covergroup coverpoint cross design dist "
        "do endclass endinterface endpackage enum eventually expect export extends extern final foreach global iff "
        "implements implies import inside instance int interconnect interface intersect large let liblist library "
        "local "
        "logic longint matches medium modport nettype new nexttime null package packed priority program property "
        "protected pure rand randc randcase randomize ref restrict return sequence shortint shortreal small soft solve "
        "static string strong struct super tagged this throughout timeprecision timeunit type typedef union unique "
        "until untyped use var virtual void weak wildcard with within ");
    return keywords.contains(word);
}

bool Token::isName() const {
    return kind == Kind::Word && !isOldKeyword(text) && !isNewKeyword(text);
}

std::vector<Token> tokenize(std::string_view text) {
    std::vector<Token> tokens;
    std::string_view file;
    int line = 1;
    const auto pass = [&](std::size_t size) {
        line += static_cast<int>(std::ranges::count(text.substr(0, size), '\n'));
        text.remove_prefix(std::min(size, text.size()));
    };
    for (pass(text.find_first_not_of(blanks)); !text.empty(); pass(text.find_first_not_of(blanks))) {
        Token& token = tokens.emplace_back(Lexer(text).token());
        token.file = file;
        token.line = line;
        pass(token.text.size());
        if (const std::size_t quote = token.text.find('"'); token.text.starts_with("`line ") && quote != text.npos) {
            std::from_chars(token.text.data() + 6, token.text.data() + quote, line);
            line = std::clamp(line, 0, 1 << 30) - 1;
            file = token.text.substr(quote + 1, token.text.rfind('"') - quote - 1);
        }
    }
    return tokens;
}

Code::Code(std::string_view text) : text_(text), tokens_(tokenize(text)) {
    std::erase_if(tokens_, [](const Token& token) {
        return token.kind == Token::Kind::Comment || token.kind == Token::Kind::Directive;
    });
    std::vector<std::size_t> open;
    for (std::size_t index = 0; index < size(); ++index) {
        after_.push_back(index + 1);
        if (isAmong(tokens_[index].text, {"(", "[", "{"})) {
            open.push_back(index);
        } else if (isAmong(tokens_[index].text, {")", "]", "}"}) && !open.empty()) {
            after_[open.back()] = index + 1;
            open.pop_back();
        } else if (is(index, "endmodule")) {
            open.clear();
        }
    }
}

std::size_t Code::find(std::size_t index, std::initializer_list<std::string_view> symbols) const {
    while (index < size() && !isAmong(tokens_[index].text, symbols) && !is(index, "endmodule"))
        index = after(index);
    return index;
}

std::size_t Code::afterStatement(std::size_t index) const {
    for (int depth = 0; index < size() && !is(index, "endmodule"); index = after(index)) {
        depth += is(index, "begin") ? 1 : 0;
        depth -= is(index, "end") ? 1 : 0;
        if (depth <= 0 && isAmong(tokens_[index].text, {";", "end"}))
            return index + 1;
    }
    return index;
}

std::string Code::joined(std::size_t begin, std::size_t end) const {
    std::string text;
    for (std::size_t index = begin; index < end; ++index) {
        const std::string_view word = (*this)[index].text;
        // An operator may be several tokens, so those that touch stay together.
        const bool touches = index + 1 < end && word.data() + word.size() == (*this)[index + 1].text.data();
        text.append(word).append(touches ? "" : " ");
    }
    return text;
}

} // namespace swordsim::verilog
