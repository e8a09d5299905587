#include "core/design/FindMachines.h"
#include "core/files/Script.h"
#include "core/project/BuiltIn.h"
#include "tests/support/Rig.h"

#include <QRegularExpression>
#include <QTest>

#include <random>
#include <set>

using namespace swordsim;

namespace {

using Steps = std::set<std::pair<std::string, std::string>>;

Steps arrowsOf(const StateMachine& machine) {
    Steps arrows;
    for (const StateMachine::Transition& step : machine.transitions)
        arrows.emplace(machine.states[step.from].name, machine.states[step.to].name);
    return arrows;
}

bool isReset(const StateMachine& machine, const std::string& to) {
    return machine.resetState >= 0 && machine.states[machine.resetState].name == to;
}

/// The steps that the machine has neither an arrow nor its reset for.
QStringList missingFrom(const StateMachine& machine, const Steps& steps) {
    const Steps arrows = arrowsOf(machine);
    QStringList missing;
    for (const auto& [from, to] : steps)
        if (!arrows.contains({from, to}) && !isReset(machine, to))
            missing << QString("%1: %2 -> %3").arg(machine.signal.c_str(), from.c_str(), to.c_str());
    return missing;
}

QString textOf(const StateMachine& machine) {
    QStringList lines;
    for (const StateMachine::Transition& step : machine.transitions)
        lines << QString::fromStdString(machine.states[step.from].name + " -> " + machine.states[step.to].name + ": " +
                                        step.when);
    lines.sort();
    if (machine.resetState >= 0)
        lines << QString::fromStdString("-> " + machine.states[machine.resetState].name + ": " + machine.resetWhen);
    return lines.join("; ");
}

/// The machines of a design as they are found, also where design.toml has written them out.
std::vector<StateMachine> foundMachinesOf(const Design& design) {
    const std::vector<circuit::Variable>& variables = design.circuit().variables;
    MachineFinder finder(design.circuit());
    std::vector<StateMachine> machines = design.stateMachines();
    for (StateMachine& machine : machines)
        if (machine.isWritten) {
            const auto variable = std::ranges::find(variables, machine.signal, &circuit::Variable::path);
            machine = finder.find(static_cast<int>(variable - variables.begin()), true).value();
        }
    return machines;
}

/// Whether a condition of the diagram holds now. Its names are those inside the machine's instance.
bool holds(const std::string& condition, const StateMachine& machine, Rig& rig) {
    static const QRegularExpression name("\\b([a-z]\\w*)");
    const QString instance = QString::fromStdString(machine.signal).section('.', 0, -2);
    return condition.empty() ||
           rig.read(QString::fromStdString(condition).replace(name, instance + ".\\1").toStdString());
}

/// The states that the diagram says may come next. A right diagram names exactly one.
QStringList nextStatesOf(const StateMachine& machine, Rig& rig) {
    if (machine.resetState >= 0 && holds(machine.resetWhen, machine, rig))
        return {machine.states[machine.resetState].name.c_str()};
    const int now = machine.stateOf(rig.read(machine.signal));
    QStringList next;
    for (const StateMachine::Transition& step : machine.transitions)
        if (step.from == now && holds(step.when, machine, rig))
            next << machine.states[step.to].name.c_str();
    if (now >= 0 && machine.states[now].staysWhen && holds(*machine.states[now].staysWhen, machine, rig))
        next << machine.states[now].name.c_str();
    return next;
}

} // namespace

class MachinesTest : public QObject {
    Q_OBJECT

    DesignPtr design_;

    StateMachine machine(const std::string& signal) const {
        const auto found = std::ranges::find(design_->stateMachines(), signal, &StateMachine::signal);
        return found == design_->stateMachines().end() ? StateMachine() : *found;
    }

    static void addGames(std::initializer_list<const char*> games) {
        QTest::addColumn<QString>("game");
        for (const char* game : games)
            QTest::newRow(game) << game;
    }

private slots:
    void initTestCase() { design_ = buildForTest("tests/schematic/fixtures/samples", "samples"); }

    void everyStyleGivesTheSameDiagram_data() {
        QTest::addColumn<QString>("steps");
        const QString light = "GREEN -> YELLOW: request && done; RED -> GREEN: done; YELLOW -> RED: done; -> GREEN: ";
        for (const char* signal :
             {"one.state", "three.cs", "hot.light", "bits.state", "equations.state", "typed.light_q", "written.state"})
            QTest::newRow(signal) << light + "rst";
        QTest::newRow("two.now") << light + "!rst_n";
        QTest::newRow("called.phase") << "GREEN -> YELLOW: go; RED -> GREEN: go; YELLOW -> RED: go; -> GREEN: rst";
        QTest::newRow("numbers.step") << "0 -> 1: request && done; 1 -> 2: done; 2 -> 0: done; -> 0: rst";
    }
    void everyStyleGivesTheSameDiagram() { QTEST(textOf(machine(QTest::currentDataTag())), "steps"); }

