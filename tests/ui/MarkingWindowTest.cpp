#include "core/files/Files.h"
#include "tests/support/Rig.h"
#include "tests/ui/Desk.h"

#include <QtWidgets>

using namespace swordsim;

class MarkingWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useScratchCache(); }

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
        desk.workbench().act({Action::Kind::Set, "SW0", 1});
        desk.await([&] { return readDigits(desk.view().board.glow.at("digits.main")) == "   1"; });
        desk.workbench().send(command::Step{command::Step::Unit::Frame, 3});
        QTRY_VERIFY(!desk.view().running && offers(desk, "+ digits.main ___1"));
        desk.find<QPushButton>("Claim digits.main").click();
        desk.find<QPushButton>("Claim leds.main").click();
        desk.find<QPushButton>("Save as…").click();
        desk.pickFile(desk.file("lab.script"));
        const QRegularExpressionMatch script =
            QRegularExpression(R"(^\S+ +set SW0 1\n(\S+) +expect digits.main ___1\n\S+ +expect leds.main 0{15}1\n$)")
                .match(readText(desk.file("lab.script")));
        QVERIFY2(script.hasMatch(), readFile(desk.file("lab.script")));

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
        desk.await(
            [&] { return !desk.view().running && desk.view().now == parseTime(script.captured(1).toStdString()); });
        QCOMPARE(readDigits(desk.view().board.glow.at("digits.main")), "   5");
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

QTEST_MAIN(MarkingWindowTest)
#include "MarkingWindowTest.moc"
