#pragma once

#include "core/base/Error.h"
#include "core/base/SimTime.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace swordsim {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// The command line, or a file that it names, is at fault, and not the design.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Runs `work`, and takes any Error of it for wrong usage.
template <typename Work>
auto usage(const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
}

/// Parses a subcommand's arguments, and returns those that are no options. Prints the help and exits if that was asked
/// for.
QStringList parseArguments(QCommandLineParser& parser, const QStringList& arguments);
/// The value of an option such as --time. Throws UsageError.
SimTime timeOfOption(const QCommandLineParser& parser, const std::string& option);
/// To two decimals.
double rounded(double value);
void printJson(const QJsonObject& object);
void printLine(const QString& line);

/// Each gets the command line without its own name.
int listCommand(const QStringList& arguments);
int runCommand(const QStringList& arguments);
int checkCommand(const QStringList& arguments);
int benchCommand(const QStringList& arguments);
int lessonCommand(const QStringList& arguments);
int coeCommand(const QStringList& arguments);
int whyCommand(const QStringList& arguments);
int drawCommand(const QStringList& arguments);
int testCommand(const QStringList& arguments);
int markCommand(const QStringList& arguments);

} // namespace swordsim
