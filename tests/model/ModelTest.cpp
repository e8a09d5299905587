#include "core/files/Script.h"
#include "core/project/BuiltIn.h"
#include "core/project/PlainLoopProcess.h"
#include "tests/support/Rig.h"

#include <QTemporaryDir>
#include <QTest>

using namespace swordsim;

namespace {

const QString fixtures = SWORDSIM_SOURCE "/tests/model/fixtures/";

std::vector<Sample> samplesOf(const Trace& trace) {
    std::vector<Sample> samples;
    for (std::size_t i = 0; i < trace.size(); ++i)
        samples.push_back(trace[i]);
    return samples;
}

/// Runs until `end`, and gives a hash of all pins on every edge and of the colour on every clock.
std::uint64_t pinHashOf(Simulation& simulation, SimTime end) {
    simulation.setChannels({"@inputs"});
    simulation.startHashingPins();
    simulation.runUntil(end);
    return simulation.takePinHash();
}

std::uint64_t plainPinHashOf(const QString& variant, const Simulation& finished) {
    PlainLoopProcess plain(folderOfTestBuild(variant), finished.design().clock());
    return plain.follow(finished.recorder().trace("@inputs"), PlainLoopProcess::Mode::Hashed).hash;
}

} // namespace

/// Tests the whole way from a design's files to a running model. It is run under each Verilator that we know.
class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { shapes_ = buildForTest(fixtures + "shapes", "shapes"); }

    void readsRegistersOfEveryShape_data() {
        QTest::addColumn<QString>("expected");
        const std::vector<std::pair<const char*, const char*>> rows{
            {"state_q", "BUSY"},          {"unpacked_q[2].x", "-5"},     {"unpacked_q[2].state", "DONE"},
            {"unpacked_q[1].alive", "0"}, {"packed_q[5].x", "-200"},     {"packed_q[2 + 3].state", "BUSY"},
            {"packed_q[4].alive", "0"},   {"grid_q[1][2]", "9"},         {"grid_q[1][3]", "0"},
            {"offset_q[2]", "1"},         {"offset_q[1]", "0"},          {"wide_q[99]", "1"},
            {"g_lane[1].lane_q", "7"},    {"state_q == BUSY", "1"},      {"state_q != DONE ? 0x10 : 1", "16"},
            {"1 + 2 * 3 << 1", "14"},     {"10 - 3 - 2", "5"},           {"7 / 0", "0"},
            {"!@SW0 && -1 < 0", "1"},     {"doubled - 2 * count_q", "0"}};
        for (const auto& [expression, expected] : rows)
            QTest::newRow(expression) << expected;
    }

    void readsRegistersOfEveryShape() {
        Rig rig(shapes_);
        rig.run(100us);
        QTEST(QString::fromStdString(rig.text(QTest::currentDataTag())), "expected");
    }

    void showsWideRegistersWhole() {
        Rig rig(shapes_);
        rig.run(2us);
        const Catalog& catalog = shapes_->catalog();
        QCOMPARE(rig.simulation().state().text(catalog.place(*catalog.find("wide_q"))), "A000000000000000000000001");
        QCOMPARE(catalog[*catalog.find("grid_q")].kind, Signal::Kind::Memory);
        QCOMPARE(catalog[*catalog.find("doubled")].kind, Signal::Kind::Wire);
        QCOMPARE(catalog[*catalog.find("beat.clk_i")].kind, Signal::Kind::Clock);
        QVERIFY(catalog[*catalog.find("state_q")].declared.text().ends_with("shapes.sv:15"));
    }

    void explainsABadExpression() {
        const std::vector<std::pair<std::string, QString>> rows{{"nothing_q", "no signal 'nothing_q'"},
                                                                {"grid_q[2][1]", "index 2 is outside [0:1]"},
                                                                {"grid_q", "is a memory"},
                                                                {"wide_q", "more than 64 bits"},
                                                                {"packed_q[0].y", "no field 'y'"},
                                                                {"(1 + 2", "')' is missing"},
                                                                {"1 +", "ends too soon"},
                                                                {"packed_q[count_q]", "cannot depend on a signal"},
                                                                {"clk_i & 1", "the clock"},
                                                                {std::string(5000, '('), "at most 1000"}};
        for (const auto& row : rows) {
            const QString error = errorOf([&] { shapes_->expression(row.first); });
            QVERIFY2(error.contains(row.second), qPrintable(error));
        }
    }

    void editsAndInputsReachThePinsWithoutAClock() {
        Rig rig(shapes_);
        rig.write("count_q", 2);
        rig.act("set SW1 1");
        QCOMPARE(rig.read("@D1 + 2 * @D2 + 4 * @D3"), 6);
        QVERIFY(errorOf([&] { rig.write("count_q", 256); }).contains("does not fit"));
        QVERIFY(errorOf([&] { rig.write("doubled", 0); }).contains("not a register"));
    }

    void takesTheFallingEdgeWhereSomethingNeedsIt() {
        for (const int variant : {0, 1, 2}) {
            const DesignPtr design = buildForTest(fixtures + "edges", "edges" + QString::number(variant),
                                                  {.parameters = {{"Variant", variant}}});
            Simulation simulation(design);
            const std::string pin = variant == 2 ? "@D2" : "@D1";
            simulation.setChannels({pin});
            simulation.runUntil(3us);
            const Trace& trace = simulation.recorder().trace(pin);
            const std::array<SimTime, 3> lastChange{2us, 2500ns, 2500ns};
            QCOMPARE(trace[trace.size() - 1].time, lastChange[variant]);

            simulation.act({Action::Kind::Set, "SW1", 1});
            QVERIFY(errorOf([&] { simulation.runUntil(10us); }).contains("edges.sv:15: the design ended itself"));
        }
    }

    void aClockUsedAsDataGivesThePinsOfThePlainLoop() {
        std::vector<Event> events;
        for (int switches = 1; switches <= 4; ++switches) {
            events.push_back({switches * 300us, {Action::Kind::Set, "SW0", switches & 1}});
            events.push_back({switches * 300us, {Action::Kind::Set, "SW1", (switches >> 1) & 1}});
        }
        const DesignPtr design = buildForTest(fixtures + "gated", "gated", {.withPlainLoop = true});
        Simulation played(design, events);
        const std::uint64_t hash = pinHashOf(played, 1500us);
        QCOMPARE(hash, plainPinHashOf("gated", played));
        Simulation untouched(design);
        QVERIFY(pinHashOf(untouched, 1500us) != hash);
    }

    void theLessCommonPartsOfTheLanguageGiveThePinsOfThePlainLoop() {
        Simulation simulation(buildForTest(fixtures + "language", "language", {.withPlainLoop = true}));
        const std::uint64_t hash = pinHashOf(simulation, 20ms);
        QCOMPARE(hash, plainPinHashOf("language", simulation));
        QVERIFY(simulation.design().expression("digest").evaluate(simulation.state()) > 0xFFFF);
    }

    void aBuiltInGameGivesThePinsOfThePlainLoop() {
        for (const QString name : {"gravity", "board-test"}) {
            const DesignPtr design = buildForTest("rtl/games/" + name, name, {.withPlainLoop = true});
            const std::vector<Event> events =
                readScript(SWORDSIM_SOURCE "/rtl/games/" + name + "/demo.script", *design).events;
            Simulation fresh(design, events);
            const std::uint64_t hash = pinHashOf(fresh, 750ms);
            QCOMPARE(hash, plainPinHashOf(name, fresh));
            // The built-in one is the profiled build that users get.
            Simulation builtIn(loadBuiltIn(name), events);
            QCOMPARE(pinHashOf(builtIn, 750ms), hash);
        }
    }

    void icarusGivesTheSameWaveform() {
        const QTemporaryDir scratch;
        const QString program = scratch.filePath("bench");
        const QString ticker = SWORDSIM_SOURCE "/rtl/lib/ticker.sv";
        QCOMPARE(outputOf("iverilog", {"-g2012", "-o", program, fixtures + "ticker_bench.sv", ticker}), "");

        Simulation simulation(shapes_);
        simulation.setChannels({"beat.tick_o"});
        simulation.runUntil(1000us);
        QString ours;
        for (const Sample& sample : samplesOf(simulation.recorder().trace("beat.tick_o")))
            ours += QString("%1 %2\n").arg(sample.time / 1us).arg(sample.value);
        QVERIFY(ours.count('\n') > 100);
        QCOMPARE(ours, outputOf("vvp", {program}));
    }

private:
    DesignPtr shapes_;
};

QTEST_GUILESS_MAIN(ModelTest)
#include "ModelTest.moc"
