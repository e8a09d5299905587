#include "core/files/Files.h"
#include "tests/support/Rig.h"
#include "tests/ui/Desk.h"
#include "ui/panes/analyzer/WavePlot.h"

#include <QtWidgets>

using namespace swordsim;

/// Test benches, marking and animated pictures in the real window.
class LabToolsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useScratchCache(); }

    void aBenchRunsAgainWhenItIsSaved() {
        Desk desk("logic-lab");
        const auto saveBench = [&](const QByteArray& delay) {
            writeFile(desk.file("lab/tb.v"), R"(module tb; reg a; wire y; inverter dut(a, y); integer f, i;
initial begin #)" + delay + R"( a = 0; #5 $display("y is %b", y); f = $fopen("frame.txt");
for (i = 0; i < 16; i = i + 1) $fdisplay(f, "%0d %0d f80", i / 4, i % 4); #5 $finish; end endmodule)");
        };
        QDir().mkpath(desk.file("lab"));
        writeFile(desk.file("lab/inverter.v"), "module inverter(input a, output y); assign y = !a; endmodule");
        saveBench("10");
        desk.window().project().open(desk.file("lab"));
        QTRY_VERIFY_WITH_TIMEOUT(desk.dock("bench").isVisible(), 60'000);
        const QLabel& state = desk.find<QLabel>("State of the run");
        desk.await([&] { return state.text() == "Finished at 20 ns."; });

        desk.await([&] { return !desk.view().running; });
        QVERIFY(!desk.find("Build").isVisible());

        // The picture that it wrote comes to the front.
        auto& tabs = desk.find<QTabBar>("Waveforms or files");
        desk.await([&] { return tabs.currentIndex() == 1; });
        tabs.setCurrentIndex(0);

        const WavePlot& plot = *desk.dock("bench").findChild<WavePlot*>();
        const auto reading = [&](const QString& label) {
            const auto lane = std::ranges::find(plot.scene().lanes, label, &Lane::label);
            return lane == plot.scene().lanes.end() ? QString() : lane->reading;
        };
        desk.await([&] { return reading("y") == "= X"; });
        auto& console = desk.find<QTableView>("Lines that the test bench printed");
        QCOMPARE(console.model()->index(0, 1).data(), "y is 1");
        desk.mouseOnRow(QTest::MouseClick, console, console.model()->index(0, 1));
        desk.await([&] { return plot.scene().marker == 15ns && reading("y") == "= 1"; });

        saveBench("30");
        desk.await([&] { return state.text() == "Finished at 40 ns." && reading("y") == "= X"; });
        saveBench("30 a = ;");
        desk.await([&] { return state.text().contains("The waveforms are those of the last run"); });
        QVERIFY(console.model()->index(0, 1).data().toString().startsWith("Error: tb.v:2: "));

        writeFile(desk.file("other.vcd"), "$var wire 4 ! bus $end $enddefinitions $end #0 b101 ! #7\n");
        desk.window().project().open(desk.file("other.vcd"));
        desk.await([&] { return reading("bus") == "= 5"; });
    }

    void aScriptIsRecordedAndAFailedClaimOpensTheHandIn() {
        Desk desk("logic-lab");
        const QDir answer(SWORDSIM_SOURCE "/tests/app/fixtures/adder");
        for (const QString name : {"class/right/", "class/wrong/"}) {
            QDir().mkpath(desk.file(name));
            for (const QString& file : answer.entryList(QDir::Files))
                writeFile(desk.file(name + file), readFile(answer.filePath(file)));
        }
        writeFile(desk.file("class/wrong/glyphs.mem"), "3F 6D 5B 4F 66 6D 7D 07");
        Project& project = desk.window().project();
        project.open(answer.path());
        QTRY_VERIFY_WITH_TIMEOUT(project.isRunning() && desk.workbench().view(), 300'000);

        desk.choose("Make a marking script…");
        desk.workbench().send(command::Play{{{1ms, {Action::Kind::Set, "SW0", 1}}}, 40ms});
        desk.workbench().send(command::Seek{40ms});
        desk.await([&] { return desk.view().now == 40ms && offers(desk, "+ digits.main ___1"); });
        desk.find<QPushButton>("Claim digits.main").click();
        desk.find<QPushButton>("Claim leds.main").click();
        desk.find<QPushButton>("Save as…").click();
        desk.pickFile(desk.file("lab.script"));
        QCOMPARE(readText(desk.file("lab.script")).simplified(),
                 "0.001s set SW0 1 0.04s expect digits.main ___1 0.04s expect leds.main 0000000000000001");

        desk.choose("Mark a class…");
        QCOMPARE(desk.find<QLineEdit>("Script").text(), desk.file("lab.script"));
        desk.find<QLineEdit>("Hand-ins").setText(desk.file("class"));
        desk.find<QPushButton>("Mark").click();
        QTRY_VERIFY_WITH_TIMEOUT(desk.find("Open the report").isEnabled(), 300'000);
        QVERIFY(readText(desk.file("class-marks/marks.csv")).contains("\r\nright,2,0,"));
        auto& marks = desk.find<QTreeWidget>("Marks");
        QCOMPARE(marks.topLevelItem(1)->text(1), "1 / 2");
        QTreeWidgetItem* failure = marks.topLevelItem(1)->child(0);
        QVERIFY(failure->text(0).endsWith("digits.main should be ___1, but is ___5"));

        marks.setCurrentItem(failure);
        QTest::keyClick(&marks, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(project.name() == "wrong" && project.isRunning() && desk.workbench().view(), 300'000);
        desk.await([&] { return !desk.view().running && desk.view().now == 40ms; });
        QCOMPARE(readDigits(desk.view().board.glow.at("digits.main")), "   5");

        // Without VGA, the analyzer has the ports, and counts from power-on.
        desk.dock("analyzer").show();
        desk.dock("analyzer").raise();
        const WavePlot& plot = *desk.dock("analyzer").findChild<WavePlot*>();
        desk.await([&] { return plot.scene().present == 40ms; });
        QStringList labels;
        for (const Lane& lane : plot.scene().lanes)
            labels << lane.label;
        QCOMPARE(labels.join(' '), "clk sw led seg an");
        QVERIFY(plot.scene().zero == 0s && plot.scene().window.from == 0s);
    }

    void aPaneIsRecordedAsAGif() {
        Desk desk("logic-lab");
        for (QMenu* menu : desk.window().findChildren<QMenu*>())
            if (menu->title() == "Record an animated GIF")
                emit menu->aboutToShow();
        desk.choose("Board…");
        desk.pickFile(desk.file("board.gif"));
        QTest::qWait(200);
        desk.workbench().act({Action::Kind::Set, "SW0", 1});
        desk.await([&] { return desk.view().board.raised.contains("SW0"); });
        QTest::qWait(500);
        desk.click("Stop recording the GIF");
        desk.await([&] { return QFile::exists(desk.file("board.gif")); });
        QImageReader gif(desk.file("board.gif"));
        QCOMPARE(gif.size(), desk.dock("board").widget()->size());
        QVERIFY(gif.imageCount() > 1);
    }

private:
    static bool offers(Desk& desk, const QString& text) {
        return std::ranges::count(desk.window().findChildren<QPushButton*>(), text, &QPushButton::text) == 1;
    }
};

QTEST_MAIN(LabToolsTest)
#include "LabToolsTest.moc"
