#include "core/files/Files.h"
#include "core/files/Paths.h"
#include "core/project/DesignPath.h"
#include "core/project/Survey.h"
#include "tests/project/UsersFolder.h"
#include "tests/project/ZipWriter.h"
#include "tests/support/Rig.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <fstream>

using namespace swordsim;

namespace {

const QByteArray manifest = R"(format = 1
title = "Lamp"
board = "sword"
top = "lamp"
sources = ["lamp.sv"]
constraints = "lamp.xdc"
clock = { port = "clk", hz = 1000 }
value = [{ name = "lit", read = "lit_q" }]
control = [{ name = "SW0", role = "lamp" }]
rom = [{ picture = "dot.png", file = "dot.mem", format = "palette", palette = ["#000000", "#ff0000"] }]
)";

const QByteArray source = R"(module lamp (input logic clk, input logic sw, output logic led);
  logic lit_q = 1'b0;
  logic dots[2];
  initial $readmemh("dot.mem", dots);
  always_ff @(posedge clk) lit_q <= dots[sw];
  assign led = lit_q;
endmodule
)";

const QByteArray constraints = R"(set_property PACKAGE_PIN AA10 [get_ports sw]
set_property PACKAGE_PIN W23 [get_ports led]
)";

/// Builds the design above, with each file passed through `change`.
DesignPtr build(const std::function<QByteArray(QByteArray)>& change) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("design.toml"), change(manifest));
    writeFile(folder.filePath("lamp.sv"), change(source));
    writeFile(folder.filePath("lamp.xdc"), change(constraints));
    QImage dots(2, 1, QImage::Format_RGB32);
    dots.fill(Qt::black);
    dots.setPixel(1, 0, 0xFFFF0000);
    dots.save(folder.filePath("dot.png"));
    static int builds = 0;
    return buildForTest(folder.path(), "lamp " + QString::number(++builds));
}

/// 实验 and 数据 in GBK.
const QByteArray gbkLab = "\xCA\xB5\xD1\xE9";
const QByteArray gbkData = "\xCA\xFD\xBE\xDD";

/// The design above as a Chinese Windows has it, with GBK in its names and in its files.
std::vector<ZipEntry> chineseFiles() {
    return {{gbkLab + ".v", "// " + gbkLab + "\r\n" + QByteArray(source).replace("dot.", gbkData + '.')},
            {gbkData + ".MEM", "// " + gbkData + "\r\n0\r\n1"},
            {"lamp.xdc", constraints},
            {"Design.toml", "format = 1\r\ntitle = \"" + gbkLab + "\"\r\nclock = { port = \"clk\", hz = 1000 }"}};
}

/// The title, and the LEDs once the switch is on; or else why the design does not run.
QString titleAndLeds(const QString& path) {
    const Opened opened = openDesign({path});
    if (!opened.design)
        return errorsOf(opened);
    Rig rig(opened.design);
    rig.act("set SW0 1");
    rig.run(60ms);
    return QString::fromStdString(opened.design->manifest().title + ' ' + rig.leds("sub"));
}

} // namespace

class DesignFileTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useScratchCache(); }

    void namesAndTextsMayBeInGbk() {
        const UsersFolder home;
        const std::filesystem::path folder = nativePath(home.path()) / gbkLab.toStdString();
        create_directory(folder);
        for (const ZipEntry& file : chineseFiles())
            std::ofstream(folder / file.name.toStdString()) << file.contents.toStdString();
        const QString asFolder = titleAndLeds(decodePath(folder));
        writeFile(home.path("实验/数据.MEM"), "1 1");
        const QStringList names = namesIn(home.path("实验"));
        const QByteArray saved = readFile(home.path("实验/数据.MEM"));
        const QString asFile = titleAndLeds(home.path("实验/实验.v"));
        // Qt cannot remove such names.
        remove_all(folder);
        QCOMPARE(asFolder, "实验 10000000");
        QCOMPARE(asFile, "实验 10000000");
        QCOMPARE(names.size(), 4);
        QCOMPARE(saved, "1 1");
    }

    void aZipOpensAsItIs() {
        const UsersFolder home;
        home.write("hand-in.ZIP", zipOf({{"first/a.v", ""}, {"first/b.v", ""}}));
        QCOMPARE(namesIn(DesignPath(home.path("hand-in.ZIP")).folder), (QStringList{"a.v", "b.v"}));

        std::vector<ZipEntry> entries = chineseFiles();
        for (ZipEntry& entry : entries)
            entry.name = gbkLab + '\\' + entry.name;
        entries.push_back({"report.pdf", "%PDF"});
        entries.push_back({"__MACOSX/._lamp.v", "\x05\x16\x07"});
        home.write("hand-in.ZIP", zipOf(entries));
        QCOMPARE(titleAndLeds(home.path("hand-in.ZIP")), "实验 10000000");
    }

    void filesMayBeInUtf16() {
        for (const QStringConverter::Flag mark : {QStringConverter::Flag::WriteBom, QStringConverter::Flag::Default}) {
            const DesignPtr design = build([&](const QByteArray& text) -> QByteArray {
                return QStringEncoder(QStringEncoder::Utf16LE, mark)(QString(text).replace("Lamp", "灯"));
            });
            QCOMPARE(design->manifest().title, "灯");
        }
    }

    void aSingleFileGivesTheTopThatUsesIt() {
        const UsersFolder downloads;
        downloads.write("wide.v",
                        "module wide(input a); one x(a); two y(a); endmodule\n"
                        "module one(input a); wire w = a; endmodule module two(input a); wire w = a; endmodule");
        downloads.write("lamp.v", "module lamp(input a); part p(a); endmodule");
        downloads.write("part.v", "module part(input a); wire w = a; endmodule");
        downloads.write("other/far/below/lamp.v", "module stranger(input a); lamp l(a); endmodule");
        const auto topOf = [&](const QString& name) {
            Findings findings;
            const Survey survey(downloads.path(name), {}, findings);
            return findings.top;
        };
        QCOMPARE(topOf("lamp.v"), "lamp");
        QCOMPARE(topOf("part.v"), "lamp");
        QCOMPARE(topOf("wide.v"), "wide");
    }

    void filesSavedOnWindowsWorkToo() {
        Rig rig(build([](QByteArray text) { return "\xEF\xBB\xBF" + text.replace("\n", "\r\n\r\n"); }));
        rig.run(30ms);
        QCOMPARE(rig.leds("sub"), "00000000");
        rig.act("set SW0 1");
        rig.run(30ms);
        QCOMPARE(rig.leds("sub"), "10000000");
        QCOMPARE(rig.read("lit"), 1);
    }

    void namesFileAndLineOfAMistake_data() {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* right, const char* wrong, const char* message) {
            QTest::newRow(message) << QByteArray(right) << QByteArray(wrong) << message;
        };
        row("format = 1", "format = 2", "design.toml:1: this format needs a newer swordsim");
        row("\"Lamp\"", "Lamp", "design.toml:2: ");
        row("\"Lamp\"", "“Lamp”", "design.toml:2: this line has a full-width, typographic or invisible character");
        row("[\"lamp.sv\"]", R"(["src\top.sv"])", "design.toml:5: a backslash in this path");
        row("title", "titel", "design.toml:2: unknown key 'titel'");
        row("\"sword\"", "\"shield\"", "design.toml:3: there is no board 'shield'");
        row("[\"lamp.sv\"]", "[\"gone.sv\"]", "design.toml:5: there is no file 'gone.sv'");
        row("hz = 1000", "hz = 0", "design.toml:7: 'hz' must be a whole number");
        row("port = \"clk\"", "port = \"clock\"", "design.toml:7: the top has no one-bit input 'clock'");
        row("read = \"lit_q\"", "read = \"lit\"", "design.toml:8: the design has no signal 'lit'");
        row("\"SW0\"", "\"SW16\"", "design.toml:9: the SWORD board has no 'SW16'");
        row("#ff0000", "#00ff00", "design.toml:10: the pixel at (1, 0) is #ff0000");
        row("file = \"dot.mem\"", "file = \"../dot.mem\"", "design.toml:10: 'file' must be a bare name");
        row("[get_ports led]", "led", "lamp.xdc:2: cannot tell which port");
        row("assign led", "asign led", "lamp.sv:6:");
        row("(\"dot.mem\"", "(\"dots.mem\"", "lamp.sv:4: $readmem: there is no file 'dots.mem'");
    }

    void namesFileAndLineOfAMistake() {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, message);
        const QString error =
            errorOf([&] { const Rig rig(build([&](QByteArray text) { return text.replace(right, wrong); })); });
        QVERIFY2(error.contains(message), qPrintable(error));
    }
};

QTEST_GUILESS_MAIN(DesignFileTest)
#include "DesignFileTest.moc"
