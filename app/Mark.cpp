#include "app/Commands.h"
#include "app/DesignArgument.h"
#include "core/teaching/HandInRun.h"
#include "core/teaching/Marking.h"
#include "core/teaching/MarkingReport.h"
#include "ui/common/Language.h"

#include <QDir>
#include <QJsonArray>

#include <iostream>

namespace swordsim {
namespace {

/// The process of one hand-in gets the script on its standard input.
int markOneHandIn(const QCommandLineParser& parser) {
    if (parser.isSet(Marking::languageOption))
        installLanguage(parser.value(Marking::languageOption));
    const std::string script(std::istreambuf_iterator<char>(std::cin), {});
    runHandIn(parser.value(Marking::handInOption), choicesOfArguments(parser), QString::fromStdString(script),
              [](const QByteArray& line) { printLine(line); });
    return Done;
}

MarkingRequest markingRequestOf(const QCommandLineParser& parser) {
    const QStringList paths = parser.positionalArguments();
    if (paths.size() != 2 || !parser.isSet("output"))
        throw UsageError("write it like this: swordsim mark SCRIPT FOLDER -o REPORT");
    MarkingRequest request{paths[0], paths[1], parser.value("output"), choicesOfArguments(parser)};
    if (parser.isSet("limit")) {
        const SimTime limit = timeOfOption(parser, "limit");
        if (limit < std::chrono::seconds(1))
            throw UsageError("--limit must be at least 1s");
        request.limit = std::chrono::ceil<std::chrono::seconds>(limit);
    }
    return request;
}

/// A hand-in's name and messages must not be able to steer the terminal.
QString markAsLine(const Mark& mark) {
    QString line = QString("%1 %2 of %3")
                       .arg(mark.handIn.name.leftJustified(20), QString::number(mark.passed()).rightJustified(3),
                            QString::number(mark.verdicts.size()));
    if (!mark.problem.isEmpty())
        line += "  " + mark.problem.section('\n', 0, 0);
    std::ranges::replace_if(
        line, [](QChar it) { return it.category() == QChar::Other_Control; }, QChar(' '));
    return line;
}

QJsonObject markAsJson(const Mark& mark, const std::vector<Claim>& claims) {
    QJsonArray failures;
    for (std::size_t index = 0; index < claims.size(); ++index) {
        const Claim& claim = claims[index];
        const std::optional<Claim::Verdict>& verdict = mark.verdicts[index];
        if (!mark.passes(index))
            failures.append(QJsonObject{{"line", claim.where.line},
                                        {"time_s", seconds(claim.when)},
                                        {"claim", claim.subject.c_str()},
                                        {"expected", claim.expected.c_str()},
                                        {"found", verdict ? QJsonValue(verdict->found.c_str()) : QJsonValue()}});
    }
    return {{"name", mark.handIn.name}, {"passed", mark.passed()},
            {"failed", mark.failed()},  {"problem", mark.problem.isEmpty() ? QJsonValue() : mark.problem},
            {"failures", failures},     {"warnings", QJsonArray::fromStringList(mark.warnings)}};
}

} // namespace

int markCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription("mark: run one script on every hand-in of a class, and write a report.");
    parser.addPositionalArgument("mark SCRIPT FOLDER", "FOLDER holds the hand-ins, a folder or a zip each.");
    parser.addOptions({{{"o", "output"}, "A new folder for marks.csv and index.html.", "REPORT"},
                       {"limit", "The processor time that one hand-in may take, such as 90s.", "T"}});
    for (const char* name : {Marking::handInOption, Marking::languageOption}) {
        QCommandLineOption option(name, {}, "VALUE");
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }
    addDesignOptions(parser);
    parseArguments(parser, arguments);
    if (parser.isSet(Marking::handInOption))
        return markOneHandIn(parser);

    const Marking marking = usage([&] { return Marking(markingRequestOf(parser)); });
    const std::size_t total = marking.handIns().size();
    std::cerr << "Marking " << total << (total == 1 ? " hand-in...\n" : " hand-ins...\n");
    int done = 0;
    const auto showProgress = [&](std::size_t, const Mark& mark) {
        std::cerr << '[' << ++done << '/' << total << "] " << markAsLine(mark).toStdString() << '\n';
    };
    const std::vector<Mark> marks = usage([&] { return marking.run(showProgress); });

    QJsonArray handIns;
    QStringList lines;
    for (const Mark& mark : marks) {
        handIns.append(markAsJson(mark, marking.script().script.claims));
        lines.append(markAsLine(mark));
    }
    if (parser.isSet("json"))
        printJson({{"hand_ins", handIns}});
    else
        printLine(lines.join('\n') + "\nThe report is " + QDir(marking.request().report).filePath(marksPageFile));
    return Done;
}

} // namespace swordsim
