#include "core/teaching/MarkingScript.h"
#include "tests/app/Terminal.h"
#include "tests/support/Rig.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>
#include <QXmlStreamReader>

using namespace swordsim;

namespace {

const QDir adderFixture(SWORDSIM_SOURCE "/tests/app/fixtures/adder");

// The comment stands for what no hand-in may learn.
constexpr const char* adderScript = R"(# SECRET_OF_THE_SCRIPT
0ms   set SW0 1
30ms  expect digits.main 1
31ms  set SW3 1
60ms  expect digits.main 3
60ms  expect leds.main 011
)";

const QString markupName = "<img src=x onerror=alert(1)>&amp;";
const QString formulaName = "=1+1,\"张三\"";

} // namespace

class MarkTest : public QObject, Terminal {
    Q_OBJECT

private slots:
    void initTestCase() {
        useScratchCache();
        write("class/lab.script", adderScript);
        handIn("lab-2", {{"notes.vh", "// SECRET_OF_A_CLASSMATE"}});
        handIn("lab-10", {{"glyphs.mem", "3F 06 5B 6D 66 6D 7D 07"}});
        handIn("stops", {{"glyphs.mem", "3F 06 5B 40 66 6D 7D 07"}});
        handIn("syntax", {{"top.v", "module top(input clk);\nwire a = ;\nendmodule\n"}});
        handIn("huge", {{"top.v", source() + QByteArray(17 << 20, ' ')}});
        handIn("zipped/inner");
        pack("class/zipped", "class/zipped.ZIP");
        write("class/damaged.zip", readFile(file("class/zipped.ZIP")).left(300));
        write("class/other.rar", "Rar!");
        write("class/.hidden", "");
        QVERIFY(QDir(file("class")).mkdir(markupName) && QDir(file("class")).mkdir(formulaName));
        QVERIFY(QFile::link(file("class/lab-2"), file("class/link")));

        const QByteArray script = file("class/lab.script").toUtf8();
        handIn("reads-include", {{"top.v", "`include \"../lab-2/notes.vh\"\n" + source()}});
        handIn("reads-script", {{"top.v", "`include \"" + script + "\"\n" + source()}});
        handIn("reads-memory",
               {{"top.v", source().replace("\"glyphs.mem", "\"../lab-2/glyphs.mem")}, {"glyphs.mem", {}}});
        handIn("reads-toml", {{"top.v", {}}, {"design.toml", "format = 1\nsources = [\"../lab-2/top.v\"]\n"}});
        handIn("reads-link", {{"top.v", {}}});
        QVERIFY(QFile::link("../lab-2/top.v", file("class/reads-link/top.v")));

        marked_ = swordsim("mark class/lab.script class -o class/report --json");
        QVERIFY2(marked_.status == 0, qPrintable(marked_.messages));
    }

    void eachHandInGetsItsOwnMark_data() {
        QTest::addColumn<int>("passed");
        QTest::addColumn<QString>("problem");
        QTest::newRow("lab-2") << 3 << "";
        QTest::newRow("zipped") << 3 << "";
        QTest::newRow("lab-10") << 2 << "";
        QTest::newRow("stops") << 1 << "$finish";
        QTest::newRow("syntax") << 0 << "top.v:2: ";
        QTest::newRow("huge") << 0 << "larger than the limit";
        QTest::newRow("damaged") << 0 << "zip";
        QTest::newRow("other.rar") << 0 << "neither a folder nor a zip";
        QTest::newRow("link") << 0 << "is a link";
        QTest::newRow(qPrintable(markupName)) << 0 << "Verilog";
        QTest::newRow("reads-include") << 0 << "lab-2/notes.vh";
        QTest::newRow("reads-script") << 0 << "lab.script";
        QTest::newRow("reads-memory") << 0 << "lab-2/glyphs.mem";
        QTest::newRow("reads-toml") << 0 << "lab-2/top.v";
        QTest::newRow("reads-link") << 0 << "Verilog";
    }

    void eachHandInGetsItsOwnMark() {
        QFETCH(int, passed);
        QFETCH(QString, problem);
        const QJsonObject mark = markOf(marked_, QTest::currentDataTag());
        const QByteArray whole = QJsonDocument(mark).toJson();
        QVERIFY2(mark["problem"].isNull() == problem.isEmpty() && mark["problem"].toString().contains(problem), whole);
        QCOMPARE(mark["passed"].toInt(-1), passed);
        QCOMPARE(mark["failed"].toInt(-1), 3 - passed);
        QVERIFY(!whole.contains("SECRET"));
    }

    void aFailedClaimSaysWhatWasFound() {
        const QJsonObject failure{
            {"line", 5}, {"time_s", 0.06}, {"claim", "digits.main"}, {"expected", "3"}, {"found", "___5"}};
        QCOMPARE(markOf(marked_, "lab-10")["failures"].toArray(), QJsonArray{failure});
        QCOMPARE(marked_.json()["hand_ins"].toArray().size(), 16);
        QVERIFY(marked_.messages.contains("[16/16] "));
    }