    void countersAndShiftRegistersAreNoMachines() {
        for (const char* signal : {"noise", "counter.count", "decade.count", "shift.q", "registers.toggle"})
            QVERIFY2(machine(signal).states.empty(), signal);
    }

    void theTableHasTheOutputsOfEachState() {
        const StateMachine written = machine("written.state");
        QCOMPARE(written.title, "Written");
        QCOMPARE(written.states.front().name, "RED");
        QCOMPARE(written.outputs.size(), 1U);
        QCOMPARE(written.outputs.front().name, "walk");
        QVERIFY(written.outputs.front().values == (std::vector<std::string>{"1", "0", "0"}));
    }

    void theConditionsTellTheNextState() {
        const std::vector<StateMachine>& machines = design_->stateMachines();
        Rig rig(design_);
        std::mt19937 random(3);
        std::map<std::string, Steps> seen;
        for (int round = 0; round < 1500; ++round) {
            // The clock shifts the noise, which must not set off the asynchronous reset.
            rig.write("noise", random() | 1 << 19);
            std::vector<std::pair<std::string, QStringList>> promises;
            promises.reserve(machines.size());
            for (const StateMachine& each : machines)
                promises.emplace_back(each.nameOf(rig.read(each.signal)), nextStatesOf(each, rig));
            rig.run(design_->clock().timeOfCycle(1));
            for (std::size_t index = 0; index < machines.size(); ++index) {
                const std::string now = machines[index].nameOf(rig.read(machines[index].signal));
                QVERIFY2(promises[index].second == QStringList(now.c_str()), machines[index].signal.c_str());
                seen[machines[index].signal].emplace(promises[index].first, now);
            }
        }
        QCOMPARE(seen.size(), 11U);
        for (const StateMachine& each : machines)
            QVERIFY2(std::ranges::includes(seen[each.signal], arrowsOf(each)), each.signal.c_str());
    }

    void aGamesWrittenMachinesAreFound_data() {
        addGames({"gravity", "dino", "snake-classic", "snake-levels", "snake-bluetooth"});
    }
    void aGamesWrittenMachinesAreFound() {
        const DesignPtr game = loadBuiltIn(QTest::currentDataTag());
        const std::vector<StateMachine> found = foundMachinesOf(*game);
        QVERIFY(!game->manifest().machines.empty());
        for (std::size_t index = 0; index < game->manifest().machines.size(); ++index) {
            const StateMachine& written = game->stateMachines()[index];
            for (const StateMachine::State& state : written.states)
                QCOMPARE(found[index].nameOf(state.value), state.name);
            QCOMPARE(missingFrom(found[index], arrowsOf(written)), QStringList());
        }
        // The other written machines leave out steps that are rare, or that other registers rule out.
        const StateMachine& first = game->stateMachines().front();
        QCOMPARE(found.front().states.size(), first.states.size());
        QCOMPARE(missingFrom(first, arrowsOf(found.front())), QStringList());
    }

    void everyStepOfRandomPlayIsAnArrow_data() { addGames({"gravity", "dino", "snake-bluetooth"}); }
    void everyStepOfRandomPlayIsAnArrow() {
        const QString name = QTest::currentDataTag();
        const DesignPtr game = loadBuiltIn(name);
        const std::vector<StateMachine> machines = foundMachinesOf(*game);
        const std::vector<Event> demo = readScript(SWORDSIM_SOURCE "/rtl/games/" + name + "/demo.script", *game).events;
        std::vector<std::string> sources;
        std::ranges::transform(machines, std::back_inserter(sources), &StateMachine::signal);
        Simulation play(game);
        play.setChannels(sources);
        std::mt19937 random(5);
        for (int round = 1; round <= 30; ++round) {
            play.act(demo[random() % demo.size()].action);
            play.runUntil(round * 25ms);
        }
        std::size_t count = 0;
        for (const StateMachine& each : machines) {
            const Trace& trace = play.recorder().trace(each.signal);
            Steps seen;
            for (std::size_t index = 1; index < trace.size(); ++index)
                seen.emplace(each.nameOf(trace[index - 1].value), each.nameOf(trace[index].value));
            QCOMPARE(missingFrom(each, seen), QStringList());
            count += seen.size();
        }
        QVERIFY(count >= 2);
    }
};

QTEST_GUILESS_MAIN(MachinesTest)
#include "MachinesTest.moc"
