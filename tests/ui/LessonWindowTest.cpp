#include "core/files/Files.h"
#include "tests/ui/Desk.h"
#include "ui/common/Theme.h"
#include "ui/lessons/ExcerptView.h"
#include "ui/lessons/KarnaughMap.h"
#include "ui/lessons/LessonLayout.h"
#include "ui/panes/analyzer/Instrument.h"
#include "ui/panes/board/BoardPane.h"
#include "ui/panes/machines/StateDiagram.h"
#include "ui/panes/monitor/MonitorPane.h"
#include "ui/panes/schematic/SchematicPane.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTableWidget>

using namespace swordsim;
using namespace std::chrono_literals;

/// Giving a lesson in the window.
class LessonWindowTest : public QObject {
    Q_OBJECT

    static LessonPlayer& playerOf(Desk& desk) { return *desk.window().findChild<LessonPlayer*>(); }

    /// What the back row could not read in the step that is open.
    static QStringList unreadableIn(Desk& desk) {
        QStringList faults;
        const auto expect = [&](bool holds, const QString& what) {
            if (!holds)
                faults << what;
        };
        for (const std::vector<std::string>& row : playerOf(desk).step().rows)
            for (const std::string& pane : row)
                expect(!desk.dock(dockOfLessonPane(pane.c_str())).visibleRegion().isEmpty(),
                       QString("no ") + pane.c_str());
        expect(theme().smallFont.pixelSize() >= smallestLessonType, "small type");
        expect(desk.find<QTextEdit>("Lesson text").verticalScrollBar()->maximum() == 0, "the text is cut");
        if (const auto* board = desk.window().findChild<BoardPane*>(); board->isVisible())
            expect(qRound(board->textHeight()) >= smallestLessonType, QString("board %1").arg(board->textHeight()));
        if (const auto* view = desk.window().findChild<SchematicView*>(); view->isVisible()) {
            desk.await([view] { return view->picture() != nullptr; });
            expect(qRound(view->textPixels()) >= smallestLessonType, "schematic");
            const QRectF inSight = view->mapToScene(view->viewport()->rect()).boundingRect();
            const QRectF marked = view->picture()->markedArea();
            expect(marked.isEmpty() || inSight.contains(marked), "a marked wire is out of sight");
        }
        for (const auto* diagram : desk.window().findChildren<StateDiagram*>()) {
            const double pixels = theme().smallFont.pixelSize() * diagram->transform().m11();
            expect(!diagram->isVisible() || qRound(pixels) >= smallestLessonType, QString("diagram %1").arg(pixels));
        }
        if (auto* code = desk.window().findChild<ExcerptView*>(); code->isVisible()) {
            expect(code->textPixels() >= smallestLessonType, "code");
            expect(code->textHeight(0) * code->lines() <= code->height(), "the code is cut");
        }
        return faults;
    }

private slots:
    void everyStepIsReadableOnASmallProjector() {
        Desk desk("logic-lab", {1366, 768});
        QStringList faults;
        for (const QString& path : builtInLessons()) {
            playerOf(desk).open(path);
            QCOMPARE(playerOf(desk).lesson()->path, path);
            for (int index = 0; index < std::ssize(playerOf(desk).lesson()->steps); ++index) {
                playerOf(desk).goTo(index);
                desk.await([&] { return desk.workbench().view() != nullptr; });
                QCoreApplication::processEvents();
                for (const QString& fault : unreadableIn(desk))
                    faults << QString("%1, step %2: %3").arg(path).arg(index + 1).arg(fault);
                desk.workbench().send(command::Pause{});
                QTest::qWait(60);
            }
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
        playerOf(desk).close();
        QCOMPARE(theme().look.scale, 1.0);
    }

    void aCellOfTheMapMovesTheSwitchesAndABenchShowsItsWaves() {
        Desk desk("circuit-lab");
        playerOf(desk).open(":/lessons/17-test-bench.toml", 4);
        QTRY_VERIFY(desk.workbench().view() && desk.view().now == 40ms);
        const auto* waves = desk.dock("lesson-bench").findChild<Instrument*>();
        QTRY_COMPARE(waves->channels().size(), 3U);
        QCOMPARE(waves->channels().back().source, "hazard_tb.safe_y");

        auto& map = desk.find<KarnaughMap>("Karnaugh map");
        // The columns count 00, 01, 11, 10, and the second row is s = 1.
        const QRectF first = map.cellOf(0);
        desk.mouse(QTest::MouseClick, map, (first.center() + QPointF(3 * first.width(), first.height())).toPoint());
        QTRY_COMPARE(desk.shown("Truth table"), "Row 7");
        QCOMPARE(desk.shown("Karnaugh map"), "Row 7");
    }

    void aStepMagnifiesThePictureUntilTheGameIsPlayed() {
        Desk desk("snake-classic");
        const MonitorPane& monitor = *desk.window().findChild<MonitorPane*>();
        const auto showsWholePicture = [&] { return monitor.place({0, 0, 640, 480}).width() <= monitor.width(); };
        playerOf(desk).open(":/lessons/11-shift-register.toml");
        QTRY_VERIFY(!desk.view().running && desk.view().now == 201ms);
        QTRY_VERIFY(!showsWholePicture());
        const QRect zoom = monitor.place({80, 32, 176, 132}).toRect();
        QVERIFY(monitor.rect().contains(zoom) && zoom.width() > monitor.width() - 10);
        desk.key(Qt::Key_F5);
        QTRY_VERIFY(showsWholePicture());
    }

    void thePictureStaysAtTheLastPixelOfAFrame() {
        Desk desk("circuit-lab");
        desk.pause();
        desk.workbench().send(command::Seek{6 * 16800us});
        QTRY_VERIFY(desk.view().now == 6 * 16800us);
        QCOMPARE(desk.view().monitor.beam.value_or(Beam()).y, 524);
        const QRect room(0, 0, 640, 480);
        QImage shown(room.size(), QImage::Format_RGB32);
        QPainter painter(&shown);
        MonitorScreen(desk.view(), room, false).paint(painter);
        QCOMPARE(shown.pixelColor(320, 344), QColor(0x22, 0xEE, 0x55));
    }

    void theBoardDoesNotGiveAwayTheQuizsNextFault() {
        Desk desk("dino");
        const BoardPane& board = *desk.window().findChild<BoardPane*>();
        playerOf(desk).open(":/lessons/14-find-the-bug.toml", 1);
        QTRY_VERIFY(board.isVisible() && !board.place("SW13").isEmpty());
        QVERIFY(board.place("SW15").isEmpty());
        playerOf(desk).close();
        QTRY_VERIFY(!board.place("SW15").isEmpty());
    }

    void aViewBecomesAStepThatBringsItBack() {
        Desk desk("logic-lab");
        desk.workbench().act({Action::Kind::Set, "SW9", 1});
        QTRY_VERIFY(desk.read("@SW9"));
        desk.pause();
        const SimTime moment = desk.view().now;
        // A step keeps only what is in sight, and in this layout the analyzer does not cover the schematic.
        desk.click("Layout for the schematic");
        desk.window().findChild<SchematicPane*>()->showFigure({"four_bits"});
        QTRY_COMPARE(desk.shown("Schematic drawing"), "four_bits");
        emit desk.workbench().channelRequested("four_bits.c1");
        QCoreApplication::processEvents();

        desk.choose("Add this view as a step…");
        desk.find<QPlainTextEdit>("Text of the step").setPlainText("Look at **c1**.");
        desk.find<QLineEdit>("Lesson file").setText(desk.file("made.toml"));
        desk.find<QPushButton>("Add the step").click();
        QTRY_COMPARE(desk.shown("Lesson"), "1/1");

        desk.reopen();
        desk.window().project().open(desk.file("made.toml"));
        QTRY_VERIFY(desk.workbench().view() && !desk.view().running && desk.view().now == moment);
        QVERIFY(desk.read("@SW9") && desk.view().channels.contains("four_bits.c1"));
        QTRY_COMPARE(desk.shown("Schematic drawing"), "four_bits");
        QCOMPARE(desk.find<QTextEdit>("Lesson text").toPlainText(), "Look at c1.");
    }

    void aStepFromTheEditorShowsTheWholeSchematicAndGivesTheEditorBack() {
        Desk desk("logic-lab", {1366, 768});
        writeFile(desk.file("top.toml"),
                  "format = 2\ntitle = 'Top'\n[[step]]\ntext = 'x'\ndesign = 'logic-lab'\nshow = ['schematic']");
        desk.click("Layout for code");
        desk.window().project().open(desk.file("top.toml"));
        const SchematicView& view = *desk.window().findChild<SchematicView*>();
        QTRY_VERIFY(view.isVisible() && view.picture());
        QVERIFY(!desk.dock("editor").isVisible());
        QTRY_VERIFY(view.mapToScene(view.viewport()->rect()).boundingRect().contains(view.sceneRect()));
        desk.click("End");
        QTRY_VERIFY(desk.dock("editor").isVisible());
    }

    void aTextShowsItsOwnPicturesAndNamesAllOthers() {
        Desk desk("logic-lab");
        QVERIFY(QDir().mkpath(desk.file("course")));
        QImage picture(40, 40, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(desk.file("canary.png")) && picture.save(desk.file("course/own.png")));
        writeFile(desk.file("course/mine.toml"),
                  "format = 2\ntitle = 'Mine'\n[[step]]\ndesign = 'logic-lab'\n"
                  "text = '![a](own.png) ![b](../canary.png)'\npicture = 'own.png'\nshow = []");
        desk.window().project().open(desk.file("course/mine.toml"));
        QCOMPARE(desk.find<QTextEdit>("Lesson text").toPlainText(),
                 QChar(QChar::ObjectReplacementCharacter) + QString(" [../canary.png]"));
        QTRY_VERIFY(desk.find("Picture").isVisible());
        const QImage shown = desk.find("Picture").grab().toImage();
        QCOMPARE(shown.pixelColor(shown.rect().center()), QColor(Qt::red));
        QVERIFY(!desk.dock("monitor").isVisible());
    }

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
        QCOMPARE(desk.shown("Lesson"), "2/6");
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
