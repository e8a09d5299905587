#include "core/verilog/Guard.h"

#include "core/base/Translated.h"
#include "core/verilog/Tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace swordsim::verilog {
namespace {

struct Ban {
    QRegularExpression pattern;
    std::string (*reason)(const std::string& found);
};

QString asLatin1(std::string_view text) {
    return QString::fromLatin1(text.data(), static_cast<qsizetype>(text.size()));
}

[[noreturn]] void refuseAt(std::string_view text, std::size_t offset, const std::string& message) {
    const std::string upToThere = std::string(text.substr(0, text.rfind('\n', offset) + 1)) + "*/ here";
    throw Error(tokenize(upToThere).back().where(), message);
}

// The search goes through strings too. So nothing depends on our tokens being the same as Verilator's.
void refuseBanned(std::string_view text, const std::vector<Ban>& bans) {
    const QString characters = asLatin1(text);
    for (const Ban& ban : bans)
        if (const QRegularExpressionMatch match = ban.pattern.match(characters); match.hasMatch())
            refuseAt(text, match.capturedStart(), ban.reason(match.captured().simplified().toStdString()));
}

} // namespace

std::string withoutComments(std::string_view text, Purpose purpose) {
    static const QRegularExpression lint(R"(^/[/*]\s*(verilator lint_(?:off|on) \w+)\s*(\*/)?$)");
    static const QRegularExpression translate(
        R"(^/[/*]\s*(?:synthesis|synopsys|pragma|xilinx)\s+translate_(off|on)\b)");
    std::string kept;
    const char* copied = text.data();
    bool translating = true;
    for (const Token& token : tokenize(text)) {
        const bool isComment = token.kind == Token::Kind::Comment;
        if (!isComment && (translating || token.text.starts_with("`line ")))
            continue;
        kept.append(copied, token.text.data()).append(" ");
        copied = token.text.data() + token.text.size();
        if (const auto match = lint.match(asLatin1(token.text)); match.hasMatch())
            kept += "/*" + match.captured(1).toStdString() + "*/";
        if (const auto match = translate.match(asLatin1(token.text)); match.hasMatch())
            translating = match.captured(1) == "on" || purpose == Purpose::Simulation;
        kept.append(std::ranges::count(token.text, '\n'), '\n');
    }
    return kept.append(copied, text.data() + text.size());
}

void refuseForeignCode(std::string_view text) {
    static const std::vector<Ban> bans{
        {QRegularExpression(R"(\$system\b)"),
         [](const std::string& found) { return translated("'%1' would run a command", found); }},
        {QRegularExpression(R"(\$c(\d*|pure)(?![\w$])|`systemc_\w*|\b(import|export)(?=(\s|`line.*|/\*.*?\*/)*"))"),
         [](const std::string& found) { return translated("'%1' would bring in C++", found); }},
        {QRegularExpression(
             R"(`(?!(line \d+ "swordsim_\w+\.\w+" \d\n|(timescale|default_nettype|resetall|celldefine|endcelldefine|begin_keywords|end_keywords)\b))\w*)"),
         [](const std::string& found) { return translated("'%1' is no directive that a design may use", found); }},
        {QRegularExpression(R"(/[*/]\s*[vV]erilator(?! lint_(off|on) \w+\*/)|[\x00-\x08\x0b\x0d-\x1f]|\\\n)"),
         [](const std::string& found) { return translated("'%1' cannot stand here", found); }}};
    refuseBanned(text, bans);

    for (const Token& token : tokenize(text)) {
        const std::string_view name = token.kind == Token::Kind::Word ? token.name() : "";
        // Verilator copies names into the comments and strings of its C++.
        if (name.find_first_of("\"\\*") != name.npos)
            throw Error(token.where(), translated("a name may not have a quote, a backslash or an asterisk in it"));
        // It looks for a module that it lacks in the file of that name.
        if (name.starts_with('/') || name.find("../") != name.npos)
            throw Error(token.where(), translated("a name may not be a path that leads out of the folder"));
    }
}

void refuseWhatLeavesTheChip(std::string_view text) {
    static const std::vector<Ban> bans{
        {QRegularExpression(
             R"(\$(f(open|close|write|display|strobe|monitor|flush|get|scanf|read|seek)|writemem|ungetc|rewind)\w*)"),
         [](const std::string& found) {
             return translated(
                 "'%1' works on a file, which hardware cannot; use $readmemh for data and $display for messages",
                 found);
         }},
        {QRegularExpression(R"(\$(random|urandom\w*|dist_\w+)\b|\brandomize(?=\s*\())"), [](const std::string& found) {
             return translated("'%1' makes no hardware, and no run could be repeated; use an LFSR", found);
         }}};
    refuseForeignCode(text);
    refuseBanned(text, bans);
}

} // namespace swordsim::verilog
