#include "app/Commands.h"

#include <QJsonDocument>

#include <cmath>
#include <iostream>

namespace swordsim {

QStringList parseArguments(QCommandLineParser& parser, const QStringList& arguments) {
    parser.addOptions({{"json", "Print one JSON object."}, {{"h", "help"}, "Print this help."}});
    if (!parser.parse(arguments))
        throw UsageError(parser.errorText().toStdString());
    if (parser.isSet("help"))
        parser.showHelp(Done);
    return parser.positionalArguments();
}

SimTime timeOfOption(const QCommandLineParser& parser, const std::string& option) {
    const std::string text = parser.value(option.c_str()).toStdString();
    return usage([&] { return withLocation({"--" + option}, [&] { return parseTime(text); }); });
}

double rounded(double value) {
    return std::round(value * 100) / 100;
}

void printJson(const QJsonObject& object) {
    printLine(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void printLine(const QString& line) {
    if (!(std::cout << line.toStdString() << std::endl))
        throw UsageError("the standard output cannot be written");
}

} // namespace swordsim
