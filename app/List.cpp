#include "app/Commands.h"
#include "core/files/BoardFile.h"
#include "core/project/BuiltIn.h"

#include <QJsonArray>

namespace swordsim {

int listCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription("list: the built-in designs and boards.");
    if (!parseArguments(parser, arguments).isEmpty())
        throw UsageError("list takes no arguments");

    QJsonArray designs;
    QStringList lines{"Designs"};
    for (const BuiltIn& design : builtInDesigns()) {
        const Manifest& manifest = design.manifest;
        designs.append(QJsonObject{{"name", design.name},
                                   {"title", manifest.title.c_str()},
                                   {"summary", manifest.summary.c_str()},
                                   {"board", manifest.board.text.c_str()}});
        lines.append(QString("  %1 %2: %3")
                         .arg(design.name.leftJustified(16), manifest.title.c_str(), manifest.summary.c_str()));
    }
    QJsonArray boards;
    lines.append("Boards");
    for (const QString& id : boardIds()) {
        const BoardSpec board = loadBoard(id);
        boards.append(QJsonObject{{"id", id}, {"title", board.title.c_str()}, {"fpga", board.fpga.c_str()}});
        lines.append(QString("  %1 %2 (%3)").arg(id.leftJustified(16), board.title.c_str(), board.fpga.c_str()));
    }

    if (parser.isSet("json"))
        printJson({{"designs", designs}, {"boards", boards}});
    else
        printLine(lines.join('\n'));
    return Done;
}

} // namespace swordsim
