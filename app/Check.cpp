#include "app/Commands.h"
#include "app/DesignArgument.h"

#include <QJsonArray>
#include <QJsonObject>

#include <span>

namespace swordsim {
namespace {

QJsonObject machineJson(const StateMachine& machine) {
    QJsonArray states;
    for (const StateMachine::State& state : machine.states)
        states.append(state.name.c_str());
    QJsonArray transitions;
    for (const StateMachine::Transition& step : machine.transitions)
        transitions.append(
            QJsonObject{{"from", states.at(step.from)}, {"to", states.at(step.to)}, {"when", step.when.c_str()}});
    QJsonValue reset;
    if (machine.resetState >= 0)
        reset = QJsonObject{{"to", states.at(machine.resetState)}, {"when", machine.resetWhen.c_str()}};
    return {{"signal", machine.signal.c_str()}, {"states", states}, {"transitions", transitions}, {"reset", reset}};
}

QString machineLine(const StateMachine& machine) {
    QStringList states;
    for (const StateMachine::State& state : machine.states)
        states.append(state.name.c_str());
    return machine.signal.c_str() + (": " + states.join(", "));
}

std::span<const StateMachine> machinesOf(const Opened& opened) {
    return opened.design ? opened.design->stateMachines() : std::span<const StateMachine>();
}

QJsonObject findingsJson(const Opened& opened) {
    const Findings& findings = opened.findings;
    const auto orNull = [](const std::string& text) { return text.empty() ? QJsonValue() : QJsonValue(text.c_str()); };
    QJsonArray clocks, unbound, cores, machines, problems;
    QJsonObject pins;
    for (const Findings::ClockRate& clock : findings.clocks)
        clocks.append(QJsonObject{{"name", clock.name.c_str()}, {"hz", static_cast<qint64>(clock.hz)}});
    for (const Findings::PortBit& port : findings.ports)
        if (port.pin.empty())
            unbound.append(port.name.c_str());
        else
            pins[port.name.c_str()] = port.pin.c_str();
    for (const Findings::Core& core : findings.cores)
        cores.append(QJsonObject{
            {"module", core.module.c_str()}, {"description", core.description.c_str()}, {"stand_in", core.isStandIn}});
    for (const StateMachine& machine : machinesOf(opened))
        machines.append(machineJson(machine));
    for (const Problem& problem : findings.problems)
        problems.append(problemJson(problem));
    return {{"design", findings.name.c_str()},
            {"ok", opened.design != nullptr},
            {"top", orNull(findings.top)},
            {"board", orNull(findings.board)},
            {"clocks", clocks},
            {"pins", pins},
            {"unbound", unbound},
            {"cores", cores},
            {"machines", machines},
            {"outside", QJsonArray::fromStringList(findings.outside)},
            {"problems", problems}};
}

/// A line for each port: its name, and the pins of its bits from the lowest.
QStringList portLines(const std::vector<Findings::PortBit>& ports) {
    QStringList lines;
    QString before;
    for (const Findings::PortBit& port : ports) {
        const QString name = QString::fromStdString(port.name).section('[', 0, 0);
        if (std::exchange(before, name) != name)
            lines.append(name + " on");
        lines.back() += port.pin.empty() ? " -" : (" " + port.pin).c_str();
    }
    return lines;
}

QString findingsText(const Opened& opened, bool withHints) {
    const Findings& findings = opened.findings;
    QStringList lines;
    const auto add = [&](const QString& name, const QString& value) {
        if (!value.isEmpty())
            lines.append(name.leftJustified(9) +
                         (findings.folder.isEmpty() ? value : QString(value).remove(findings.folder + '/')));
    };
    add("top", findings.top.c_str());
    add("board", findings.board.c_str());
    for (const Findings::ClockRate& clock : findings.clocks)
        add("clock",
            QString("%1 at %2 MHz").arg(clock.name.c_str(), QString::number(static_cast<double>(clock.hz) / 1e6)));
    for (const QString& line : portLines(findings.ports))
        add("port", line);
    for (const Findings::Core& core : findings.cores)
        add(core.isStandIn ? "stand-in" : "core", (core.module + ": " + core.description).c_str());
    for (const StateMachine& machine : machinesOf(opened))
        add("machine", machineLine(machine));
    for (const QString& path : findings.outside)
        add("outside", path);
    int hints = 0;
    for (const Problem& problem : findings.problems)
        if (withHints || problem.severity != Problem::Severity::Hint)
            add(severityName(problem), problemText(problem));
        else
            ++hints;
    add("hints", hints == 0 ? "" : QString("%1 more from Verilator; --hints shows them").arg(hints));
    add("result", opened.design ? "it runs" : "it does not run");
    return lines.join('\n');
}

} // namespace

int checkCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription("check: build a design, and report what was found, bound, repaired and missing.");
    parser.addPositionalArgument("check DESIGN",
                                 "A folder, a zip, a Verilog file, a design.toml, an .xpr or an .xise.");
    parser.addOption({"hints", "Also list the warnings that nearly every design gets."});
    addDesignOptions(parser);
    parseArguments(parser, arguments);
    const Opened opened = openArgument(parser);
    if (parser.isSet("json"))
        printJson(findingsJson(opened));
    else
        printLine(findingsText(opened, parser.isSet("hints")));
    return opened.design ? Done : Failed;
}

} // namespace swordsim
