#include "tests/ui/Desk.h"
#include "ui/panes/monitor/MonitorPane.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableView>

using namespace swordsim;

/// Playing the games in the window, and arranging it.
class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void aSwitchStartsTheGameAndKeysReachItFromAnyPane() {
        Desk desk("gravity");
        QTRY_COMPARE(desk.shown("Mode"), "TITLE");
        QTRY_VERIFY(desk.shown("Status").startsWith("640×480, 59.52 Hz"));
        desk.click("SW1");
        QTRY_COMPARE(desk.shown("Mode"), "PLAY");
        QTRY_COMPARE(desk.shown("State diagram: Game"), "PLAY");
        QVERIFY(desk.find<QListWidget>("Last transitions").item(0)->text().endsWith("TITLE → PLAY"));

        desk.click("Obstacles");
        desk.key(Qt::Key_Space);
        QTRY_VERIFY(desk.find<QAbstractButton>("SW0").isChecked());
        QTRY_VERIFY(desk.read("speed") < 0);
    }

    void typingInATextFieldDoesNotPlay() {
        Desk desk("gravity");
        desk.dock("hierarchy").raise();
        desk.click("Search signals");
        desk.type("p p");
        desk.key(Qt::Key_Return);
        QCOMPARE(desk.find<QLineEdit>("Search signals").text(), "p p");
        desk.key(Qt::Key_Escape);
        desk.key(Qt::Key_Space);
        QTRY_VERIFY(desk.view().board.raised.contains("SW0"));
        QCOMPARE(desk.view().history.events().size(), 1U);
    }

    void theMonitorShowsTheFramesPixels() {
        Desk desk("board-test");
        desk.pause();
        auto& monitor = desk.find<MonitorPane>("Monitor");
        const QImage shown = monitor.grab().toImage();
        const Frame& frame = *desk.view().frame;
        std::set<QRgb> colours;
        for (int y = 5; y < frame.height - 5; y += 13)
            for (int x = 5; x < frame.width - 5; x += 13) {
                // Edges are smoothed, so only plain spots can be compared.
                if (std::ranges::any_of(
                        std::array{QPoint(-2, -2), QPoint(2, -2), QPoint(-2, 2), QPoint(2, 2), QPoint(1, 0),
                                   QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1), QPoint(1, 1), QPoint(-1, -1),
                                   QPoint(1, -1), QPoint(-1, 1)},
                        [&](QPoint by) { return frame.pixel(x + by.x(), y + by.y()) != frame.pixel(x, y); }))
                    continue;
                QCOMPARE(shown.pixel((monitor.place(QRectF(x, y, 1, 1)).center() * shown.devicePixelRatio()).toPoint()),
                         frame.pixel(x, y));
                colours.insert(frame.pixel(x, y));
            }
        QVERIFY(colours.size() > 8);
    }

    void rowsAndObjectsPointAtEachOther() {
        Desk desk("snake-bluetooth");
        desk.click("SW0");
        QTRY_COMPARE(desk.shown("State"), "READY");
        desk.pause();
        auto& monitor = desk.find<MonitorPane>("Monitor");
        auto& cubes = desk.find<QTableView>("Cubes");
        const auto cell = [&](int x) { return monitor.place(QRectF(x * 20, 10 * 24, 20, 24)).toAlignedRect(); };
        const QImage plain = monitor.grab(cell(17)).toImage();
        desk.mouseOnRow(QTest::MouseMove, cubes, cubes.model()->index(0, 1));
        QVERIFY(monitor.grab(cell(17)).toImage() != plain);

        desk.mouse(QTest::MouseMove, monitor, cell(15).center());
        QCOMPARE(cubes.selectionModel()->selectedRows().value(0).row(), 2);
        desk.mouse(QTest::MouseMove, monitor, cell(3).center());
        QVERIFY(!cubes.selectionModel()->hasSelection());
    }

    void theKeyboardSendsScanCodesAndLetsGoWithTheFocus() {
        Desk desk("dino");
        desk.key(Qt::Key_Down, QTest::Press);
        QTRY_COMPARE(desk.shown("State"), "RUN");
        QTRY_VERIFY(desk.shown("PS/2 keyboard").startsWith("E0 72"));
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(desk.shown("PS/2 keyboard").endsWith("E0 F0 72"));
        QVERIFY(desk.view().board.keys.empty());
    }

    void aFaultSwitchPutsTheMonitorOutOfRange() {
        Desk desk("dino");
        desk.click("SW13");
        QTRY_VERIFY(desk.shown("Status").startsWith("Out of range, 29.76 Hz"));
        desk.dock("faults").raise();
        auto& box = desk.find<QCheckBox>("Fault SW13");
        QTRY_VERIFY(box.isChecked());
        box.click();
        QTRY_VERIFY(desk.shown("Status").startsWith("640×480"));
    }

    void buttonsAndThePadAreHeldWithTheMouse() {
        Desk desk("snake-bluetooth");
        desk.click("SW0");
        QTRY_COMPARE(desk.shown("State"), "READY");
        desk.mouse(QTest::MousePress, desk.find("X4Y2"));
        QTRY_COMPARE(desk.shown("State"), "PLAY");
        desk.mouse(QTest::MouseRelease, desk.find("X4Y2"));
        QTRY_VERIFY(desk.view().board.held.empty());

        desk.mouse(QTest::MousePress, desk.find("Pad down"));
        QTRY_COMPARE(desk.read("last_byte"), 0x02);
        desk.mouse(QTest::MouseRelease, desk.find("Pad down"));
        QTRY_COMPARE(desk.read("last_byte"), 0xF2);
    }

    void aDialogLeavesNoButtonDown() {
        for (const auto& [name, sent] : {std::pair("X3Y0", 0x00), std::pair("Pad down", 0xF2)}) {
            Desk desk("snake-bluetooth");
            auto& button = desk.find<QAbstractButton>(name);
            desk.mouse(QTest::MousePress, button);
            QVERIFY(button.isDown());
            desk.choose("Pictures and ROM files…");
            desk.mouse(QTest::MouseRelease, button);
            QTRY_VERIFY(!button.isDown());
            QTRY_VERIFY(desk.view().board.held.empty());
            QTRY_COMPARE(desk.read("last_byte"), sent);
        }
    }

    void theTerminalSendsTextAndHex() {
        Desk desk("board-test");
        const auto& log = desk.find<QPlainTextEdit>("Serial traffic");
        desk.click("Bytes to send");
        desk.type("<b>hi");
        desk.key(Qt::Key_Return);
        QTRY_COMPARE(log.toPlainText(), "→ <b>hi\n← <b>hi");
        desk.find<QCheckBox>("Hex").click();
        QVERIFY(log.toPlainText().endsWith("← 3C 62 3E 68 69"));
        desk.type("a");
        desk.key(Qt::Key_Return);
        QVERIFY(desk.notice().contains("two hex digits"));
        desk.type("5");
        desk.key(Qt::Key_Return);
        QTRY_COMPARE(desk.read("uart_byte"), 0xA5);
    }

    void everyDesignOpensAfreshWithOnlyItsOwnPanes() {
        Desk desk("dino");
        auto& gallery = desk.find<QListView>("Built-in designs");
        QVERIFY(gallery.model()->rowCount() > 1);
        for (int row = 0; row < gallery.model()->rowCount(); ++row) {
            desk.click("SW7");
            desk.key(Qt::Key_Up, QTest::Press);
            const QModelIndex card = gallery.model()->index(row, 0);
            desk.mouseOnRow(QTest::MouseClick, gallery, card);
            QVERIFY(desk.window().windowTitle().startsWith(card.data().toString()));
            desk.key(Qt::Key_Up, QTest::Release);
            QTRY_VERIFY(desk.workbench().view() && desk.view().frame);
            QVERIFY(desk.view().history.events().empty());
            const std::string name = desk.view().design->name();
            QCOMPARE(desk.dock("keyboard").isVisible(), name == "dino" || name == "board-test");
            QCOMPARE(desk.dock("serial").isVisible(), name == "snake-bluetooth" || name == "board-test");
        }
    }

    void theMonitorIsTheLargestPane_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("projector") << QSize(1920, 1040);
        QTest::newRow("laptop") << QSize(1366, 720);
    }

    void theMonitorIsTheLargestPane() {
        QFETCH(const QSize, size);
        Desk desk("snake-bluetooth", size);
        QCOMPARE(desk.window().size(), size);
        const QRectF picture = desk.find<MonitorPane>("Monitor").place({0, 0, 640, 480});
        for (const Dock* dock : desk.window().findChildren<Dock*>())
            if (dock->isVisible() && dock != &desk.dock("monitor"))
                QVERIFY2(dock->width() * dock->height() < picture.width() * picture.height(),
                         qPrintable(dock->objectName()));
    }

    void theLayoutIsRememberedAndCanBeReset() {
        Desk desk("gravity");
        desk.dock("machines").close();
        // The usual layouts keep every dock in the left area.
        desk.window().addDockWidget(Qt::RightDockWidgetArea, &desk.dock("inspectors"));
        desk.reopen();
        QVERIFY(!desk.dock("machines").isVisible());
        QVERIFY(desk.dock("board").isVisible());
        QCOMPARE(desk.window().dockWidgetArea(&desk.dock("inspectors")), Qt::RightDockWidgetArea);

        desk.choose("Reset layout");
        QVERIFY(desk.dock("machines").isVisible());
        QCOMPARE(desk.window().dockWidgetArea(&desk.dock("inspectors")), Qt::LeftDockWidgetArea);
    }
};

QTEST_MAIN(PlayTest)
#include "PlayTest.moc"
