#include "core/files/Files.h"
#include "core/files/Script.h"
#include "tests/ui/analyzer/LiveAnalyzer.h"
#include "ui/panes/analyzer/Export.h"
#include "ui/panes/analyzer/WavePainting.h"
#include "ui/state/Workbench.h"

#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace swordsim;
using namespace std::chrono_literals;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 20'000)

class AnalyzerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LiveAnalyzer> it_;

    void act(const QString& action) { it_->engine.send(command::Act{parseAction(action, *it_->design)}); }
    QString message() const { return it_->control<QLabel>("Analyzer message")->text(); }
    bool shows(const QString& label, const std::string& text) const {
        return std::ranges::any_of(it_->lane(label).annotations,
                                   [&](const Annotation& each) { return each.texts.front() == text; });
    }
    /// Pauses at `end`, with a byte sent at 1 ms.
    void playTo(SimTime end) {
        it_->engine.send(command::Play{{{1ms, parseAction("uart 48", *it_->design)}}, end});
        it_->engine.send(command::Seek{end});
        EVENTUALLY(it_->scene().present == end && it_->view->now == end);
    }

private slots:
    void init() {
        it_ = std::make_unique<LiveAnalyzer>("board-test");
        QVERIFY(QTest::qWaitForWindowExposed(&it_->pane));
        EVENTUALLY(it_->labels() == "HS VS beep");
    }
    void cleanup() { it_.reset(); }

    void presetsMeasureTheLiveSignals() {
        it_->engine.send(command::Run{});
        act("press X1Y1");
        EVENTUALLY(it_->lane("VS").reading == "59.52 Hz  99.6%");
        QCOMPARE(it_->lane("HS").reading, "31.25 kHz  88.0%");
        it_->click("Show a tone");
        EVENTUALLY(it_->scene().window.span() == 10ms && it_->lane("beep").reading.startsWith("A4  440."));
        it_->click("Show a line");
        EVENTUALLY(it_->scene().window.span() < 50us && it_->scene().status == "triggered");
        const auto edges = [&] {
            QList<int> xs;
            for (const Run& run : it_->lane("HS").runs)
                xs << it_->plot.places().x(run.when.from);
            return xs;
        };
        const QList<int> first = edges();
        const SimTime from = it_->scene().window.from;
        EVENTUALLY(it_->scene().window.from > from + 50ms);
        QCOMPARE(edges(), first);
        QCOMPARE(first.size(), 5);

        const QPoint pulse = it_->at(it_->lane("HS").runs[1].when.from, 0);
        QCOMPARE(it_->plot.grab().toImage().pixelColor(pulse * it_->plot.devicePixelRatio()),
                 colourOf(it_->lane("HS")));
    }

    void wheelZoomsDragPansAndCursorsSnap() {
        playTo(40ms);
        it_->click("Show a line");
        EVENTUALLY(it_->lane("HS").runs.size() == 5);
        const std::vector<Run> runs = it_->lane("HS").runs;
        it_->click("Cursors");
        EVENTUALLY(it_->scene().cursors);
        const auto cursors = [&] { return it_->scene().cursors.value_or(std::array<SimTime, 2>{}); };
        it_->drag(it_->at(cursors()[0], 0), it_->at(runs[1].when.from, 0) + QPoint(7, 0));
        QTest::mouseClick(&it_->plot, Qt::LeftButton, {}, it_->at(runs[3].when.from, 0) - QPoint(7, 0));
        EVENTUALLY(cursorText(cursors()) == "Δ 32 µs   31.25 kHz");
        it_->drag(it_->at(cursors()[1], 0), it_->at(runs[2].when.from, 0));
        EVENTUALLY(it_->lane("HS").reading == "A: 0   B: 1");

        QVERIFY(it_->scene().zero > 0s);
        it_->choose("Trigger", "Show absolute time");
        EVENTUALLY(it_->scene().zero == 0s);
        it_->click("Cursors");
        EVENTUALLY(!it_->scene().cursors);
        const double tick = it_->plot.xAxis2->tickVector().at(4);
        QCOMPARE(it_->plot.xAxis2->tickVectorLabels().at(4), QString::number(tick / 1e9, 'g', 12) + " ms");

        const TimeWindow before = it_->scene().window;
        const QPoint grip = it_->plot.places().waves.center();
        it_->drag(grip, grip + QPoint(100, 0));
        EVENTUALLY(it_->scene().window != before);
        QVERIFY(std::chrono::abs(before.from - it_->scene().window.from -
                                 before.span() * 100 / it_->plot.places().waves.width()) < 1ns);

        const SimTime pointed = it_->plot.places().timeAt(grip.x());
        it_->wheel(grip, 30);
        EVENTUALLY(it_->scene().window.span() == 40ns);
        QVERIFY(it_->scene().window.contains(pointed));
        it_->wheel(grip, -45);
        EVENTUALLY(it_->scene().window.span() > 2s);
    }

    void aDroppedSignalShowsItsPastAndFollowsTime() {
        playTo(8ms);
        QMimeData data;
        data.setData("application/x-swordsim-signal", "uart_byte\n<b>nothing</b>\nclk_i\n");
        QDragEnterEvent enter({300, 100}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&it_->pane, &enter);
        QDropEvent drop({300, 100}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&it_->pane, &drop);
        QVERIFY(!message().isEmpty());
        EVENTUALLY(it_->lane("uart_byte").reading == "= 0x48");
        QCOMPARE(it_->labels(), "HS VS beep uart_byte clk_i");
        QCOMPARE(it_->lane("clk_i").reading, "25.00 MHz  50.0%");

        // The same change, caught live by "pause when", is on the same clock.
        const SimTime change = it_->lane("uart_byte").runs.back().when.from;
        it_->chooseAt(it_->at(500us, 3), "Go to this moment");
        EVENTUALLY(it_->lane("uart_byte").reading == "= 0x00");
        auto* condition = it_->control<QLineEdit>("Pause when");
        QTest::keyClicks(condition, "uart_byte == 0x48\r");
        it_->engine.send(command::Run{});
        EVENTUALLY(!it_->view->notice.empty() && it_->scene().present == it_->view->now);
        QCOMPARE(it_->view->now, change + 40ns);

        it_->wheel(it_->at(change, 0), 20);
        it_->engine.send(command::Seek{7ms});
        EVENTUALLY(it_->scene().present == 7ms);
        QVERIFY(it_->scene().window.contains(7ms) && it_->scene().window.span() < 10us);
    }

    void sharesTheSelectionAndTheActionsOfASignal() {
        Workbench workbench;
        AnalyzerPane pane;
        pane.connectTo(workbench);
        pane.resize(1000, 400);
        pane.show();
        workbench.open(it_->design);
        WavePlot& plot = *pane.findChild<WavePlot*>();
        EVENTUALLY(plot.scene().lanes.size() == 3);

        const QPoint name(10, plot.places().rows.at(1).center().y());
        QTest::mouseClick(&plot, Qt::LeftButton, {}, name);
        QCOMPARE(workbench.selection(), "@VS");
        workbench.select("@HS");
        EVENTUALLY(plot.scene().selection == "@HS");

        QSignalSpy sought(&workbench, &Workbench::changeSought);
        QContextMenuEvent event(QContextMenuEvent::Mouse, name, plot.mapToGlobal(name));
        QApplication::sendEvent(&plot, &event);
        LiveAnalyzer::choose(qobject_cast<QMenu*>(QApplication::activePopupWidget()), "Go to the next change");
        QTest::keyClick(&plot, Qt::Key_PageUp);
        QCOMPARE(sought, (QList<QVariantList>{{"@VS", 1}, {"@HS", -1}}));
    }

    void channelsAreRestyledMovedRemovedAndScrolled() {
        playTo(8ms);
        it_->pane.addChannel("uart_byte");
        EVENTUALLY(it_->lane("uart_byte").reading == "= 0x48");
        const auto name = [&](int row) { return QPoint(10, it_->at(0s, row).y()); };
        it_->chooseAt(name(3), "Binary");
        EVENTUALLY(it_->lane("uart_byte").reading == "= 0b01001000");
        it_->drag(name(3), name(0));
        EVENTUALLY(it_->labels() == "uart_byte HS VS beep");
        it_->chooseAt(name(0), "Analog");
        EVENTUALLY(it_->lane("uart_byte").high >= 0x48);
        QTest::mouseClick(&it_->plot, Qt::LeftButton, {},
                          it_->plot.places().removeButton(it_->plot.places().rows[2]).center());
        EVENTUALLY(it_->labels() == "uart_byte HS beep" && !it_->view->channels.contains("@VS"));

        for (int bit = 0; bit < 16; ++bit)
            it_->pane.addChannel(QString("@SW%1").arg(bit));
        EVENTUALLY(it_->plot.places().firstLane + std::ssize(it_->plot.places().rows) == 19);
        QVERIFY(it_->control<QScrollBar>("Scroll the channels")->isVisible());
        it_->wheel(name(0), 20);
        EVENTUALLY(it_->plot.places().firstLane == 0);
    }

    void decodersCatchWhatHappensNext() {
        it_->engine.send(command::Run{});
        it_->choose("Add a channel", "Decoder: PS/2");
        EVENTUALLY(it_->view->channels.contains("@PS2_DATA") && it_->view->now > 5ms);
        it_->choose("Trigger", "Single: hold the next sweep");
        QTest::qWait(100);
        act("keydown Up");
        EVENTUALLY(shows("PS/2 keys", "75: Up pressed") && it_->scene().present);

        it_->choose("Add a channel", "Decoder: Serial digits");
        EVENTUALLY(it_->view->channels.contains("@SEGLED_DO"));
        act("set SW2 1");
        QTRY_COMPARE(it_->lane("Digits").reading, "\"0004.75.00\"");
        EVENTUALLY(shows("Digits", "19 → 4."));
    }

    void exportsTheVisibleRange() {
        playTo(40ms);
        it_->pane.addChannel("@HS<1&&uart_byte");
        it_->click("Show a line");
        EVENTUALLY(it_->lane("HS").runs.size() == 5);
        const QTemporaryDir folder;
        const QString path = folder.filePath("out");
        it_->pane.exportTo(path, WaveFormat::Csv);
        const QStringList rows = QString(readFile(path)).trimmed().split('\n');
        QCOMPARE(rows.size(), 6);
        for (int row = 1; const Run& run : it_->lane("HS").runs)
            QCOMPARE(rows[row++], QString("%1,%2,1,0,%3").arg(run.when.from.count()).arg(run.low).arg(1 - run.low));

        // Lanes that are scrolled away and names that are cut on the screen are whole in a picture.
        const QString longName = "uart_byte + uart_byte + uart_byte + uart_byte + uart_byte + uart_byte";
        it_->pane.addChannel(longName);
        for (int bit = 0; bit < 12; ++bit)
            it_->pane.addChannel(QString("@SW%1").arg(bit));
        it_->pane.exportTo(path + ".png", WaveFormat::Png);
        QVERIFY(QImage(path + ".png").height() > 2 * it_->plot.height());
        it_->pane.exportTo(path + ".svg", WaveFormat::Svg);
        const QByteArray svg = readFile(path + ".svg");
        QXmlStreamReader xml(svg);
        QStringList texts;
        while (!xml.atEnd())
            texts << (xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() : "");
        QVERIFY(!xml.hasError() && texts.contains("HS<1&&uart_byte"));
        QVERIFY(texts.contains(longName) && texts.contains("HS") && texts.contains("SW11"));
        QVERIFY(it_->scene().present && it_->scene().trigger);
        QVERIFY(texts.filter("now").isEmpty() && !texts.contains("T"));

        const WaveExport cancelled{it_->view, {Channel::of(*it_->design, "@HS")}, {0ms, 40ms}, WaveFormat::Vcd, path};
        const QByteArray before = readFile(path);
        cancelled.write([](double) { return false; });
        QCOMPARE(readFile(path), before);
        it_->pane.exportTo(folder.filePath("missing/out.vcd"), WaveFormat::Vcd);
        QVERIFY(message().contains("missing/out.vcd"));
    }
};

QTEST_MAIN(AnalyzerTest)
#include "AnalyzerTest.moc"
