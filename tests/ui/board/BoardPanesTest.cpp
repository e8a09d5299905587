#include "core/project/BuiltIn.h"
#include "ui/panes/board/BoardPane.h"
#include "ui/panes/monitor/MonitorPane.h"
#include "ui/panes/serial/SerialPane.h"

#include <QApplication>
#include <QMenu>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace swordsim;

namespace {

/// Shows the pane on a built-in design, and waits for a picture.
void showOn(Pane& pane, Workbench& workbench, const QString& design) {
    pane.resize(700, 500);
    pane.show();
    workbench.open(loadBuiltIn(design));
    QTRY_VERIFY_WITH_TIMEOUT(workbench.view() && workbench.view()->frame, 20'000);
}

/// Opens the context menu, and triggers its first entry.
void chooseFirstEntry(QWidget& pane, QPoint at) {
    QTimer::singleShot(0, [] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            menu->actions().first()->trigger();
            menu->close();
        }
    });
    QContextMenuEvent event(QContextMenuEvent::Mouse, at, pane.mapToGlobal(at));
    QApplication::sendEvent(&pane, &event);
}

} // namespace

class BoardPanesTest : public QObject {
    Q_OBJECT

private slots:
    void aCloseUpHasOnlyWhatIsUsedAndItStillWorks() {
        Workbench workbench;
        BoardPane pane(workbench);
        showOn(pane, workbench, "gravity");
        const int heightBefore = pane.place("SW1").height();
        QVERIFY(!pane.place("RSTN").isEmpty() && !pane.place("X0Y0").isEmpty());

        pane.showCloseUp(true);
        QVERIFY(pane.place("X0Y0").isEmpty());
        QVERIFY(pane.place("SW1").height() > heightBefore);
        QVERIFY(pane.rect().contains(pane.place("SW1")));
        QTest::mouseClick(pane.childAt(pane.place("SW1").center()), Qt::LeftButton);
        QTRY_VERIFY(workbench.view()->board.raised.contains("SW1"));
    }

    void aSwitchCanBeAskedAboutItsPort() {
        Workbench workbench;
        BoardPane pane(workbench);
        showOn(pane, workbench, "gravity");
        QSignalSpy asked(&workbench, &Workbench::whyAsked);
        chooseFirstEntry(pane, pane.place("SW1").center());
        QCOMPARE(asked.size(), 1);
        QCOMPARE(asked[0][0].toString().toStdString(), workbench.design()->board().pin("SW1")->port);
    }

    void theSavedBoardShowsTheSwitchesAsTheyAre() {
        Workbench workbench;
        BoardPane pane(workbench);
        showOn(pane, workbench, "gravity");
        const QTemporaryDir folder;
        const auto saved = [&] {
            saveDrawing(pane.drawing(), folder.filePath("board.png"));
            return QImage(folder.filePath("board.png"));
        };
        const QPoint topOfSwitch = QPoint(661, 207) * 2;
        const QImage down = saved();
        QCOMPARE(down.size(), QSize(1880, 620));
        workbench.act({Action::Kind::Set, "SW1", 1});
        QTRY_VERIFY(saved().pixel(topOfSwitch) != down.pixel(topOfSwitch));
    }

    void aPausedPixelIsAskedAboutAtTheMomentItWasDrawn() {
        Workbench workbench;
        Spotlight spotlight;
        MonitorPane pane(workbench, spotlight);
        showOn(pane, workbench, "board-test");
        workbench.send(command::Pause{});
        QTRY_VERIFY(!workbench.view()->running);
        const QPoint at = pane.place({200, 300, 1, 1}).center().toPoint();
        const int red = workbench.view()->frame->rgb444(200, 300) >> 8;

        ViewPtr then;
        std::string port;
        connect(&workbench, &Workbench::whyAsked, [&](const QString& source) {
            then = workbench.view();
            port = source.toStdString();
        });
        chooseFirstEntry(pane, at);
        QTRY_VERIFY(then);
        QCOMPARE(then->monitor.beam.value_or(Beam()).y, 300);
        QVERIFY(workbench.design()->board().pin("R0")->port.starts_with(port));
        QCOMPARE(then->design->expression(port).evaluate(then->state->state()), red);
    }

    void aWrongBaudRateIsExplained() {
        Workbench workbench;
        SerialPane pane(workbench);
        showOn(pane, workbench, "board-test");
        auto* rate = pane.findChild<QComboBox*>();
        QTRY_COMPARE(rate->currentText(), "Automatic: 9600 baud");
        workbench.act({Action::Kind::Uart, "hello"});
        QTRY_COMPARE(workbench.view()->board.uart.size(), 10U);
        QVERIFY(!pane.findChild<WarningBanner*>()->isVisible());

        QTest::keyClick(rate, Qt::Key_Down);
        QTRY_COMPARE(workbench.view()->board.baud, 300);
        QTRY_VERIFY(pane.findChild<WarningBanner*>()->accessibleDescription().contains("sends at 9600 baud"));
    }
};

QTEST_MAIN(BoardPanesTest)
#include "BoardPanesTest.moc"
