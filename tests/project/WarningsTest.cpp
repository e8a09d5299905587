#include "core/base/VerilogNumber.h"
#include "tests/project/UsersFolder.h"
#include "tests/support/Rig.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace swordsim;

/// What is said of a design's mistakes. Nothing is compiled.
class WarningsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useScratchCache(); }

    void eachMistakeGetsItsWarningAndNoNearMissDoes() {
        const QString folder = SWORDSIM_SOURCE "/tests/project/fixtures/mistakes";
        const Opened opened = openWithoutCompiling(folder);
        QCOMPARE(errorsOf(opened), "");
        Problems left = opened.findings.problems;
        std::erase_if(left, [](const Problem& it) { return it.severity != Problem::Severity::Warning; });

        const QRegularExpression mark("  // ([A-Z]+) (.*)");
        const QStringList lines = readText(folder + "/mistakes.v").split('\n');
        QStringList wrong;
        for (int line = 1; line <= lines.size(); ++line) {
            const QRegularExpressionMatch expected = mark.match(lines[line - 1]);
            const auto isExpected = [&](const Problem& it) {
                const QString text = QString::fromStdString(it.text).remove(opened.findings.folder + '/');
                return it.where.line == line && expected.captured(1) == it.code.c_str() &&
                       text.contains(expected.captured(2));
            };
            if (expected.hasMatch() && std::erase_if(left, isExpected) != 1)
                wrong.append(QString("missing at line %1:%2").arg(line).arg(expected.captured()));
        }
        for (const Problem& problem : left)
            wrong.append(QString("not expected: ") + Error(problem.where, problem.text).what());
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }

    void aCleanDesignGetsNone() {
        for (const char* design : {"templates/counter", "games/snake-classic"}) {
            const Opened opened = openWithoutCompiling(SWORDSIM_SOURCE "/rtl/" + QString(design));
            QCOMPARE(errorsOf(opened) + problemsOf(opened, Problem::Severity::Warning), "");
        }
    }

    void whatCannotRunIsAnErrorThatNamesItsCause_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, const char* message) {
            QTest::newRow(message) << QByteArray(line) << message;
        };
        row("assign b = a; 与门", "top.v:2: '与门' can stand only in a comment or a string");
        row("always @* b = a;", "top.v:2: 'b' is a wire, but an always or initial block writes it");
        row("part p(.a(a),); endmodule module part(input a);", "top.v:2: a connection of this instance fits no port");
        row("reg m[0:1]; initial $readmemb(\"a.mem\", m); assign b = m[a];", "a.mem:2: $readmemb reads this file");
    }

    void whatCannotRunIsAnErrorThatNamesItsCause() {
        QFETCH(QByteArray, line);
        QFETCH(QString, message);
        const UsersFolder folder;
        folder.write("top.v", "module top(input a, output wire b);\n" + line + "\nendmodule\n");
        folder.write("a.mem", "1\nA\n");
        const QString errors =
            errorsOf(openWithoutCompiling(folder.path(), {.board = "sword", .pins = {{"a", "SW0"}}}));
        QVERIFY2(errors.startsWith(message), qPrintable(errors));
    }

    void theDefinitionThatIsNamedIsTheOneThatIsUsed() {
        const UsersFolder folder;
        // The copy comes first in the text, because its file also has a module that is needed.
        folder.write("top.v", "module top(input a); first f(a); second s(a); endmodule");
        folder.write("old/both.v", "module first(input a); wire w = a; endmodule\n"
                                   "module second(input a); wire [1:0] w = 7; endmodule");
        folder.write("second.v", "module second(input a); wire [1:0] w = 3; endmodule");
        const Opened opened = openWithoutCompiling(folder.path(), {.board = "sword", .pins = {{"a", "SW0"}}});
        QCOMPARE(problemsOf(opened, Problem::Severity::Repair),
                 "old/both.v:2: the module 'second' is defined twice; the one in second.v is used\n");
        QCOMPARE(errorsOf(opened) + problemsOf(opened, Problem::Severity::Warning), "");
    }

    void numbersAreReadInEveryBase() {
        QRandomGenerator64 random(1);
        for (int turn = 0; turn < 200; ++turn) {
            const std::uint64_t value = random() >> turn % 64;
            for (const auto& [base, radix] : {std::pair{"", 10}, {"'d", 10}, {"64'SB", 2}, {"7 'o ", 8}, {"'h0_", 16}})
                QCOMPARE(VerilogNumber::parse(base + QString::number(value, radix).toStdString())->value(), value);
        }
        QCOMPARE(VerilogNumber::parse("12'hx?1")->bits, "xxxxzzzz0001");
        QCOMPARE(VerilogNumber::parse("'h1_0000_0000_0000_0000")->bitsNeeded(), 65U);
        for (const char* wrong : {"", "'", "8'", "8'h", "2'b2", "0'd1", "-1", "1.5", "'q1", "18446744073709551616"})
            QVERIFY2(!VerilogNumber::parse(wrong), wrong);
    }
};

QTEST_GUILESS_MAIN(WarningsTest)
#include "WarningsTest.moc"
