#include "core/toolchain/Messages.h"

#include <QRegularExpression>

#include <set>

namespace swordsim {
namespace {

/// Says what to do about nets that nothing drives or declares. A net without a declaration has one bit, which is a
/// mistake only where Verilator also doubts its width.
void explainNets(Problems& problems) {
    static const QRegularExpression quotedName(R"('[^']+'(\[[\d:,]+\])?)");
    const auto nameIn = [](const Problem& problem) {
        return quotedName.match(QString::fromStdString(problem.text)).captured().toStdString();
    };
    for (Problem& problem : problems) {
        if (problem.code == "UNDRIVEN" && !nameIn(problem).empty())
            problem.text = "nothing drives " + nameIn(problem) +
                           ", so it stays 0. Give it a value, and check the spelling where it should get one";
        if (problem.code != "IMPLICIT")
            continue;
        const std::string name = nameIn(problem);
        const auto doubtsWidth = [&](const Problem& other) {
            return other.code.starts_with("WIDTH") && other.where.file == problem.where.file &&
                   other.text.find("VARREF " + name) != std::string::npos;
        };
        if (std::ranges::any_of(problems, doubtsWidth)) {
            problem.severity = Problem::Severity::Warning;
            problem.text =
                name + " is not declared, so it has one bit, and more are connected to it. Declare it as a wire";
        }
    }
}

} // namespace

Problems parseVerilatorMessages(const QString& text) {
    constexpr std::size_t mostMessages = 2000;
    static const QRegularExpression message(R"(^%(Error|Warning)(?:-(\w+))?: (?:(\S+?):(\d+):(?:\d+:)? )?(.*))");
    static const QRegularExpression suggestion(R"(^\s*: \.\.\. (Suggested alternative.*))");
    // Nearly every design gets the other warnings, and works. Latches, drivers and open ports are found in the circuit.
    static const QStringList worthShowing{"SELRANGE", "UNDRIVEN", "INFINITELOOP"};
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
        QString said = found.captured(5).remove("swordsim_harness.dut.");
        said.replace("Parameters from the command line were not found in the design:",
                     "the top module has no parameter");
        using enum Problem::Severity;
        problems.push_back({isError                                    ? Error
                            : worthShowing.contains(found.captured(2)) ? Warning
                                                                       : Hint,
                            {found.captured(3).toStdString(), found.captured(4).toInt()},
                            said.toStdString(),
                            found.captured(2).toStdString()});
    }
    explainNets(problems);
    return problems;
}

void putInOrder(Problems& problems) {
    std::set<std::pair<std::string, std::string>> seen;
    std::erase_if(problems, [&](const Problem& it) { return !seen.emplace(it.where.text(), it.text).second; });
    std::ranges::stable_sort(problems, {}, &Problem::severity);
}

} // namespace swordsim
