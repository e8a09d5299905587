#include "core/files/Files.h"
#include "core/project/BuiltIn.h"
#include "core/teaching/LessonCheck.h"
#include "core/teaching/LessonPictures.h"
#include "core/teaching/LessonWriter.h"
#include "core/teaching/Stage.h"
#include "tests/support/Rig.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace swordsim;

/// The lessons that come with the program, and lesson files as teachers write them.
class LessonTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// The steps start on line 3.
    QString firstErrorOf(const QByteArray& steps) {
        const QString path = folder_.filePath("mine.toml");
        writeFile(path, "format = 1\ntitle = 'Mine'\n" + steps);
        return errorOf([&] {
                   if (const std::vector<Error> wrong = checkLesson(Lesson::read(path)); !wrong.empty())
                       throw Error(wrong.front());
               })
            .remove(folder_.path() + "/");
    }

    /// A label such as "AND", or the signal's own name, is the same in every language.
    static bool isLabelledInWords(const Lesson::Probe& probe) {
        return QString::fromStdString(probe.label).contains(QRegularExpression("[a-z]{2}")) &&
               !probe.read.text.ends_with('.' + probe.label);
    }

private slots:
    void everyClaimHolds_data() {
        QTest::addColumn<QString>("path");
        QCOMPARE(builtInLessons().size(), 20);
        for (const QString& path : builtInLessons())
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }
    void everyClaimHolds() {
        QFETCH(QString, path);
        const Lesson lesson = Lesson::read(path);
        for (const Lesson::Step& step : lesson.steps)
            QVERIFY2(!step.claims.empty(), ("a step claims nothing: " + step.text).c_str());
        QVERIFY(std::ranges::any_of(lesson.steps, [](const Lesson::Step& step) { return step.code.has_value(); }));
        QStringList wrong;
        for (const Error& error : checkLesson(lesson))
            wrong << error.what();
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }

    void theChineseHasEveryTextAndNoOther() {
        QSet<QString> texts;
        for (const QString& path : builtInLessons()) {
            const Lesson lesson = Lesson::read(path);
            texts << QString::fromStdString(lesson.title);
            for (const Lesson::Step& step : lesson.steps) {
                texts << QString::fromStdString(step.text);
                for (const auto* probes : {&step.channels, &step.table.outputs})
                    for (const Lesson::Probe& probe : *probes)
                        if (isLabelledInWords(probe))
                            texts << QString::fromStdString(probe.label);
            }
        }
        QXmlStreamReader xml(readFile(SWORDSIM_SOURCE "/resources/translations/lessons_zh_CN.ts"));
        for (QString source; !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"name")
                QCOMPARE(xml.readElementText(), "Lessons");
            else if (xml.isStartElement() && xml.name() == u"source")
                source = xml.readElementText();
            else if (xml.isStartElement() && xml.name() == u"translation" && !xml.readElementText().isEmpty())
                QVERIFY2(texts.remove(source), qPrintable("stale: " + source));
        }
        QVERIFY(!xml.hasError());
        QVERIFY2(texts.isEmpty(), qPrintable("missing: " + texts.values().join('\n')));
    }

    void mistakesAreNamedWithTheirLine_data() {
        QTest::addColumn<QByteArray>("rest");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* rest, const char* message) {
            QTest::newRow(message) << QByteArray(rest) << QString(message);
        };
        row("sped = 1", "6: unknown key 'sped'");
        row("speed = 0", "6: 'speed' must be a number");
        row("at = '9000s'", "6: 'at' may be 600s at most");
        row("span = '0s'", "6: 'span' must be more than 0");
        row("panes = ['scope']", "6: there is no pane 'scope'");
        row("script = '''\n0ms set SW0 1\n1ms set SW99 1\n'''", "8: the SWORD board has no switch 'SW99'");
        row("script = '''0ms set SW0 1\r\n1ms jump'''", "7: there is no action 'jump'");
        row("channels = [{ decoder = 'CAN' }]", "6: there is no decoder 'CAN'");
        row("trigger = '@HS'", "6: the trigger '@HS' is not among the channels");
        row("highlight = ['SW77']", "6: 'SW77' is neither on the board");
        row("table.inputs = [{ switch = 'SW0', label = 'A' }]", "6: a truth table has 1 to 5 inputs");
        row("[[step]]\ntext = 'x'\ndesign = 'pong'", "8: ");
        row("expect = [{ is = '1' }]", "6: a claim needs one of");
        row("expect = [{ that = '@SW0' }]", "6: the claim about '@SW0' does not hold");
        row("expect = [{ lamps = 'digits.sub', is = '   7', at = '50ms' }]", "6: the claim about 'digits.sub'");
        row("expect = [{ hz = '@HS', is = '31469' }]", "6: the claim about '@HS' does not hold; found: '31250");
        row("expect = [{ edges = '@VS', is = '3' }]", "6: the claim about '@VS' does not hold; found: '2'");
        row("expect = [{ decoder = 'PS/2', is = '1C' }]", "6: the claim about 'PS/2'");
        row("expect = [{ pixel = '640, 0', is = '000', at = '60ms' }]", "6: the claim about '640, 0'");
        row("expect = [{ monitor = 'no signal', at = '60ms' }]", "6: the claim about 'no signal'");
        row("table.inputs = [{ switch = 'SW1', label = 'B' }]\ntable.outputs = [{ read = '@D2', label = 'OR' }]\n"
            "expect = [{ column = 'OR', is = '00' }]",
            "8: the claim about 'OR' does not hold; found: '01'");
        row("show = ['board scope']", "6: there is no pane 'scope'");
        row("schematic = { instance = 'nine_bits' }", "6: the design has no instance 'nine_bits'");
        row("schematic = { instance = 'one_bit', mark = ['raw'] }", "6: 'raw' is not on this schematic");
        row("code = { file = '../../../etc/passwd', from = '' }", "6: the design has no Verilog file");
        row("code = { file = 'full_adder.sv', from = 'borrow' }", "6: no line of full_adder.sv contains 'borrow'");
        row("code = { file = 'full_adder.sv', from = 'assign sum_o', mark = ['&'] }", "6: none of the lines");
        row("picture = 'none.png'", "6: the lesson's own folder has no picture 'none.png'");
        row("expect = [{ wave = 'tb.y', is = '1' }]", "6: a claim about a wave needs a step with a 'bench'");
        row("table = { inputs = [{ switch = 'SW1', label = 'B' }], outputs = [{ read = '@D2', label = 'OR' }], "
            "groups = ['-'] }",
            "6: the group '-' has a 0 in it");
        row("[[step]]\ntext = 'x'\ndesign = 'circuit-lab'\nbench = { name = 'counter_tb' }\n"
            "expect = [{ wave = 'counter_tb.count', is = '0', at = '20ns' }]",
            "10: the claim about 'counter_tb.count' does not hold; found: 'X'");
    }
    void mistakesAreNamedWithTheirLine() {
        QFETCH(QByteArray, rest);
        QFETCH(QString, message);
        const QString error = firstErrorOf("[[step]]\ntext = 'x'\ndesign = 'logic-lab'\n" + rest);
        QVERIFY2(error.startsWith("mine.toml:" + message), qPrintable(error));
    }

    void aStepTakesOverFromTheOneBeforeUntilADesignIsNamed() {
        QCOMPARE(
            firstErrorOf("[[step]]\r\ntext = 'x'\r\ndesign = 'logic-lab'\r\nscript = '1ms set SW0 1'\r\nat = '2ms'\r\n"
                         "[[step]]\ntext = 'y'\nexpect = [{ that = '@SW0' }]\n"
                         "[[step]]\ntext = 'z'\ndesign = 'logic-lab'\nexpect = [{ that = '!@SW0', at = '2ms' }]"),
            "no error");
    }

    void theMonitorComesOnlyWithTheOlderKey() {
        const Lesson lesson = Lesson::parse("format = 1\ntitle = 'Mine'\n[[step]]\ntext = ''\ndesign = 'logic-lab'\n"
                                            "[[step]]\ntext = ''\npanes = ['analyzer', 'board', 'board']\n"
                                            "[[step]]\ntext = ''\nshow = ['schematic  board', 'map', 'code']\n"
                                            "[[step]]\ntext = ''\nshow = ['board']\ncode = { file = 'a.v', from = '' }",
                                            "mine.toml");
        QVERIFY((lesson.steps[0].rows == Lesson::Rows{{"monitor"}, {"board"}}));
        QVERIFY((lesson.steps[1].rows == Lesson::Rows{{"monitor", "board"}, {"analyzer"}}));
        QCOMPARE(lesson.steps[2].rows.size(), 1U);
        QVERIFY((lesson.steps[2].rows[0] == std::vector<std::string>{"schematic", "board"}));
        QVERIFY((lesson.steps[3].rows == Lesson::Rows{{"board"}, {"code"}}));
    }

    void picturesComeOnlyFromTheLessonsOwnFolder() {
        const QTemporaryDir home;
        QVERIFY(QDir(home.path()).mkpath("course/art"));
        const QString canary = home.filePath("course-private.png");
        QImage picture(3, 2, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(canary) && picture.save(home.filePath("course/art/own.png")));
        QVERIFY(QFile::link(canary, home.filePath("course/link.png")));
        QVERIFY(QFile::link(home.path(), home.filePath("course/up")));
        writeFile(home.filePath("course/drawing.png"),
                  "<svg xmlns='http://www.w3.org/2000/svg' width='3' height='2'><image href='" + canary.toUtf8() +
                      "'/></svg>");

        const QString lesson = home.filePath("course/mine.toml");
        QCOMPARE(lessonPicture(lesson, "art/own.png").pixelColor(2, 1), QColor(Qt::red));
        const QStringList outside{canary,
                                  "file://" + canary,
                                  "../course-private.png",
                                  "art/../../course-private.png",
                                  "link.png",
                                  "up/course-private.png",
                                  "art"};
        for (const QString& name : outside)
            QVERIFY2(errorOf([&] { lessonPicture(lesson, name); }).contains("has no picture"), qPrintable(name));
        QVERIFY(errorOf([&] { lessonPicture(lesson, "drawing.png"); }).contains("is no PNG or JPEG picture"));
    }

    void anExcerptIsFoundAgainWhereItsFirstLineIsNotUnique() {
        const DesignPtr design = loadBuiltIn("circuit-lab");
        const QString path = ":/rtl/games/circuit-lab/traffic_light.sv";
        const QStringList all = readText(path).split('\n');
        for (int line = 1; line < all.size(); ++line) {
            const CodeExcerpt found = findLines(excerptOfLines(path, *design, line, line), *design, {});
            QCOMPARE(found.first + found.lines.size() - 1, line);
            QCOMPARE(found.lines.back().trimmed(), all[line - 1].trimmed());
        }
    }

    void aWrittenStepIsReadBackAndKeepsWhatWasThere() {
        const QString path = folder_.filePath("grown.toml");
        writeFile(path,
                  "format = 1 # Mine\r\ntitle = 'Mine'\r\n[[step]]\r\ntext = 'x'\r\ndesign = 'dino'\r\nat = '1s'");
        const DesignPtr design = loadBuiltIn("circuit-lab");
        Lesson::Step step = Lesson::read(":/lessons/17-test-bench.toml").steps.back();
        step.text = "\"\"\"\n[[step]] \\ 中文 \x01 \"";
        step.zoom = Area{8, 16, 160, 120};
        step.outline = Area{10, 20, 30, 40};
        appendStep(path, step, design);
        QVERIFY(readFile(path).startsWith("format = 2 # Mine"));
        const Lesson grown = Lesson::read(path);
        QCOMPARE(grown.steps.size(), 2U);
        const Lesson::Step& back = grown.steps.back();
        QCOMPARE(back.text, step.text);
        QCOMPARE(back.script.text, step.script.text);
        QVERIFY(back.at == step.at && back.rows == step.rows && back.bench->window == step.bench->window);
        QCOMPARE(back.zoom.value_or(Area()).width, 160.0);
        QCOMPARE(back.outline.value_or(Area()).y, 20.0);
        QCOMPARE(back.table.groups.back().text, "-11");
        QCOMPARE(Stage(back, design).code->lines, Stage(step, design).code->lines);

        const QByteArray before = readFile(path);
        step.highlights.push_back({"SW77"});
        QVERIFY(errorOf([&] { appendStep(path, step, design); }).contains("'SW77'"));
        QCOMPARE(readFile(path), before);
    }
};

QTEST_GUILESS_MAIN(LessonTest)
#include "LessonTest.moc"
