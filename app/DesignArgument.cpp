#include "app/DesignArgument.h"

#include "app/Commands.h"
#include "core/files/BoardFile.h"
#include "core/files/DesignFile.h"
#include "core/project/BuiltIn.h"
#include "core/project/Survey.h"

#include <iostream>

namespace swordsim {
namespace {

QString onlyArgument(const QCommandLineParser& parser) {
    if (parser.positionalArguments().size() != 1)
        throw UsageError("name one design: one from swordsim list, a folder, a design.toml, an .xpr or an .xise");
    if (parser.isSet("board"))
        usage([&] { return loadBoard(parser.value("board")); });
    return parser.positionalArguments()[0];
}

} // namespace

void addDesignOptions(QCommandLineParser& parser) {
    parser.addOptions({{"board", "The board, from swordsim list.", "ID"}, {"top", "The top module.", "MODULE"}});
}

bool namesBuiltIn(const QString& argument) {
    const std::vector<BuiltIn> designs = builtInDesigns();
    if (std::ranges::count(designs, argument, &BuiltIn::name) != 0)
        return true;
    if (!QFileInfo::exists(argument) && !argument.contains('/') && !argument.contains('.'))
        usage([&] { return findBuiltIn(argument); });
    usage([&] { return folderOfDesign(argument); });
    return false;
}

Opened openArgument(const QCommandLineParser& parser) {
    const QString path = onlyArgument(parser);
    if (namesBuiltIn(path))
        throw UsageError(path.toStdString() + " is built in; name a folder, a design.toml, an .xpr or an .xise");
    return openDesign({.path = path,
                       .choices = {parser.value("board").toStdString(), parser.value("top").toStdString()},
                       .onProgress = [](const QString& step, double) { std::cerr << step.toStdString() << "...\n"; }});
}

DesignPtr designOfArguments(const QCommandLineParser& parser) {
    const QString name = onlyArgument(parser);
    if (namesBuiltIn(name)) {
        DesignPtr design = usage([&] { return loadBuiltIn(name, parser.value("board")); });
        const std::string top = DesignFile::read(findBuiltIn(name).folder, design->board().id).recipe.top.text;
        if (parser.isSet("top") && parser.value("top").toStdString() != top)
            throw UsageError(name.toStdString() + " is built with the top module '" + top + "'");
        return design;
    }
    const Opened opened = openArgument(parser);
    QStringList errors;
    for (const Problem& problem : opened.findings.problems)
        if (problem.severity == Problem::Severity::Error)
            errors.append(problemText(problem));
        else if (problem.severity == Problem::Severity::Warning && opened.design)
            std::cerr << "swordsim: warning: " << problemText(problem).toStdString() << '\n';
    if (!opened.design)
        throw Error(errors.join("\nswordsim: ").toStdString());
    return opened.design;
}

QString problemText(const Problem& problem) {
    return Error(problem.where, problem.text).what();
}

} // namespace swordsim
