#include "core/toolchain/Messages.h"

#include "core/base/Translated.h"

#include <QRegularExpression>

#include <set>

namespace swordsim {
namespace {

/// Says what to do about nets that nothing drives or declares. A net without a declaration has one bit, which is a
/// mistake only where Verilator also doubts its width.
void explainNets(Problems& problems) {
    static const QRegularExpression quotedName(R"('([^']+)'(\[[\d:,]+\])?)");
    const auto nameIn = [](const Problem& problem) {
        const QRegularExpressionMatch match = quotedName.match(QString::fromStdString(problem.text));
        return match.hasMatch() ? "'" + (match.captured(1) + match.captured(2)).toStdString() + "'" : "";
    };
    for (Problem& problem : problems) {
        if (problem.code == "UNDRIVEN" && !nameIn(problem).empty())
            problem.text = translated(
                "nothing drives %1. Give it a value, and check the spelling where it should get one", nameIn(problem));
        if (problem.code != "IMPLICIT")
            continue;
        const std::string name = nameIn(problem);
        const auto doubtsWidth = [&](const Problem& other) {
            return other.code.starts_with("WIDTH") && other.where.file == problem.where.file &&
                   other.text.find("VARREF " + name) != std::string::npos;
        };
        if (std::ranges::any_of(problems, doubtsWidth)) {
            problem.severity = Problem::Severity::Warning;
            problem.text = translated(
                "%1 is not declared, so it has one bit, and more are connected to it. Declare it as a wire", name);
        }
    }
}

/// Puts the messages that students meet most into plain words, with a cure.
std::string inPlainWords(const QString& code, QString said) {
    static const QRegularExpression outOfRange(R"(^Selection index out of range: (-?\d+):(-?\d+) outside (\S+))");
    static const QRegularExpression tooMany(R"(^Extracting (\d+) bits from only (\d+) bit)");
    static const QRegularExpression noParameter("^Parameters from the command line were not found in the design: (.*)");
    static const QRegularExpression wire(R"(^Procedural assignment to wire.*: ('[^']+')$)");
    static const QRegularExpression noPort(R"(^Pin not found: '__pinNumber\d+')");
    said.remove("swordsim_harness.dut.");
    if (const auto match = outOfRange.match(said); match.hasMatch()) {
        const bool isOneIndex = match.captured(1) == match.captured(2);
        const QString index = isOneIndex ? match.captured(1) : match.captured(1) + ':' + match.captured(2);
        return translated("[%1] lies outside the range [%2]. A read there gives 0, and a write is lost. Correct the "
                          "index, or the declaration",
                          index, match.captured(3));
    }
    if (const auto match = tooMany.match(said); match.hasMatch())
        return translated("this selects %1 bits of a %2-bit signal. Correct the range, or the declaration",
                          match.captured(1), match.captured(2));
    if (const auto match = noParameter.match(said); match.hasMatch())
        return translated("the top module has no parameter %1", match.captured(1));
    if (const auto match = wire.match(said); match.hasMatch())
        return translated("%1 is a wire, but an always or initial block writes it. Declare it as a reg",
                          match.captured(1));
    // Newer Verilators take a last comma for a connection by position among those by name.
    if (said.contains(noPort) || said.startsWith("Mixing positional and"))
        return translated("a connection of this instance fits no port. Look for a comma too many, "
                          "and connect all ports by name");
    if (code == "INFINITELOOP")
        return translated("the condition of this loop is always true, so the loop never ends. Correct the condition, "
                          "or give the loop's counter more bits");
    return said.toStdString();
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
        const QString code = found.captured(2);
        Problem::Severity severity = worthShowing.contains(code) ? Problem::Severity::Warning : Problem::Severity::Hint;
        if (isError)
            severity = Problem::Severity::Error;
        const Location where{found.captured(3).toStdString(), found.captured(4).toInt()};
        problems.push_back({severity, where, inPlainWords(code, found.captured(5)), code.toStdString()});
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
