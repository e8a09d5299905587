#include "core/toolchain/Messages.h"

#include <QRegularExpression>

#include <set>

namespace swordsim {

Problems parseVerilatorMessages(const QString& text) {
    constexpr std::size_t mostMessages = 2000;
    static const QRegularExpression message(R"(^%(Error|Warning)(?:-(\w+))?: (?:(\S+?):(\d+):(?:\d+:)? )?(.*))");
    static const QRegularExpression suggestion(R"(^\s*: \.\.\. (Suggested alternative.*))");
    // Nearly every design gets the other warnings, and works.
    static const QStringList worthShowing{"LATCH",    "IMPLICIT", "MULTIDRIVEN", "PINMISSING",
                                          "SELRANGE", "UNDRIVEN", "INFINITELOOP"};
    Problems problems;
    for (const QString& line : text.split('\n')) {
        if (const auto more = suggestion.match(line); more.hasMatch() && !problems.empty())
            problems.back().text += ". " + more.captured(1).toStdString();
        const QRegularExpressionMatch found = message.match(line);
        const bool isError = found.captured(1) == "Error";
        if (!found.hasMatch() || found.captured(5).startsWith("Exiting due to") ||
            found.captured(5).startsWith("Cannot continue") ||
            (!isError && (found.captured(3) == "harness.sv" || problems.size() > mostMessages)))
            continue;
        // After a syntax error, Verilator often stumbles over its own guesses.
        if (found.captured(5).startsWith("Internal Error") &&
            std::ranges::count(problems, Problem::Severity::Error, &Problem::severity) > 0)
            continue;
        using enum Problem::Severity;
        problems.push_back({isError                                    ? Error
                            : worthShowing.contains(found.captured(2)) ? Warning
                                                                       : Hint,
                            {found.captured(3).toStdString(), found.captured(4).toInt()},
                            found.captured(5).remove("swordsim_harness.dut.").toStdString(),
                            found.captured(2).toStdString()});
    }
    return problems;
}

void putInOrder(Problems& problems) {
    std::set<std::pair<std::string, std::string>> seen;
    std::erase_if(problems, [&](const Problem& it) { return !seen.emplace(it.where.text(), it.text).second; });
    std::ranges::stable_sort(problems, {}, &Problem::severity);
}

} // namespace swordsim
