#include "core/engine/Autoplayer.h"
#include "core/files/Files.h"
#include "core/project/BuiltDesign.h"
#include "core/project/BuiltIn.h"
#include "tests/engine/Driving.h"
#include "tests/support/Rig.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace swordsim;

namespace {

/// False if the condition has not come true after `limit`.
bool playUntil(Rig& rig, std::optional<Autoplayer>& player, const std::string& condition, SimTime limit) {
    Simulation& simulation = rig.simulation();
    const auto runTowards = [&](SimTime time) { return simulation.runUntil(time) && rig.read(condition) == 0; };
    const auto act = [&](const Action& action) { simulation.act(action); };
    runWithPlayer(player, {simulation, runTowards, act}, rig.now() + limit);
    return rig.read(condition) != 0;
}

Command clocks(SimTime time) {
    return command::Step{command::Step::Unit::Clock, static_cast<int>(time / 40ns)};
}

} // namespace

class AutoplayTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameScores_data() {
        QTest::addColumn<QString>("goal");
        QTest::addColumn<int>("seconds");
        QTest::newRow("gravity") << "score >= 6 && hearts >= 4" << 7;
        // Left alone, the runner meets the first obstacle before 60 points.
        QTest::newRow("dino") << "score >= 80 && state == RUN" << 6;
        QTest::newRow("snake-classic") << "score >= 1" << 7;
        QTest::newRow("snake-levels") << "score >= 4" << 10;
        QTest::newRow("snake-bluetooth") << "length >= 4 && !dead" << 7;
    }
    void everyGameScores() {
        QFETCH(QString, goal);
        QFETCH(int, seconds);
        Rig rig(QTest::currentDataTag());
        std::optional player(Autoplayer(rig.simulation().design()));
        QVERIFY(playUntil(rig, player, goal.toStdString(), seconds * 1s));
    }

    void itStartsAgainAfterAGameOver() {
        Rig rig("gravity");
        std::optional player(Autoplayer(rig.simulation().design()));
        QVERIFY(playUntil(rig, player, "mode == PLAY", 100ms));
        rig.write("hearts", 0);
        QVERIFY(playUntil(rig, player, "mode == OVER", 100ms));
        QVERIFY(!playUntil(rig, player, "mode != OVER", 1900ms));
        QVERIFY(playUntil(rig, player, "mode == PLAY && hearts == 5", 300ms));
    }

    void itLeavesThePastAloneAndLetsGo() {
        Transport transport(loadBuiltIn("snake-classic"), nullptr);
        QVERIFY(after(transport, command::Autoplay{true})->autoplaying);
        const ViewPtr holding = after(transport, clocks(40ms));
        QVERIFY(holding->board.held.contains("X4Y2"));

        after(transport, command::Seek{0s});
        after(transport, clocks(35ms));
        const ViewPtr past = after(transport, command::Autoplay{false});
        QVERIFY(!past->autoplaying);
        QCOMPARE(past->epoch, holding->epoch);
        QVERIFY(past->history.events() == holding->history.events());
        QVERIFY(after(transport, clocks(10ms))->board.held.empty());

        after(transport, command::Restart{});
        after(transport, command::Autoplay{true});
        QVERIFY(after(transport, clocks(40ms))->history.events() == holding->history.events());
        QVERIFY(after(transport, command::Autoplay{false})->board.held.empty());
    }

    void aDesignWithoutRulesRefuses() {
        Transport transport(loadBuiltIn("board-test"), nullptr);
        const ViewPtr view = after(transport, command::Autoplay{true});
        QVERIFY(!view->autoplaying);
        QVERIFY(view->notice.find("no [autoplay]") != std::string::npos);
    }

    void aWrongRuleIsRefusedWithItsLine() {
        const QTemporaryDir folder;
        for (const QFileInfo& file : QDir(findBuiltIn("gravity").folder).entryInfoList(QDir::Files))
            QFile::copy(file.filePath(), folder.filePath(file.fileName()));
        const QByteArray good = readFile(folder.filePath("design.toml"));
        for (const auto& [right, wrong, says] :
             {std::tuple<QByteArray, QByteArray, QString>{R"(tap = "Enter")", R"(tap = "Entre")", "no key"},
              {R"(table = "obstacles")", R"(table = "blocks")", "no table"},
              {R"(name = "stop")", R"(name = "speed")", "already"},
              {"x < (block ? block_x : 300)", "x[block_x]", "index"},
              {R"(when = "mode)", R"(while = "mode)", "while"}}) {
            const qsizetype at = good.indexOf(right);
            QVERIFY2(at >= 0, right);
            writeFile(folder.filePath("design.toml"), QByteArray(good).replace(at, right.size(), wrong));
            const QString error = errorOf([&] { loadDesign(folder.path(), {}); });
            const QString place = QString("design.toml:%1").arg(good.left(at).count('\n') + 1);
            QVERIFY2(error.contains(place) && error.contains(says), qPrintable(error));
        }
    }
};

QTEST_GUILESS_MAIN(AutoplayTest)
#include "AutoplayTest.moc"
