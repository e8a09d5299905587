#include "core/schedule/CaseTables.h"
#include "core/schedule/Schedule.h"
#include "tests/support/Rig.h"

#include <QTest>

using namespace swordsim;
using namespace swordsim::schedule;

/// A wrong guess changes no result, so no other test would notice one. It only makes a design many times slower.
class GuessesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const DesignPtr design = buildForTest("tests/schedule/fixtures/shapes", "shapes");
        plan_ = makePlan(design->circuit(), {.syncBit = design->board().pin("HS")->bit});
    }

    void findsTheRole_data() {
        QTest::addColumn<Role>("role");
        QTest::newRow("half") << Role::Phase;
        QTest::newRow("fraction") << Role::Phase;
        QTest::newRow("tick") << Role::Phase;
        QTest::newRow("x") << Role::Ramp;
        QTest::newRow("count") << Role::Counter;
    }

    void findsTheRole() {
        QFETCH(const Role, role);
        QCOMPARE(plan_.of(variable(QTest::currentDataTag())).role, role);
    }

    void aButtonsPulsesAreNeitherADividerNorRandomNumbers() {
        for (const char* name : {"reset", "pulses", "seen"}) {
            QVERIFY2(plan_.of(variable(name)).role != Role::Phase, name);
            QVERIFY2(plan_.of(variable(name)).generator < 0, name);
        }
    }

    void aCollisionInTheDrawingLoopDoesNotFollowTheBeam() {
        QVERIFY(writerOf("wall").accesses.reads.contains(variable("x")));
        QVERIFY(!writerOf("blocked").accesses.reads.contains(variable("x")));
    }

    void aQuickWireIsWorkedOutOnlyWhereItIsChosen() {
        QCOMPARE(writerOf("address").kind, Task::Kind::View);
        QCOMPARE(writerOf("die").kind, Task::Kind::View);
    }

    void theCounterOfASweepSleeps() {
        QCOMPARE(std::ssize(plan_.sweeps), 1);
        QVERIFY(plan_.of(variable("place")).generator >= 0);
        QVERIFY(!writerOf("screen").accesses.reads.contains(variable("place")));
    }

    void aRowOfIfsBecomesOneChoiceInWhichTheLastComesFirst() {
        constexpr int rows = 100;
        const ExprPtr place = read(0, 8);
        Statements statements;
        for (int row = 0; row < rows; ++row) {
            const Statement colour = assignment({}, wholeOf(1, 8), constant(8, row));
            appendChoice(statements, {}, {{binary(Op::Less, place, constant(8, row + 1)), {colour}}});
        }
        const Statements joined = withRowsOfIfsJoined(statements);
        QCOMPARE(std::ssize(joined), 1);
        QCOMPARE(std::ssize(joined[0].branches), rows);
        QVERIFY(joined[0].branches[0].body[0].value->is(rows - 1));
    }

private:
    int variable(const std::string& path) const {
        const std::vector<Variable>& all = plan_.circuit.variables;
        const auto found = std::ranges::find(all, path, &Variable::path);
        if (found == all.end())
            throw Error("no variable is named " + path);
        return static_cast<int>(found - all.begin());
    }

    const Task& writerOf(const std::string& path) const { return plan_.tasks[plan_.writers()[variable(path)].at(0)]; }

    Plan plan_;
};

QTEST_GUILESS_MAIN(GuessesTest)
#include "GuessesTest.moc"
