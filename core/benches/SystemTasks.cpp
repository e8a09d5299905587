#include "core/benches/SystemTasks.h"

#include "core/base/Translated.h"
#include "core/verilog/Rewriter.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

enum class TaskKind { Refused, Harmless, NamesFile, Prints, Fatal, Finishes, Dumps };

TaskKind taskKindOf(std::string_view name) {
    const auto pattern = [](const char* names) { return QRegularExpression(QString("^\\$(%1)$").arg(names)); };
    static const std::vector<std::pair<QRegularExpression, TaskKind>> kinds{
        {pattern("fopen|(read|write)mem[hb]"), TaskKind::NamesFile},
        {pattern("(display|write|strobe|monitor)[bho]?|error|warning|info"), TaskKind::Prints},
        {pattern("fatal"), TaskKind::Fatal},
        {pattern("finish|stop"), TaskKind::Finishes},
        {pattern("dump(file|vars|on|off|all|flush|limit)"), TaskKind::Dumps},
        {pattern(
             "f(display|write|strobe|monitor)[bho]?|f(close|flush|eof|error|getc|gets|putc|read|scanf|seek|tell)|"
             "ungetc|rewind|sscanf|sformatf?|swrite[bho]?|monitor(on|off)|(test|value)\\$plusargs|"
             "(real|s)?time|timeformat|printtimescale|u?random|urandom_range|dist_[a-z_]+|"
             "(un)?signed|rtoi|itor|(short)?realtobits|bitsto(short)?real|cast|typename|unit|root|"
             "bits|size|left|right|low|high|increment|(unpacked_)?dimensions|countbits|countones|onehot0?|isunknown|"
             "clog2|ln|log10|exp|sqrt|pow|floor|ceil|abs|hypot|atan2|a?(sin|cos|tan)h?|"
             "past|rose|fell|stable|changed|sampled|assert(on|off|kill)|"
             "setup|hold|setuphold|recovery|removal|recrem|skew|width|period|nochange"),
         TaskKind::Harmless}};
    const QString text = QString::fromLatin1(name.data(), std::ssize(name));
    for (const auto& [names, kind] : kinds)
        if (text.contains(names))
            return kind;
    return TaskKind::Refused;
}

/// A simulator may split the text into other tokens than ours. It finds no task that we have not seen, because every
/// other `$` is refused here or escaped in its string.
void refuseHiddenTasks(std::string_view text) {
    using Kind = verilog::Token::Kind;
    for (const verilog::Token& token : verilog::tokenize(text)) {
        if (token.kind == Kind::String)
            continue;
        const std::string word(token.text.substr(0, 60));
        if (token.text.find(runnerName) != std::string_view::npos)
            throw Error(token.where(), translated("the name '%1' is kept for swordsim's own use", word));
        if (token.kind != Kind::SystemWord && token.text.find('$') != std::string_view::npos)
            throw Error(token.where(),
                        translated("'%1' has a $ in it, which only a system task of a test bench may have", word));
    }
}

std::string withoutDollarsAndBackticks(std::string_view literal) {
    std::string escaped;
    bool isAfterBackslash = false;
    for (const char letter : literal) {
        if (letter == '$' || letter == '`')
            escaped.append(isAfterBackslash ? "" : "\\").append(letter == '$' ? "044" : "140");
        else
            escaped += letter;
        isAfterBackslash = letter == '\\' && !isAfterBackslash;
    }
    return escaped;
}

class TaskRewriter {
public:
    TaskRewriter(std::string_view text, Simulator simulator) : code_(text), simulator_(simulator) {}

