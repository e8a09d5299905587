#include "core/files/Files.h"
#include "tests/support/Rig.h"
#include "tests/ui/Desk.h"
#include "ui/input/HostKeys.h"
#include "ui/panes/hierarchy/MemoryPicture.h"
#include "ui/panes/monitor/MonitorPane.h"

#include <QAbstractButton>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

using namespace swordsim;

/// Stepping, scrubbing, looking inside the design, and files.
class TimeTravelTest : public QObject {
    Q_OBJECT

    /// Searches the hierarchy, and gives the row of that name.
    static QTreeWidgetItem* search(Desk& desk, const QString& text, const QString& name) {
        desk.dock("hierarchy").raise();
        desk.click("Search signals");
        desk.type(text);
        return desk.find<QTreeWidget>("Hierarchy").findItems(name, Qt::MatchRecursive).value(0);
    }

    static void openMenu(Desk& desk, QTreeWidgetItem* row) {
        QTreeWidget& tree = *row->treeWidget();
        const QPoint at = tree.visualItemRect(row).center();
        desk.mouse(QTest::MouseClick, *tree.viewport(), at);
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, tree.mapToGlobal(at));
        QApplication::sendEvent(tree.viewport(), &event);
    }

private slots:
    void aStepStopsRepeatingWhenADialogTakesTheRelease() {
        Desk desk("gravity");
        auto& step = desk.find<QAbstractButton>("Forward one clock");
        desk.mouse(QTest::MousePress, step);
        QVERIFY(step.isDown());
        desk.choose("Pictures and ROM files…");
        desk.mouse(QTest::MouseRelease, step);
        QTRY_VERIFY(!step.isDown());
    }

    void stepsGoBothWaysWithoutReachingTheGame() {
        Desk desk("dino");
        desk.await([&] { return desk.view().now > 100ms; });
        desk.pause();
        SimTime expected = desk.view().now;
        const std::vector<std::pair<Qt::Key, SimTime>> steps{{Qt::Key_F2, -16'800us}, {Qt::Key_F8, 16'800us},
                                                             {Qt::Key_F7, 32us},      {Qt::Key_F6, 40ns},
                                                             {Qt::Key_F4, -40ns},     {Qt::Key_F3, -32us}};
        for (const auto& [key, length] : steps) {
            desk.key(key);
            expected += length;
            QTRY_COMPARE(desk.view().now.count(), expected.count());
        }
        QVERIFY(desk.view().history.events().empty());
        desk.click("Run or pause");
        QTRY_VERIFY(desk.view().running);
    }

    void aClickedPixelLeadsToItsClockAndSlowMotionGoesOn() {
        Desk desk("board-test");
        desk.pause();
        auto& monitor = desk.find<MonitorPane>("Monitor");
        desk.mouse(QTest::MouseClick, monitor, monitor.place({200, 300, 1, 1}).center().toPoint());
        QTRY_VERIFY(desk.view().painting && !desk.view().progress);
        const Beam beam = desk.view().monitor.beam.value_or(Beam());
        QCOMPARE(beam.y, 300);
        QVERIFY(std::abs(beam.x - 200) <= 1);

        auto& speed = desk.find<QComboBox>("Speed");
        speed.setCurrentText("40 clocks/s");
        desk.key(Qt::Key_F5);
        QTRY_VERIFY(desk.view().monitor.beam.value_or(beam).x > beam.x + 2);
        QCOMPARE(desk.view().monitor.beam.value_or(Beam()).y, 300);
    }

    void theTimelineShowsThePastAndInputThereStartsANewFuture() {
        Desk desk("gravity");
        desk.await([&] { return desk.view().now > 300ms; });
        desk.click("SW1");
        QTRY_COMPARE(desk.shown("Mode"), "PLAY");
        desk.pause();
        const SimTime end = desk.view().history.end();
        QWidget& timeline = desk.find("Timeline");
        desk.mouse(QTest::MouseClick, timeline, QPoint(20, timeline.height() / 2));
        QTRY_COMPARE(desk.shown("Mode"), "TITLE");
        QTRY_COMPARE(desk.shown("State diagram: Game"), "TITLE");
        QVERIFY(!desk.find<QAbstractButton>("SW1").isChecked());
        QVERIFY(desk.view().history.end() == end);

        desk.click("SW0");
        QTRY_VERIFY(desk.view().history.end() < end);
        QCOMPARE(desk.view().history.events().back().action.target, "SW0");

        desk.await([&] { return desk.find("Undo the input in the past").isVisible(); });
        desk.click("Undo the input in the past");
        QTRY_VERIFY(desk.view().history.end() == end);
        QCOMPARE(desk.view().history.events().back().action.target, "SW1");
        desk.key(Qt::Key_F8, QTest::Click, Qt::ControlModifier);
        QTRY_COMPARE(desk.view().history.events().back().action.target, "SW0");
    }

    void aKeyThatTheWindowUsedNeverReachesTheDesign_data() {
        QTest::addColumn<QString>("design");
        QTest::newRow("keys bound to switches") << "gravity";
        QTest::newRow("a PS/2 keyboard") << "dino";
    }

    void aKeyThatTheWindowUsedNeverReachesTheDesign() {
        QFETCH(const QString, design);
        Desk desk(design);
        desk.pause();
        QStringList reached;
        const char* place = "";
        connect(desk.window().findChild<HostKeys*>(), &HostKeys::heldChanged, this, [&](const QStringList& names) {
            if (!names.empty())
                reached << names.front() + " in " + place;
        });
        const auto closeWith = [&](Qt::Key key) {
            QVERIFY2(QApplication::activePopupWidget(), place);
            desk.key(key);
            QTRY_VERIFY2(!QApplication::activePopupWidget(), place);
        };

        place = "the field for a condition";
        // The test bench's analyzer has a field of the same name.
        auto& condition = *desk.dock("analyzer").findChild<QLineEdit*>();
        QTRY_VERIFY(condition.isVisible());
        desk.mouse(QTest::MouseClick, condition);
        desk.type("score > 300");
        desk.key(Qt::Key_Return);
        QCOMPARE(condition.text(), "score > 300");

        place = "the field for a new value";
        desk.mouse(QTest::MouseDClick, desk.find("Score"), QPoint(9, 6));
        desk.type("7");
        desk.key(Qt::Key_Return);
        QTRY_COMPARE(desk.read("score"), 7);

        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Escape}) {
            place = "a list";
            desk.find<QComboBox>("Speed").showPopup();
            desk.key(Qt::Key_Down);
            closeWith(key);
        }
        place = "a menu";
        QMenu menu(&desk.window());
        menu.addAction("Nothing");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Escape}) {
            menu.popup(desk.window().geometry().center());
            desk.key(Qt::Key_Down);
            closeWith(key);
        }
        place = "a dialog";
        QInputDialog dialog(&desk.window());
        dialog.open();
        dialog.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        QVERIFY(!dialog.isVisible());

        desk.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&desk.window()));
        desk.window().setFocus();
        place = "the game";
        desk.key(Qt::Key_Return);
        QCOMPARE(reached.join(", "), "Enter in the game");
    }

    void withoutVgaTheStepsFollowTheChosenClock() {
        const DesignPtr design = buildForTest("tests/engine/fixtures/slow", "slow");
        Desk desk("gravity");
        QVERIFY(desk.find("Forward one frame").isVisible());
        desk.workbench().open(design);
        desk.await([&] { return desk.workbench().view() && desk.view().running; });
        desk.pause();
        for (const char* step : {"Back one frame", "Back one line", "Forward one line", "Forward one frame"})
            QVERIFY2(!desk.find(step).isVisible(), step);

        desk.workbench().send(command::Seek{0s});
        desk.choose("cpu_clk");
        for (const Qt::Key key : {Qt::Key_F6, Qt::Key_F7, Qt::Key_F6, Qt::Key_F8, Qt::Key_F6})
            desk.key(key);
        QTRY_COMPARE(desk.view().now, 5s);
        QCOMPARE(desk.read("pc"), 3);
        QCOMPARE(desk.find<QAbstractButton>("Forward one clock").text(), "cpu_clk ›");
        desk.key(Qt::Key_F4);
        QTRY_COMPARE(desk.read("pc"), 2);
        QTRY_COMPARE(desk.shown("Timeline"), "The history has all 5 s since power-on.");
    }

    void aDesignThatHangsAtPowerOnLeavesTheWindowWorking() {
        const DesignPtr design = buildForTest("tests/engine/fixtures/idle", "hanging", {.parameters = {{"Hangs", 1}}});
        Desk desk("gravity");
        desk.workbench().open(design);
        QTRY_VERIFY_WITH_TIMEOUT(desk.notice().contains("never ends; see idle.sv:10"), 60'000);
        emit desk.workbench().whyAsked("led");
        emit desk.workbench().changeSought("led", -1);
        for (Dock* dock : desk.window().findChildren<Dock*>()) {
            dock->show();
            dock->raise();
            QTest::qWait(10);
        }
        desk.click("Timeline");
        QVERIFY(desk.window().project().openBuiltIn("dino"));
        QTRY_VERIFY_WITH_TIMEOUT(desk.workbench().view() && desk.view().frame, 60'000);
    }

    void aValueIsEditedAndABadOneRefused() {
        Desk desk("gravity");
        desk.click("SW1");
        QTRY_COMPARE(desk.shown("Mode"), "PLAY");
        desk.pause();
        const auto edit = [&](const QString& text) {
            desk.mouse(QTest::MouseDClick, desk.find("Hearts"), QPoint(9, 6));
            desk.type(text);
            desk.key(Qt::Key_Return);
        };
        edit("plenty");
        QVERIFY(desk.notice().contains("plenty"));
        QCOMPARE(desk.read("hearts"), 5);
        edit("1");
        QTRY_COMPARE(desk.shown("Hearts"), "1");
        QVERIFY(desk.view().board.raised.contains("SW1"));
    }

    void aRegisterIsFoundWatchedAndAnalyzed() {
        Desk desk("gravity");
        QTreeWidgetItem* row = search(desk, "lives.hearts_q", "hearts_q");
        QVERIFY(row);
        for (const auto& [radix, text] :
             {std::pair("Binary", "101"), std::pair("Signed", "-3"), std::pair("Decimal", "5")}) {
            desk.find<QComboBox>("Radix").setCurrentText(radix);
            QTRY_VERIFY2(row->text(1).endsWith(text), qPrintable(row->text(1)));
        }
        openMenu(desk, row);
        desk.choose("Watch");
        QTRY_COMPARE(desk.find<QTreeWidget>("Watch list").topLevelItem(0)->text(1), "5");
        openMenu(desk, row);
        desk.choose("Show in the analyzer");
        QTRY_VERIFY(desk.view().channels.contains("game.lives.hearts_q"));
    }

    void aMemoryIsShownAsThePictureThatFilledIt() {
        Desk desk("gravity");
        const QImage art =
            QImage(QFINDTESTDATA("../../rtl/games/gravity/art/landscape.png")).convertToFormat(QImage::Format_ARGB32);
        QTreeWidgetItem* row = search(desk, "landscape_layer.words", "words");
        QVERIFY(row);
        openMenu(desk, row);
        desk.choose("View as a picture");
        const auto* viewer = desk.window().findChild<MemoryPicture*>();
        QTRY_COMPARE(viewer->picture().size(), art.size());
        QCOMPARE(viewer->picture(), art);
    }

    void aRecordingComesBackAndAWrongOneIsRefused() {
        Desk desk("gravity");
        desk.click("SW1");
        QTRY_COMPARE(desk.shown("Mode"), "PLAY");
        desk.pause();
        const std::vector<Event> events = desk.view().history.events();
        desk.choose("Save recording…");
        desk.pickFile(desk.file("run"));
        const QByteArray recording = readFile(desk.file("run.script"));

        const ViewPtr before = desk.workbench().view();
        for (const QByteArray& wrong :
             {QByteArray(recording).replace("gravity", "dino"), QByteArray(recording).replace("SW1", "SW99")}) {
            writeFile(desk.file("wrong.script"), wrong);
            desk.choose("Open recording…");
            desk.pickFile(desk.file("wrong.script"));
            QVERIFY2(desk.notice().contains("wrong.script:"), qPrintable(desk.notice()));
            desk.find("Notice").findChild<QAbstractButton*>()->click();
        }
        QCOMPARE(desk.view().epoch, before->epoch);

        desk.click("SW1");
        desk.choose("Switch the board off and on");
        QTRY_COMPARE(desk.shown("Mode"), "TITLE");
        desk.choose("Open recording…");
        desk.pickFile(desk.file("run.script"));
        QTRY_COMPARE(desk.shown("Mode"), "PLAY");
        QVERIFY(desk.view().history.events() == events);
    }

    void theMonitorIsSavedAsPng() {
        Desk desk("board-test");
        desk.pause();
        desk.key(Qt::Key_P, QTest::Click, Qt::ControlModifier);
        desk.pickFile(desk.file("picture.png"));
        QCOMPARE(QImage(desk.file("picture.png")).convertToFormat(QImage::Format_RGB32),
                 asImage(*desk.view().frame).convertToFormat(QImage::Format_RGB32));
        QVERIFY(desk.view().history.events().empty());
    }
};

QTEST_MAIN(TimeTravelTest)
#include "TimeTravelTest.moc"
