#include "core/toolchain/ClockLogic.h"

#include <QRegularExpression>
#include <QSet>

namespace swordsim {
namespace {

/// Split at its "// Body" comment, before which the locals are declared.
struct GeneratedFunction {
    QString head;
    QString body;
};

std::optional<GeneratedFunction> generatedFunction(const QString& code, const QString& name) {
    const QRegularExpression definition("(?ms)void Vmodel___024root___" + name +
                                        R"(\([^()]*\) \{\n((?:[^}\n][^\n]*\n)*?)    // Body\n(.*?)^\})");
    const QRegularExpressionMatch found = definition.match(code);
    return found.hasMatch() ? std::optional(GeneratedFunction{found.captured(1), found.captured(2)}) : std::nullopt;
}

QSet<QString> variablesIn(const QString& text) {
    static const QRegularExpression variable(R"((?<=->|\.)\w+|\b\w*__\w*)");
    QSet<QString> names;
    for (const QRegularExpressionMatch& found : variable.globalMatch(text))
        names.insert(found.captured());
    return names;
}

/// The statements that are joined to a clock through variables which any statement may write. The others would only
/// compute the same values again.
QString statementsJoinedToClocks(const QString& body) {
    static const QRegularExpression statementStart(R"((?m)(?<=[;}]\n)^(?=    [^\s}]))");
    static const QRegularExpression plainRead(R"(\(IData\)\(vlSelf->\w+\))");
    static const QRegularExpression clock(R"(^clk\d*$)");
    const QStringList statements = body.split(statementStart);
    const QSet<QString> mayBeWritten = variablesIn(QString(body).remove(plainRead));
    std::vector<QSet<QString>> variables;
    for (const QString& statement : statements)
        variables.push_back(variablesIn(statement));

    const QStringList clocks = variablesIn(body).values().filter(clock);
    QSet<QString> reached(clocks.begin(), clocks.end());
    for (qsizetype before = 0; std::exchange(before, reached.size()) != reached.size();)
        for (const QSet<QString>& names : variables)
            if (names.intersects(reached))
                reached |= names & mayBeWritten;

    QString joined;
    for (qsizetype i = 0; i < statements.size(); ++i)
        if (variables[i].intersects(reached))
            joined += statements[i];
    return joined;
}

} // namespace

std::optional<QString> clockLogic(const QString& code) {
    static const QRegularExpression oneCall(
        R"(^\s*if \(vlSelf->__VicoTriggered\.at\(0U\)\) \{\s*Vmodel___024root___(\w+)\(vlSelf\);\s*\}\s*$)");
    static const QRegularExpression hiddenAccess(R"(vlSelf(?!->))");
    const std::optional<GeneratedFunction> region = generatedFunction(code, "eval_ico");
    const QRegularExpressionMatch call = oneCall.match(region ? region->body : QString());
    const auto logic = call.hasMatch() ? generatedFunction(code, call.captured(1)) : std::nullopt;
    if (!logic || logic->body.contains(hiddenAccess))
        return std::nullopt;
    return logic->head + statementsJoinedToClocks(logic->body);
}

} // namespace swordsim
