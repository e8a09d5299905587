#include "core/board/SparePins.h"
#include "core/files/BoardFile.h"
#include "core/project/BuiltIn.h"
#include "ui/panes/board/BoardPane.h"
#include "ui/panes/monitor/MonitorPane.h"
#include "ui/panes/serial/SerialPane.h"

#include <QApplication>
#include <QMenu>
#include <QSignalSpy>
#include <QSvgRenderer>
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

/// A design without roles that has a port on every pin of a board, and on some spare pins. It is only for drawing.
DesignPtr fillingBoard(const QString& id) {
    const DesignPtr donor = loadBuiltIn("logic-lab");
    BoardSpec board = loadBoard(id);
    std::map<std::string, std::string> ports{{"P1", "sensor"}, {"P2", "motor"}, {"P3", "tone"}};
    for (const PartSpec& part : board.parts)
        for (const auto& [role, bus] : part.buses)
            for (std::size_t index = 0; index < bus.size(); ++index) {
                const std::size_t bit = role == "lamps" ? bus.size() - 1 - index : index;
                ports[bus[index].name] = role.substr(0, 3) + (bus.size() > 1 ? "[" + std::to_string(bit) + "]" : "");
            }
    using enum SparePin::Use;
    connectPorts(board, ports, {{"P1", "Z1", Switch}, {"P2", "Z2", Lamp}, {"P3", "Z3", Speaker}});
    Manifest manifest;
    manifest.clock = donor->clock();
    const std::shared_ptr<const circuit::Circuit> circuit(donor, &donor->circuit());
    return std::make_shared<Design>(
        Design::Parts{"full", {}, manifest, board, donor->catalog(), circuit, donor->library()});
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

    // The first size is the board's pane in a lesson at 1366x768, and the second that of a pane beside the monitor.
    void aButtonThatIsHeldWhileTheCloseUpComesIsReleased() {
        Workbench workbench;
        BoardPane pane(workbench);
        showOn(pane, workbench, "gravity");
        workbench.send(command::Run{});
        QTest::mousePress(pane.childAt(pane.place("RSTN").center()), Qt::LeftButton);
        QTRY_VERIFY(workbench.view()->board.held.contains("RSTN"));
        pane.showCloseUp(true);
        QTRY_VERIFY(workbench.view()->board.held.empty());
        QTest::mouseRelease(&pane, Qt::LeftButton);
    }

    void theTextOfACloseUpHasFourteenPixels() {
        for (const char* name : {"logic-lab", "gravity", "dino", "snake-levels", "board-test"}) {
            Workbench workbench;
            BoardPane pane(workbench);
            pane.resize(960, 260);
            pane.show();
            workbench.open(loadBuiltIn(name));
            workbench.send(command::Pause{});
            pane.showCloseUp(true, {"SW0", "digits.sub"});
            QVERIFY2(pane.textHeight() >= 14, name);
            pane.resize(500, 340);
            QVERIFY2(pane.textHeight() >= 14, name);
            QVERIFY(pane.rect().contains(pane.place("SW0")) && pane.rect().contains(pane.place("digits.sub")));
        }
    }

    void theCloseUpOfEveryBoardHasAllItsControlsApart() {
        for (const QString& id : boardIds()) {
            Workbench workbench;
            BoardPane pane(workbench);
            pane.resize(960, 400);
            pane.show();
            workbench.open(fillingBoard(id));
            workbench.send(command::Pause{});
            pane.showCloseUp(true);
            QRegion taken;
            for (const PartSpec& part : workbench.design()->board().parts)
                for (const std::string& control : part.controls()) {
                    const QRect place = pane.place(control).adjusted(3, 3, -3, -3);
                    QVERIFY2(place.isValid() && pane.rect().contains(place) && !taken.intersects(place),
                             control.c_str());
                    taken += place;
                }
        }
    }

    void aSmallPaneShowsTheCloseUpUntilTheUserChooses() {
        Workbench workbench;
        BoardPane pane(workbench);
        showOn(pane, workbench, "gravity");
        QVERIFY(!pane.place("X0Y0").isEmpty());
        pane.resize(420, 240);
        QVERIFY(pane.place("X0Y0").isEmpty());
        QTest::mouseClick(pane.findChild<QToolButton*>(), Qt::LeftButton);
        pane.resize(430, 240);
        QVERIFY(!pane.place("X0Y0").isEmpty());
    }

    void aScannedDigitIsAskedAboutDuringItsTurn() {
        Workbench workbench;
        BoardPane pane(workbench);
        showOn(pane, workbench, "gravity");
        const Bus& anodes = workbench.design()->board().part(PartSpec::Kind::ScannedDigits)->bus("anodes");
        std::uint64_t selected = 0;
        connect(&workbench, &Workbench::whyAsked, [&] { selected = anodes.active(workbench.view()->board.outputs); });
        const QRect display = pane.place("digits.sub");
        for (int place = 0; place < 4; ++place) {
            chooseFirstEntry(pane, {display.left() + display.width() * (2 * place + 1) / 8, display.center().y()});
            QTRY_COMPARE(selected, 8U >> place);
        }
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

        saveDrawing(pane.drawing(), folder.filePath("board.svg"));
        QImage fromSvg(down.size(), down.format());
        fromSvg.fill(Qt::transparent);
        QPainter painter(&fromSvg);
        QSvgRenderer(folder.filePath("board.svg")).render(&painter);
        QCOMPARE(fromSvg.pixel(topOfSwitch), saved().pixel(topOfSwitch));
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
