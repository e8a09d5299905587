#include "core/toolchain/GeneratedCode.h"

#include "core/files/Files.h"
#include "core/toolchain/ClockLogic.h"

#include <QRegularExpression>
#include <QSet>

#include <set>

namespace swordsim {
namespace {

const QString self = R"((?:vlSelf->|vlSelfRef\.))";
constexpr const char* triggerFunctions = "SWORDSIM_TRIGGER_FUNCTIONS";

struct Scheduler {
    const char* version;
    const char* macro;
    QStringList functions;
};

/// The part of `text` between two comments of Verilator's.
QString between(const QString& text, const QString& first, const QString& second) {
    return text.section(first, 1).section(second, 0, 0);
}

} // namespace

GeneratedCode::GeneratedCode(const QString& folder) : folder_(folder) {
    static const QRegularExpression ignored(R"((?m)^\s*(//|#).*$|\s)");
    for (const QString& name : folder_.entryList({"Vmodel*.cpp", "Vmodel*.h"})) {
        files_[name] = QString::fromLatin1(readFile(folder_.filePath(name), qint64{1} << 30));
        if (name.endsWith(".cpp") && !name.contains("Slow") && name != "Vmodel.cpp" && !name.startsWith("Vmodel__Syms"))
            evaluation_ += QString(files_[name]).remove(ignored);
    }
}

QString GeneratedCode::schedulerMacro(const QString& verilatorVersion) const {
    static const std::vector<Scheduler> known{
        {"5.006", triggerFunctions, {"eval", "eval_triggers__act", "eval_act", "eval_nba"}},
        {"5.052",
         "SWORDSIM_REGION_FUNCTIONS",
         {"eval_ico", "eval_act", "eval_nba", "trigger_clear__act", "trigger_anySet__act"}}};
    const auto generated = [&](const QString& function) {
        return evaluation_.contains(QRegularExpression("Vmodel___024root___" + function + R"(\([^(){};]*\)\{)"));
    };
    for (const Scheduler& scheduler : known)
        if (verilatorVersion == scheduler.version && std::ranges::all_of(scheduler.functions, generated))
            return scheduler.macro;
    return {};
}

QStringList GeneratedCode::statementsReading(const QString& port) const {
    static const QRegularExpression statementEnd("[;{}]");
    const QRegularExpression read(R"((->|\.))" + port + R"(\b)");
    const QRegularExpression bookkeeping("^" + self + R"((__Vtrig\w+=)" + self + port + R"($|__VicoTriggered\b)|)" +
                                         self + port + "&0xfeU");
    QStringList statements = evaluation_.split(statementEnd).filter(read);
    statements.removeIf([&](const QString& statement) { return statement.contains(bookkeeping); });
    return statements;
}

QString GeneratedCode::largestInstance() const {
    static const QRegularExpression instance(R"(dut__DOT__(\w+?)(?:__BRA__|__DOT__))");
    std::map<QString, int> mentions{{"the top", 0}};
    for (const QRegularExpressionMatch& match : instance.globalMatch(evaluation_))
        ++mentions[match.captured(1)];
    return std::ranges::max_element(mentions, {}, [](const auto& it) { return it.second; })->first;
}

bool GeneratedCode::reads(const QString& port) const {
    return !statementsReading(port).isEmpty();
}

QString GeneratedCode::lastClockLevel() const {
    static const QRegularExpression clock(R"((->|\.)clk\b)");
    static const QRegularExpression risingEdge(R"(\(IData\)\()" + self + R"(clk\)&\(~\(IData\)\()" + self +
                                               R"((__Vtrig\w+)\)\))");
    QSet<QString> members;
    for (QString statement : statementsReading("clk")) {
        for (const QRegularExpressionMatch& edge : risingEdge.globalMatch(statement))
            members.insert(edge.captured(1));
        if (statement.remove(risingEdge).contains(clock))
            return {};
    }
    return members.size() == 1 ? *members.begin() : QString();
}

QString GeneratedCode::variables() const {
    static const QRegularExpression instance(R"((?m)^\s*(Vmodel_\w+)\s+(TOP\w*);)");
    static const QRegularExpression member(R"((?m)^\s*(?:VL_\w+\((\w+),|[^*\n/]+(?:/\*.*\*/[^*\n]*)?\s(\w+);))");
    QString list;
    for (const QRegularExpressionMatch& scope : instance.globalMatch(files_["Vmodel__Syms.h"])) {
        // An interface is not inlined, and stays an object of its own, named TOP__ and its path.
        const QString object = scope.captured(2);
        const QString prefix = object == "TOP" ? "" : object.mid(5) + "__DOT__";
        const QString state =
            between(files_[scope.captured(1) + ".h"], "// DESIGN SPECIFIC STATE", "// INTERNAL VARIABLES");
        for (const QRegularExpressionMatch& found : member.globalMatch(state))
            list += QString("SWORDSIM_VARIABLE(\"%1%2\", %3.%2)\n")
                        .arg(prefix, found.captured(1) + found.captured(2), object);
    }
    return list;
}

QString GeneratedCode::functionsWithOwnFlags() const {
    static const QRegularExpression function(
        R"((?ms)^void Vmodel___024root___(eval_(?:triggers__act|act|nba))\(Vmodel___024root\* vlSelf\) (\{.*?^\}))");
    static const QRegularExpression flag(R"(vlSelf->(clk|__Vtrigrprev\w+|__V(?:act|nba|pre)Triggered)\b)");
    QString text;
    std::set<QString> flags{"clk", "__VactTriggered", "__VnbaTriggered"};
    for (const QString& file : files_)
        for (const QRegularExpressionMatch& found : function.globalMatch(file)) {
            QString body = found.captured(2);
            for (const QRegularExpressionMatch& use : flag.globalMatch(body))
                flags.insert(use.captured(1));
            text += "template <typename Flags>\nvoid swordsim_" + found.captured(1) +
                    "(Vmodel___024root* vlSelf, Flags& flags) " + body.replace(flag, "flags.\\1") + '\n';
        }
    text += "#define SWORDSIM_FLAGS(EACH)";
    for (const QString& name : flags)
        text += " EACH(" + name + ")";
    return text + '\n';
}

QString GeneratedCode::clockLogicFunction() const {
    const std::optional<QString> body = clockLogic(QStringList(files_.values()).join('\n'));
    return body ? "#define SWORDSIM_CLOCK_LOGIC\ninline void swordsim_clock_logic(Vmodel___024root* vlSelf) {\n" +
                      *body + "}\n"
                : "";
}

void GeneratedCode::prepareForLoop(const QString& verilatorVersion) {
    // Verilator's own loops, which wait for the logic to settle, have a limit already.
    static const QRegularExpression loop(R"((?m)^(\s*)while \((?![\w>.-]*__V\w+Continue\)))");
    QString header = QString("#define SWORDSIM_PRINTS %1\n")
                         .arg(contents().contains("VL_WRITEF") || contents().contains("VL_TIME_") ? "true" : "false");
    for (const QString& name : files_.keys())
        if (name.endsWith(".cpp")) {
            header += "#include \"" + name + "\"\n";
            add(name, QString(files_[name])
                          .replace(loop, "\\1SWORDSIM_WHILE(")
                          .replace("Verilated::catName(", "SWORDSIM_JOIN("));
        }
    const QString scheduler = schedulerMacro(verilatorVersion);
    header += QString("#define SWORDSIM_CALLS_DIRECTLY %1\n").arg(scheduler.isEmpty() ? "false" : "true");
    if (!scheduler.isEmpty()) {
        header += "#define " + scheduler + "\n";
        if (scheduler == triggerFunctions)
            header += functionsWithOwnFlags() + clockLogicFunction();
        if (const QString member = lastClockLevel(); !member.isEmpty())
            header += "#define SWORDSIM_LAST_CLOCK_LEVEL " + member + "\n";
    }
    add("Variables.h", variables());
    add("Generated.h", header);
}

void GeneratedCode::add(const QString& name, const QString& text) {
    files_[name] = text;
    writeFile(folder_.filePath(name), text.toLatin1());
}

QByteArray GeneratedCode::contents() const {
    return QStringList(files_.values()).join('\n').toLatin1();
}

} // namespace swordsim
