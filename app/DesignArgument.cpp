#include "app/DesignArgument.h"

#include "app/Commands.h"
#include "core/files/BoardFile.h"
#include "core/files/DesignFile.h"
#include "core/files/Paths.h"
#include "core/project/BuiltIn.h"
#include "core/project/DesignPath.h"

#include <iostream>

namespace swordsim {
namespace {

QString nameOfDesign(const QCommandLineParser& parser, int otherArguments) {
    if (parser.positionalArguments().size() != 1 + otherArguments)
        throw UsageError("name one design: one from swordsim list, a folder, a zip, a Verilog file or a project file");
    return parser.positionalArguments()[0];
}

} // namespace

void addDesignOptions(QCommandLineParser& parser) {
    parser.addOptions({{"board", "The board, from swordsim list.", "ID"},
                       {"top", "The top module.", "MODULE"},
                       {"param", "Override a parameter of the top module. May be repeated.", "NAME=VALUE"}});
}

Choices choicesOfArguments(const QCommandLineParser& parser) {
    if (parser.isSet("board"))
        usage([&] { return loadBoard(parser.value("board")); });
    return {.board = parser.value("board").toStdString(),
            .top = parser.value("top").toStdString(),
            .parameters = parametersOfArguments(parser)};
}

Parameters parametersOfArguments(const QCommandLineParser& parser) {
    Parameters parameters;
    for (const QString& setting : parser.values("param")) {
        if (!setting.contains('='))
            throw UsageError("--param takes NAME=VALUE, as in --param HZ=1000");
        const std::string name = setting.section('=', 0, 0).trimmed().toStdString();
        usage([&] { setParameter(parameters, name, setting.section('=', 1).toStdString()); });
    }
    return parameters;
}

bool namesBuiltIn(const QString& argument) {
    const std::vector<BuiltIn> designs = builtInDesigns();
    if (std::ranges::count(designs, argument, &BuiltIn::name) != 0)
        return true;
    if (realPath(argument).isEmpty() && !argument.contains('/') && !argument.contains('.'))
        usage([&] { return findBuiltIn(argument); });
    usage([&] { return DesignPath::kindOf(argument); });
    return false;
}

Opened openArgument(const QCommandLineParser& parser, int otherArguments) {
    const QString path = nameOfDesign(parser, otherArguments);
    if (namesBuiltIn(path))
        throw UsageError(path.toStdString() + " is built in; name a folder, a zip, a Verilog file or a project file");
    return openDesign({.path = path,
                       .choices = choicesOfArguments(parser),
                       .onProgress = [](const QString& step, double) { std::cerr << step.toStdString() << "...\n"; }});
}

DesignPtr designOfArguments(const QCommandLineParser& parser, int otherArguments) {
    const QString name = nameOfDesign(parser, otherArguments);
    if (namesBuiltIn(name)) {
        if (!parametersOfArguments(parser).empty())
            throw UsageError(name.toStdString() +
                             " is built in, so its parameters are fixed; --param needs a copy of it");
        DesignPtr design = usage([&] { return loadBuiltIn(name, parser.value("board")); });
        const std::string top = DesignFile::read(findBuiltIn(name).folder, design->board().id).recipe.top.text;
        if (parser.isSet("top") && parser.value("top").toStdString() != top)
            throw UsageError(name.toStdString() + " is built with the top module '" + top + "'");
        return design;
    }
    return designOrErrors(openArgument(parser, otherArguments));
}

DesignPtr designOrErrors(const Opened& opened) {
    QStringList errors;
    for (const Problem& problem : opened.findings.problems)
        if (problem.severity == Problem::Severity::Error)
            errors.append(problemText(problem));
        else if (problem.severity == Problem::Severity::Warning)
            std::cerr << "swordsim: warning: " << problemText(problem).toStdString() << '\n';
    if (!opened.findings.outside.isEmpty())
        std::cerr << "swordsim: the design names files outside its folder; swordsim check lists them\n";
    if (!opened.design)
        throw Error(errors.join("\nswordsim: ").toStdString());
    return opened.design;
}

QString problemText(const Problem& problem) {
    return Error(problem.where, problem.text).what();
}

QJsonObject problemJson(const Problem& problem) {
    return {{"severity", severityName(problem)},
            {"file", problem.where.file.empty() ? QJsonValue() : problem.where.file.c_str()},
            {"line", problem.where.line > 0 ? problem.where.line : QJsonValue()},
            {"text", problem.text.c_str()},
            {"code", problem.code.empty() ? QJsonValue() : problem.code.c_str()}};
}

QString severityName(const Problem& problem) {
    constexpr std::array names{"error", "warning", "repair", "hint"};
    return names.at(static_cast<int>(problem.severity));
}

} // namespace swordsim
