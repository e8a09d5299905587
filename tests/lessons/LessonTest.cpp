#include "core/files/Files.h"
#include "core/teaching/LessonCheck.h"
#include "tests/support/Rig.h"

#include <QDir>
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

private slots:
    void everyClaimHolds_data() {
        QTest::addColumn<QString>("path");
        QCOMPARE(builtInLessons().size(), 14);
        for (const QString& path : builtInLessons())
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }
    void everyClaimHolds() {
        QFETCH(QString, path);
        const Lesson lesson = Lesson::read(path);
        for (const Lesson::Step& step : lesson.steps)
            QVERIFY2(!step.claims.empty(), ("a step claims nothing: " + step.text).c_str());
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
            for (const Lesson::Step& step : lesson.steps)
                texts << QString::fromStdString(step.text);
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
};

QTEST_GUILESS_MAIN(LessonTest)
#include "LessonTest.moc"
