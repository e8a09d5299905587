#include "tests/app/Terminal.h"
#include "tests/support/Rig.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace swordsim;

/// What `swordsim bench` reports. No figure is held against a time, and the slow clock keeps the runs short.
class BenchCommandTest : public QObject, Terminal {
    Q_OBJECT

private slots:
    void initTestCase() {
        useScratchCache();
        write("lamp/lamp.v", "module lamp(input clk, input go, output led);\n"
                             "  reg [7:0] count = 0;\n"
                             "  always @(posedge clk) if (go) count <= count + 1;\n"
                             "  assign led = count[7];\n"
                             "endmodule\n");
        write("lamp/design.toml", "format = 1\nboard = \"basys3\"\n[clock]\nport = \"clk\"\nhz = 100_000\n"
                                  "[pins]\ngo = \"SW0\"\nled = \"LED0\"\n");
        write("play.script", "1ms set SW0 1\n");
        write("edit.script", "1ms set SW0 1\n30ms edit count 200\n");
    }

    void reportsEveryFigure() {
        const Result result = swordsim("bench lamp --script play.script --from 40ms --json");
        QCOMPARE(result.messages, "");
        QCOMPARE(result.status, 0);
        const QJsonObject figures = result.json()["designs"][0].toObject();
        QCOMPARE(figures["design"], "lamp");
        QCOMPARE(figures["pins_match"], true);
        for (const char* name : {"speed", "plain_speed", "ratio"})
            QVERIFY2(figures[name].toDouble() > 0, name);
        for (const char* name : {"history_cost_percent", "history_mb_per_5_min", "jump_ms"})
            QVERIFY2(figures[name].isDouble(), name);
    }

    /// The plain loop ignores edits, so its pins differ from the moment of the edit on.
    void comparesThePinsUpToMidGame() {
        const auto lastColumnOf = [&](const QString& from) {
            const QByteArray table = swordsim("bench lamp --script edit.script --from " + from).output;
            QByteArrayList cells;
            for (const QByteArray& row : table.trimmed().split('\n'))
                cells.append(row.split(' ').back());
            return cells.join(' ');
        };
        QCOMPARE(lastColumnOf("25ms"), "pins_match yes");
        QCOMPARE(lastColumnOf("40ms"), "pins_match NO");
    }

    void refusesAWrongNameBeforeItMeasuresAnything() {
        const Result result = swordsim("bench lamp gravty");
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, "");
        QVERIFY2(result.messages.contains("gravty"), qPrintable(result.messages));
    }
};

QTEST_GUILESS_MAIN(BenchCommandTest)
#include "BenchCommandTest.moc"
