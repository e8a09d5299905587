#include "core/causes/Why.h"
#include "core/causes/Changes.h"
#include "core/engine/Timeline.h"
#include "core/files/Files.h"
#include "core/files/Script.h"
#include "core/project/BuiltIn.h"
#include "tests/support/Rig.h"

#include <QTest>

#include <random>

using namespace swordsim;

namespace {

Cause askWhy(const Timeline& run, const DesignPtr& design, const std::string& source,
             std::optional<Moment> moment = {}) {
    return why({design, run.history(), source, moment.value_or(Moment{run.now()})});
}

QString operandsOf(const Cause& cause) {
    QStringList operands;
    for (const Cause::Operand& operand : cause.because)
        operands << QString::fromStdString(operand.source + "=" + operand.value.text) + (operand.hasChanged ? "!" : "");
    return operands.join(' ');
}

QString lineOf(const Cause& cause) {
    const QString text = readFile(SWORDSIM_SOURCE "/tests/causes/fixtures/lines/lines.sv");
    return text.split('\n').value(cause.where.line - 1).trimmed();
}

} // namespace

class WhyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { design_ = buildForTest("tests/causes/fixtures/lines", "why"); }

    void namesTheLineThatRan() {
        Timeline run(design_);
        run.runUntil(10us);
        std::mt19937 random(7);
        std::set<int> lines;
        for (int round = 0; round < 100; ++round) {
            run.act({Action::Kind::Set, "SW1", static_cast<int>(random() % 2)});
            run.runUntil(run.now() + 10ns * (1 + random() % 80));
            for (const char* name : {"fast", "slow", "quick", "chosen"}) {
                const Cause cause = askWhy(run, design_, name);
                QCOMPARE(cause.value.number, design_->expression(name).evaluate(run.state()));
                QCOMPARE(cause.where.line, design_->expression(std::string(name) + "_line").evaluate(run.state()));
                lines.insert(cause.where.line);
            }
        }
        QCOMPARE(lines.size(), 10U);
    }

    void leadsFromALostHeartToTheBlockThatHit() {
        Timeline run(design_);
        run.restart(parseScript("1ms set SW1 1", {}, *design_).events);
        run.runUntil(200ms);
        const Cause hearts = askWhy(run, design_, "hearts");
        QCOMPARE(hearts.origin, "lives.hearts");
        QCOMPARE(lineOf(hearts), "hearts <= hearts - 3'd1;");
        QCOMPARE(hearts.since, SimTime(71ms));
        QCOMPARE(hearts.before->number, 5);
        QCOMPARE(operandsOf(hearts), "lives.hit=1 lives.hearts=5");

        const Cause hit = askWhy(run, design_, "lives.hit", hearts.moment);
        QCOMPARE(operandsOf(hit), "timer=7000000! touch=1");
        QVERIFY(operandsOf(askWhy(run, design_, "touch", hit.moment)).startsWith("block_x[2]=30 player_x=30"));

        // The pulse lies between two saved states, so only a replay can find it.
        QCOMPARE(askWhy(run, design_, "hit").since, SimTime(71ms));
        const Changes changes(design_, run.history(), "hit");
        QCOMPARE(changes.firstAfter(SimTime(0)), SimTime(71ms - 10ns));
        QCOMPARE(changes.all(SimTime(0)), (std::vector<SimTime>{71ms - 10ns, 71ms}));
    }

    void tellsOfInputsEditsAndStartingValues() {
        Timeline run(design_);
        run.restart(parseScript("2us set SW1 1\n4us edit lives.hearts 2", {}, *design_).events);
        run.runUntil(30us);
        const Cause lamp = askWhy(run, design_, "led[1]");
        QCOMPARE(lamp.since, SimTime(2us));
        QCOMPARE(operandsOf(lamp), "a=1! b=0");
        const Cause input = askWhy(run, design_, "a", lamp.moment);
        QCOMPARE(input.kind, Cause::Kind::Input);
        QCOMPARE(input.origin, "SW1");

        QCOMPARE(askWhy(run, design_, "lives.hearts").kind, Cause::Kind::Edit);
        const Cause untouched = askWhy(run, design_, "player_x");
        QCOMPARE(untouched.kind, Cause::Kind::Start);
        QCOMPARE(lineOf(untouched), "logic [7:0] player_x = 8'd30;");
        QCOMPARE(operandsOf(askWhy(run, design_, "player_x + block_x[0]")), "player_x=30 block_x[0]=10");

        const Cause wide = askWhy(run, design_, "wide");
        const QString inModel = run.state().text(*design_->expression("wide[63:0]").place(), Radix::Hex).c_str();
        QVERIFY(wide.since);
        QVERIFY(QString(wide.value.text.c_str()).rightJustified(25, '0').endsWith(inModel));
    }

    void leavesOutTheTurnsOfALoopThatCannotMatter() {
        const DesignPtr game = loadBuiltIn("gravity");
        Timeline run(game);
        run.restart(parseScript("1ms set SW1 1", {}, *game).events);
        while (game->expression("game.lives.hearts_q").evaluate(run.state()) == 5)
            run.runUntil(run.now() + 100ms);
        const Cause hearts = askWhy(run, game, "game.lives.hearts_q");
        std::set<QString> obstacles;
        for (const QString& operand : operandsOf(hearts).split(' ').filter("obstacles_i["))
            obstacles.insert(operand.section(']', 0, 0));
        QCOMPARE(obstacles.size(), 1U);
    }

    /// Each change that the compiled model made must also come about when the circuit is followed by itself.
    void followsEveryChangeOfAGame() {
        const DesignPtr game = loadBuiltIn("gravity");
        Timeline run(game);
        run.restart(parseScript("1ms set SW1 1", {}, *game).events);
        run.runUntil(50ms + 123us);
        int changed = 0;
        for (int index = Catalog::FirstOfDesign; index < std::ssize(game->catalog().all()); index += 5) {
            const Signal& signal = game->catalog()[index];
            if (signal.kind == Signal::Kind::Clock || signal.type->width == 0)
                continue;
            const Cause cause = askWhy(run, game, signal.path);
            changed += cause.since ? 1 : 0;
            QVERIFY2(!cause.since || cause.before, signal.path.c_str());
        }
        QVERIFY(changed > 20);
    }

private:
    DesignPtr design_;
};

QTEST_GUILESS_MAIN(WhyTest)
#include "WhyTest.moc"
