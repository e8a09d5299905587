#include "app/Commands.h"
#include "core/teaching/LessonCheck.h"

#include <QJsonArray>

namespace swordsim {

int lessonCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription("lesson FILE: runs every step without a window, and checks what it claims.");
    const QStringList files = parseArguments(parser, arguments);
    if (files.size() != 1)
        throw UsageError("lesson takes one file");

    const Lesson lesson = usage([&] { return Lesson::read(files[0]); });
    QStringList wrong;
    for (const Error& error : usage([&] { return checkLesson(lesson); }))
        wrong << error.what();
    qint64 claims = 0;
    for (const Lesson::Step& step : lesson.steps)
        claims += std::ssize(step.claims);

    if (parser.isSet("json"))
        printJson({{"claims", claims}, {"wrong", QJsonArray::fromStringList(wrong)}});
    else
        printLine(
            (wrong + QStringList(QString("%1 of %2 claims hold").arg(claims - wrong.size()).arg(claims))).join('\n'));
    return wrong.isEmpty() ? Done : Failed;
}

} // namespace swordsim
