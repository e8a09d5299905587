#include "core/files/Files.h"
#include "tests/ui/Desk.h"

#include <QComboBox>
#include <QTableWidget>

using namespace swordsim;
using namespace std::chrono_literals;

/// Giving a lesson in the window.
class LessonWindowTest : public QObject {
    Q_OBJECT

private slots:
    void keysStepALessonAndTheTeacherTakesOver() {
        Desk desk("gravity");
        desk.choose("1. Gates and an adder");
        QTRY_VERIFY(desk.workbench().view() && desk.view().running && desk.read("@SW2 && @D2 && !@D1"));
        QVERIFY(!desk.dock("guide").isVisible());
        QCOMPARE(desk.shown("Truth table"), "Row 3");

        auto& table = desk.find<QTableWidget>("Truth table");
        desk.mouseOnRow(QTest::MouseClick, table, table.model()->index(3, 0));
        QTRY_VERIFY(desk.read("@SW2 && @SW1 && @D1"));
        QCOMPARE(desk.shown("Truth table"), "Row 4");

        for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp})
            desk.key(key);
        QCOMPARE(desk.shown("Lesson"), "2/5");
        QTRY_VERIFY(desk.view().running && desk.read("@SW2 && !@SW1"));

        desk.click("End");
        QTRY_VERIFY(desk.dock("guide").isVisible());
        QVERIFY(!desk.find("Lesson").isVisible());
    }

    void theToolbarShowsAStepsSpeed() {
        Desk desk("logic-lab");
        writeFile(desk.file("slow.toml"),
                  "format = 1\ntitle = 'Slow'\n[[step]]\ntext = 'x'\ndesign = 'logic-lab'\nspeed = 0.05\n");
        desk.window().project().open(desk.file("slow.toml"));
        QTRY_VERIFY(desk.view().running && desk.view().wantedSpeed == 0.05);
        QCOMPARE(desk.find<QComboBox>("Speed").currentText(), "1/20×");
        desk.choose("Faster");
        QTRY_COMPARE(desk.view().wantedSpeed, 0.1);
    }

    void theClickerDoesNotTypeAndTheLayoutIsKept() {
        Desk desk("board-test");
        desk.choose("8. A key press on PS/2");
        QTRY_VERIFY(!desk.view().running && desk.view().now == 66700us);
        for (int step = 0; step < 3; ++step)
            desk.key(Qt::Key_PageDown);
        QTRY_VERIFY(!desk.view().running && desk.view().now == 201ms);
        QCOMPARE(desk.view().history.events().size(), 4U);
        QVERIFY(desk.view().channels.contains("@PS2_DATA"));
        desk.reopen();
        QVERIFY(desk.dock("guide").isVisible());
        QVERIFY(!desk.find("Lesson").isVisible());
    }

    void aCopyIsEditedAndAMistakeLosesNothing() {
        Desk desk("logic-lab");
        const QString copy = desk.file("mine.toml");
        desk.choose("2. The 7-segment decoder");
        desk.key(Qt::Key_PageDown);
        desk.choose("Save a copy to edit…");
        desk.pickFile(copy);
        QTRY_VERIFY(QFile::exists(copy));
        QCOMPARE(readFile(copy), readFile(":/lessons/02-decoder.toml"));

        const QByteArray mine = "format = 1\ntitle = 'Mine'\n[[step]]\ntext = 'x'\ndesign = 'logic-lab'\nat = '5ms'\n";
        writeFile(copy, mine + "highlight = ['SW77']");
        desk.choose("Read the file again");
        QTRY_VERIFY(desk.notice().contains("mine.toml:7: 'SW77'"));
        QCOMPARE(desk.shown("Lesson"), "2/5");
        writeFile(copy, mine);
        desk.window().project().open(copy);
        QCOMPARE(desk.shown("Lesson"), "1/1");
        QTRY_VERIFY(!desk.view().running && desk.view().now == 5ms);
    }
};

QTEST_MAIN(LessonWindowTest)
#include "LessonWindowTest.moc"
