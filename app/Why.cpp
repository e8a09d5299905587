#include "core/causes/Why.h"

#include "app/Commands.h"
#include "app/DesignArgument.h"
#include "app/RunProbe.h"
#include "core/causes/Changes.h"
#include "core/engine/Timeline.h"
#include "core/files/Script.h"

#include <QJsonArray>

namespace swordsim {
namespace {

QJsonObject causeReport(const Cause& cause) {
    constexpr std::array kinds{"assignment", "start", "input", "edit", "expression", "unknown"};
    QJsonArray because;
    for (const Cause::Operand& operand : cause.because)
        because.append(QJsonObject{{"signal", operand.source.c_str()},
                                   {"value", toJson(operand.value)},
                                   {"condition", operand.isCondition},
                                   {"decides", operand.decides},
                                   {"changed", operand.hasChanged}});
    const bool hasPlace = cause.where.line > 0;
    return {{"signal", cause.source.c_str()},
            {"value", toJson(cause.value)},
            {"before", cause.before ? toJson(*cause.before) : QJsonValue()},
            {"since_s", seconds(cause.since.value_or(cause.searchedFrom))},
            {"changed", cause.since.has_value()},
            {"kind", kinds[static_cast<int>(cause.kind)]},
            {"origin", cause.origin.c_str()},
            {"file", hasPlace ? cause.where.file.c_str() : QJsonValue()},
            {"line", hasPlace ? cause.where.line : QJsonValue()},
            {"because", because}};
}

std::string originSentence(const Cause& cause) {
    switch (cause.kind) {
    case Cause::Kind::Assignment:
        return cause.where.text() + " assigns " + cause.origin + ".";
    case Cause::Kind::Start:
        return "No assignment has changed " + cause.origin + "; see " + cause.where.text() + ".";
    case Cause::Kind::Input:
        return "It comes from the board's " + cause.origin + ".";
    case Cause::Kind::Edit:
        return "It was edited, and not assigned by the design.";
    case Cause::Kind::Expression:
        return "It is worked out from these signals.";
    case Cause::Kind::Unknown:
        break;
    }
    return "No line of the design drives it. It is unconnected, or comes from a clock manager.";
}

std::string causeSentences(const Cause& cause) {
    std::string text = cause.source + " is " + cause.value.text;
    if (cause.kind != Cause::Kind::Expression)
        text += " since " + exactTime(cause.since.value_or(cause.searchedFrom));
    if (cause.before)
        text += ", and was " + cause.before->text;
    text += ".\n" + originSentence(cause);
    for (const Cause::Operand& operand : cause.because) {
        text += "\n  " + operand.source + " = " + operand.value.text;
        text += operand.isCondition ? "  (condition)" : "";
        text += operand.hasChanged ? "  (changed)" : "";
        text += operand.decides ? "" : "  (no effect)";
    }
    return text;
}

} // namespace

int whyCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription("why: tell why a signal has its value at a moment.");
    parser.addPositionalArgument("why DESIGN", "A name from swordsim list, a folder or a project file.");
    parser.addPositionalArgument("SIGNAL", "A signal or a part of one, by its dotted path below the top.");
    parser.addOptions({{"time", "The moment: a number and s, ms, us or ns.", "T"},
                       {"script", "Input events, or a recording.", "FILE"},
                       {"then", "Go on to one of the signals that the answer names. May be repeated.", "SIGNAL"}});
    addDesignOptions(parser);
    const QStringList names = parseArguments(parser, arguments);
    if (names.size() != 2 || !parser.isSet("time"))
        throw UsageError("name a design, a signal and a moment, as in: swordsim why gravity hearts --time 5s");
    const SimTime time = timeOfOption(parser, "time");
    const DesignPtr design = designOfArguments(parser, 1);
    const QStringList sources = names.mid(1) + parser.values("then");
    Script script;
    usage([&] {
        for (const QString& source : sources)
            expressionToExplain(*design, source.toStdString());
        if (parser.isSet("script"))
            script = readScript(parser.value("script"), *design);
    });

    // The search must reach back to power-on, also in a long run.
    constexpr std::size_t historyBudget = std::size_t{1} << 30;
    Timeline timeline(design, historyBudget);
    timeline.restart(script.events);
    timeline.runUntil(time);
    Cause cause{.moment = {timeline.now()}};
    for (const QString& source : sources) {
        cause = why({design, timeline.history(), source.toStdString(), cause.moment});
        if (!parser.isSet("json"))
            printLine(QString::fromStdString(causeSentences(cause)));
    }
    if (parser.isSet("json"))
        printJson(causeReport(cause));
    return Done;
}

} // namespace swordsim
