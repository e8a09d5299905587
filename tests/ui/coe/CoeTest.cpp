#include "core/files/Files.h"
#include "ui/dialogs/CoeDialog.h"
#include "ui/dialogs/PicturePreview.h"

#include <QTest>
#include <QtWidgets>

using namespace swordsim;

class CoeTest : public QObject {
    Q_OBJECT

    /// The exit status, then all that it printed.
    QString coe(const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(QCoreApplication::applicationDirPath() + "/swordsim", ("coe " + arguments).split(' '));
        process.waitForFinished();
        return QString::number(process.exitCode()) + " " + process.readAll().trimmed();
    }

    /// Without the first line, which is a comment.
    QString written(const QString& name) { return readText(folder_.filePath(name)).section('\n', 1).simplified(); }
    QImage picture(const QString& name) { return QImage(folder_.filePath(name)); }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QImage image(2, 2, QImage::Format_ARGB32);
        image.setPixel(0, 0, 0xFFFF8800);
        image.setPixel(1, 0, 0xFF1122EE);
        image.setPixel(0, 1, 0xFFFFFFFF);
        image.setPixel(1, 1, 0x0000FF00);
        QVERIFY(image.save(folder_.filePath("in.png")));
    }

    void writesEachFormat() {
        QCOMPARE(coe("in.png -o a.coe"), "0 a.coe: 2x2, rgb444: a memory of width 12 and depth 4");
        QCOMPARE(written("a.coe"), "memory_initialization_radix=16; memory_initialization_vector= f80, 12e, fff, 000;");
        for (const auto& [options, words] : {std::pair{"--format bgr444 --background #0000ff", "08f e21 fff f00"},
                                             {"--format argb1444", "1f80 112e 1fff 0000"},
                                             {"--format rgb565", "fc40 111d ffff 0000"},
                                             {"--format palette2", "2 1 3 0"},
                                             {"--palette white,black", "0 1 0 1"},
                                             {"--size 4x2 --sharp", "f80 f80 12e 12e fff fff 000 000"}}) {
            QVERIFY(coe(QString("in.png -o a.mem ") + options).startsWith("0 "));
            QCOMPARE(written("a.mem"), words);
        }
    }

    void turnsMemoriesBackIntoPictures() {
        coe("in.png -o b.coe --format palette2");
        QCOMPARE(coe("b.coe -o b.png"), "0 b.png: 2x2, palette2");
        QCOMPARE(picture("b.png").pixel(1, 0), 0xFF1122EE);

        writeFile(folder_.filePath("c.coe"),
                  "memory_initialization_radix=16;\nmemory_initialization_vector=00f 0f0 1,");
        QVERIFY(coe("c.coe -o c.png").startsWith("2 swordsim: c.coe: has 3 words; say the picture's size"));
        QCOMPARE(coe("c.coe -o c.png --size 2x2"), "0 c.png: 2x2, rgb444\nPixels without a value, shown in black: 1");
        QCOMPARE(picture("c.png").pixel(1, 0), 0xFF00FF00);
    }

    void marksAndCountsUnknownPixels() {
        writeFile(folder_.filePath("dump.txt"),
                  "  x   x xxx\r\n  0   0 f00\r\n\r\n  0   1 1x1\r\n  0   2 xxx\r\n  0 2 00f");
        QCOMPARE(coe("dump.txt -o d.png --json"),
                 R"(0 {"format":"rgb444","height":1,"missing":0,"surplus":1,"unknown":1,"width":3})");
        QCOMPARE(picture("d.png").pixel(1, 0), 0xFFFF00FF);
        QCOMPARE(picture("d.png").pixel(2, 0), 0xFF0000FF);
    }

    void badInputLeavesTheOutputAlone() {
        writeFile(folder_.filePath("kept.png"), "kept");
        writeFile(folder_.filePath("cut.txt"), "0 0 fff\n0 1");
        QVERIFY(coe("cut.txt -o kept.png").startsWith("2 swordsim: cut.txt:2: expected a row and a column"));
        QVERIFY(coe("in.png -o kept.png").startsWith("2 "));
        QVERIFY(coe("kept.png -o e.coe").startsWith("2 swordsim: kept.png: cannot be read as a picture"));
        QVERIFY(coe("in.png -o e.coe --size 99999x99999").contains("more than the limit"));
        QCOMPARE(readFile(folder_.filePath("kept.png")), "kept");
    }

    void dialogPreviewsWhatItSaves() {
        CoeDialog dialog(nullptr);
        dialog.show();
        dialog.load(folder_.filePath("in.png"));
        const auto* preview = static_cast<PicturePreview*>(dialog.findChild<QWidget*>("preview"));
        QTest::keyClick(dialog.findChild<QSpinBox*>("width"), Qt::Key_Up);
        QTRY_COMPARE(preview->image().size(), QSize(3, 3));
        const QImage shown = preview->image();
        dialog.save(folder_.filePath("f.coe"));
        dialog.load(folder_.filePath("f.coe"));
        QVERIFY(dialog.findChild<QLabel*>("summary")->text().startsWith("9 words"));
        dialog.save(folder_.filePath("f.png"));
        QCOMPARE(picture("f.png"), shown);
    }
};

QTEST_MAIN(CoeTest)
#include "CoeTest.moc"