    void namesStayTextInTheTable() {
        const QString table = readText(file("class/report/marks.csv"));
        QVERIFY(table.startsWith("name,passed,failed,problem,warnings,0.03s digits.main 1,0.06s digits.main 3,"));
        QVERIFY2(table.contains("\r\nlab-2,3,0,,0,1,1,1\r\nlab-10,2,1,,0,1,0,1\r\n"), qPrintable(table));
        QVERIFY(table.contains("\r\n\"'=1+1,\"\"张三\"\"\",0,3,"));
        QVERIFY(readFile(file("class/report/marks.csv")).startsWith("\xEF\xBB\xBF"));
    }

    void namesStayTextOnThePage() {
        QXmlStreamReader page(readText(file("class/report/index.html")));
        QStringList headings;
        QStringList captions;
        while (!page.atEnd()) {
            if (page.readNext() != QXmlStreamReader::StartElement)
                continue;
            QVERIFY(page.name() != u"img");
            if (page.name() == u"h2")
                headings.append(page.readElementText());
            else if (page.name() == u"figcaption")
                captions.append(page.readElementText());
        }
        QVERIFY2(!page.hasError(), qPrintable(page.errorString()));
        QVERIFY(headings.contains(markupName) && headings.contains(formulaName));
        QCOMPARE(captions.count("digits.main ___3"), 2);
        QCOMPARE(captions.count("digits.main ___5"), 1);
    }

    void anEndlessHandInFailsAtTheLimitAndKeepsWhatWasChecked() {
        // The build of this one is in the cache by now, so the limit ends its run.
        QVERIFY(QDir().rename(file("class"), file("marked")));
        handIn("lab-2");
        handIn("endless-build", {{"top.v", "module top(input clk, output [3:0] led);\n"
                                           "assign led = ^{1000000000{clk}};\nendmodule\n"}});
        write("long.script", "0ms set SW0 1\n1ms expect leds.main 1\n1000000s expect leds.main 1\n");
        const Result result = swordsim("mark long.script class -o long --limit 2s --json");
        const QJsonObject slow = markOf(result, "lab-2");
        QCOMPARE(slow["problem"], "it was not finished within the limit of 2 s");
        QCOMPARE(slow["passed"], 1);
        QVERIFY(slow["failures"][0]["found"].isNull());
        QVERIFY2(markOf(result, "endless-build")["problem"].toString().contains("limit"), result.output);
    }

    void badUsageIsRefusedBeforeAnyBuild() {
        write("few/a/top.v", "");
        write("used/marks.csv", "old");
        write("good", "1s expect leds.main 1");
        write("none", "1s set SW0 1");
        write("signal", "1s set SW0 1\n2s expect sum 3");
        write("sword", "1s expect digits.sub 0009");
        for (const auto& [arguments, message] : {std::pair{"good few", "write it like this"},
                                                 {"none few -o new", "none: claims nothing"},
                                                 {"signal few -o new", "signal:2: the"},
                                                 {"sword few -o new --board basys3", "board has no 'digits.sub'"},
                                                 {"good missing -o new", "missing: is not a folder"},
                                                 {"good few/a -o new", "has no hand-ins"},
                                                 {"good few -o used", "used: must be a new or empty folder"}}) {
            const Result result = swordsim(QString("mark ") + arguments);
            QVERIFY2(result.status == 2 && result.messages.contains(message), qPrintable(result.messages));
        }
        QVERIFY(!QFile::exists(file("new")));
        QCOMPARE(readFile(file("used/marks.csv")), "old");
    }

    void claimsOfAnotherPastAreDropped() {
        const Event up{1s, {Action::Kind::Set, "SW0", 1}};
        const Event down{3s, {Action::Kind::Set, "SW0", 0}};
        const Event other{3s, {Action::Kind::Set, "SW1", 1}};
        RecordedClaims claims;
        claims.add(2s, "leds.main 1", {up});
        claims.add(4s, "leds.main 0", {up, down});
        QCOMPARE(claims.countContradictedBy({up, down}), 0);
        QCOMPARE(claims.countContradictedBy({up, other}), 1);
        claims.add(5s, "leds.main 11", {up, other, {6s, down.action}});
        QCOMPARE(claims.text().simplified(), "1s set SW0 1 2s expect leds.main 1 3s set SW1 1 5s expect leds.main 11");
        QVERIFY(errorOf([&] {
                    claims.add(2s, "leds.main 1", {{1s, {Action::Kind::Edit, "sum", 1}}});
                }).contains("sum"));
    }

private:
    static QByteArray source() { return readFile(adderFixture.filePath("top.v")); }

    /// The adder with some files changed. Empty contents leave a file out.
    void handIn(const QString& name, std::map<QString, QByteArray> files = {}) const {
        for (const QString& original : adderFixture.entryList(QDir::Files))
            files.emplace(original, readFile(adderFixture.filePath(original)));
        for (const auto& [fileName, contents] : files)
            if (!contents.isEmpty())
                write("class/" + name + '/' + fileName, contents);
    }

    void pack(const QString& folder, const QString& zip) const {
        QCOMPARE(run("cmake", {"-E", "chdir", folder, "cmake", "-E", "tar", "cf", file(zip), "--format=zip", "inner"})
                     .status,
                 0);
        QDir(file(folder)).removeRecursively();
    }

    static QJsonObject markOf(const Result& result, const QString& name) {
        for (const auto& mark : result.json()["hand_ins"].toArray())
            if (mark.toObject()["name"] == name)
                return mark.toObject();
        return {};
    }

    Result marked_{};
};

QTEST_GUILESS_MAIN(MarkTest)
#include "MarkTest.moc"
