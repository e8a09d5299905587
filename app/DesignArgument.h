#pragma once

#include "core/project/Open.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace swordsim {

/// Adds --board, --top and --param.
void addDesignOptions(QCommandLineParser& parser);
/// What those options say. Throws UsageError.
Choices choicesOfArguments(const QCommandLineParser& parser);
Parameters parametersOfArguments(const QCommandLineParser& parser);

/// A built-in name wins over a folder of that name; write ./NAME for the folder. Throws UsageError if it is neither.
bool namesBuiltIn(const QString& argument);

/// Builds the user's design that the first positional argument names, and tells of the progress on standard error. The
/// command takes `otherArguments` more.
Opened openArgument(const QCommandLineParser& parser, int otherArguments = 0);

/// Prints the warnings, and throws the errors.
DesignPtr designOrErrors(const Opened& opened);

/// Both of the above, or else the built-in design that the argument names.
DesignPtr designOfArguments(const QCommandLineParser& parser, int otherArguments = 0);

/// On one line, but for what it quotes from design.toml.
QString problemText(const Problem& problem);
QJsonObject problemJson(const Problem& problem);
QString severityName(const Problem& problem);

} // namespace swordsim