    std::string result() {
        for (std::size_t index = 0; index < code_.size(); ++index) {
            const verilog::Token& token = code_[index];
            if (token.kind == verilog::Token::Kind::String)
                rewriter_.replace(index, withoutDollarsAndBackticks(token.text));
            else if (token.kind == verilog::Token::Kind::SystemWord && token.text != "$")
                index = rewriteTask(index);
        }
        return rewriter_.result();
    }

private:
    /// Gives the last token that needs no more attention.
    std::size_t rewriteTask(std::size_t task) {
        // Verilator's main program stamps all output by itself.
        const std::string stamp = R"("\036%0d\037", $simtime)";
        const bool isIcarus = simulator_ != Simulator::Verilator;
        switch (taskKindOf(code_[task].text)) {
        case TaskKind::Refused:
            throw Error(code_[task].where(), translated("a test bench may not use %1", code_[task].text));
        case TaskKind::Harmless:
            break;
        case TaskKind::NamesFile:
            confineFileName(task);
            break;
        case TaskKind::Prints:
            if (isIcarus)
                addFirstArguments(task, stamp);
            break;
        case TaskKind::Fatal:
            // Verilator would abort, and lose the waveforms.
            rewriter_.replace(task, isIcarus ? "$fatal" : "$error");
            removeFinishNumber(task);
            addFirstArguments(task, isIcarus ? "1, " + stamp + R"(, "\036F\037")" : R"("\036F\037")");
            break;
        case TaskKind::Finishes:
            return replaceCall(task,
                               isIcarus ? "begin $write(" + stamp + R"(, "\036F\037"); $finish(0); end)" : "$finish;");
        case TaskKind::Dumps:
            return replaceCall(task, "begin end");
        }
        return task;
    }

    void confineFileName(std::size_t task) {
        const std::size_t end = code_.find(task + 2, {",", ")"});
        if (!code_.is(task + 1, "(") || end == task + 2 || !verilog::isAmong(code_[end].text, {",", ")"}))
            throw Error(code_[task].where(), translated("%1 needs the name of a file", code_[task].text));
        const std::string function =
            std::string(runnerName) + (simulator_ == Simulator::Verilator ? "::" : ".") + "file_name(";
        // In SystemVerilog a name may be a vector or a string, and $sformatf takes both.
        const bool isVector = simulator_ == Simulator::IcarusVerilog;
        rewriter_.insertAfter(task + 1, isVector ? function : function + R"($sformatf("%0s",)");
        rewriter_.insertBefore(end, isVector ? ")" : "))");
    }

    void addFirstArguments(std::size_t task, const std::string& arguments) {
        if (!code_.is(task + 1, "("))
            return rewriter_.insertAfter(task, "(" + arguments + ")");
        const bool isAlone = code_.is(task + 2, ")") || (startsWithNumber(task) && code_.is(task + 3, ")"));
        rewriter_.insertAfter(task + 1, isAlone ? arguments : arguments + ",");
    }

    /// Many leave out the first argument of $fatal, and simulators let them.
    bool startsWithNumber(std::size_t task) const {
        return code_.is(task, "$fatal") && code_.is(task + 1, "(") &&
               code_[task + 2].kind == verilog::Token::Kind::Number &&
               verilog::isAmong(code_[task + 3].text, {",", ")"});
    }

    void removeFinishNumber(std::size_t task) {
        if (startsWithNumber(task))
            rewriter_.remove({task + 2, task + (code_.is(task + 3, ",") ? 4 : 3)});
    }

    std::size_t replaceCall(std::size_t task, const std::string& statement) {
        const std::size_t semicolon = code_.is(task + 1, "(") ? code_.after(task + 1) : task + 1;
        if (!code_.is(semicolon, ";"))
            throw Error(code_[task].where(), translated("a ';' is missing after %1", code_[task].text));
        rewriter_.remove({task, semicolon + 1});
        rewriter_.replace(task, " " + statement + " ");
        return semicolon;
    }

    verilog::Code code_;
    verilog::Rewriter rewriter_{code_};
    Simulator simulator_;
};

} // namespace

std::string rewriteSystemTasks(std::string_view text, Simulator simulator) {
    refuseHiddenTasks(text);
    return TaskRewriter(text, simulator).result();
}

} // namespace swordsim
