#include "core/engine/Timeline.h"
#include "core/files/Files.h"
#include "core/files/Script.h"
#include "core/project/BuiltIn.h"
#include "tests/support/Rig.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace swordsim;
using namespace std::chrono_literals;

namespace {

struct Result {
    int status;
    QByteArray output;
    QString messages;

    QJsonDocument json() const { return QJsonDocument::fromJson(output); }
};

/// From the first to the last rising zero crossing in a stretch.
double pitchOf(const QByteArray& samples, double fromSeconds, double toSeconds) {
    const auto* wave = reinterpret_cast<const std::int16_t*>(samples.constData());
    std::vector<double> crossings;
    for (int i = qRound(fromSeconds * 48000); i < qRound(toSeconds * 48000); ++i)
        if (wave[i] < 0 && wave[i + 1] >= 0 && wave[i + 1] - wave[i] > 3000)
            crossings.push_back(i - static_cast<double>(wave[i]) / (wave[i + 1] - wave[i]));
    return crossings.size() < 2
               ? 0
               : 48000.0 * static_cast<double>(crossings.size() - 1) / (crossings.back() - crossings.front());
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useScratchCache(); }

    void listsDesignsAndBoards() {
        const QJsonDocument list = swordsim("list --json").json();
        QCOMPARE(list["designs"][0]["name"], "gravity");
        QCOMPARE(list["designs"].toArray().size(),
                 QDir(SWORDSIM_SOURCE "/rtl/games").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size());
        QVERIFY(list["boards"].toArray().contains(
            QJsonObject{{"id", "sword"}, {"title", "SWORD"}, {"fpga", "XC7K160T-FFG676"}}));
    }

    void reportsARun() {
        write("play", "0ms set SW1 1\n1s expect player_y 420\n1s expect mode PLAY\n5s expect hearts 99\n");
        const Result result =
            swordsim("run gravity --time 1.2s --script play --png out.png --probe timing.y_q --probe y --json");
        QCOMPARE(result.messages, "");
        QCOMPARE(result.status, 0);
        const QJsonDocument report = result.json();
        QCOMPARE(report["time_s"], 1.2);
        QCOMPARE(report["vga"],
                 (QJsonObject{{"width", 640}, {"height", 480}, {"hs_hz", 31250}, {"vs_hz", 59.52}, {"frames", 70}}));
        QCOMPARE(report["digits"], (QJsonObject{{"main", "        "}, {"sub", "0000"}}));
        QCOMPARE(report["leds"]["sub"], "00000000");
        QVERIFY(report["buzzer_hz"].isNull());
        QCOMPARE(report["values"]["mode"], "PLAY");
        QCOMPARE(report["values"]["timing.y_q"], 30'000'000 / 800 % 525);
        QCOMPARE(report["values"]["y"], report["values"]["timing.y_q"]);
        QCOMPARE(report["tables"]["obstacles"].toArray().size(), 10);
        QCOMPARE(report["tables"]["trail"][40]["slot"], 40);

        const QImage picture(scratch_.filePath("out.png"));
        QCOMPARE(picture.size(), QSize(640, 480));
        QCOMPARE(picture.pixel(320, 5), 0xFF000000);
        const QRgb sky = picture.pixel(320, 240);
        QVERIFY(sky != 0xFF000000 && qRed(sky) % 17 == 0 && qGreen(sky) % 17 == 0 && qBlue(sky) % 17 == 0);
    }

    void theWavHasTheWrittenPitches() {
        write("flips", "0ms set SW1 1\n100ms set SW0 1\n300ms set SW0 0\n");
        QCOMPARE(swordsim("run gravity --time 500ms --script flips --wav out.wav").status, 0);
        const QByteArray format = run("soxi", {"out.wav"}).output.simplified();
        QVERIFY2(format.contains("Channels : 1 Sample Rate : 48000 Precision : 16-bit") &&
                     format.contains("24000 samples"),
                 format);
        const QByteArray samples = run("sox", {"out.wav", "-t", "s16", "-"}).output;
        const std::vector<std::pair<double, std::vector<double>>> flips{{0.1, {523, 659, 784, 1047}},
                                                                        {0.3, {392, 330, 262, 220}}};
        for (auto [start, notes] : flips)
            for (const double hz : notes) {
                const double measured = pitchOf(samples, start + 0.002, start + 0.024);
                QVERIFY2(std::abs(measured / hz - 1) < 0.003,
                         qPrintable(QString("%1 Hz for %2").arg(measured).arg(hz)));
                start += 0.025;
            }
        QCOMPARE(pitchOf(samples, 0.21, 0.29), 0.0);
    }

    void aFailedExpectationGivesStatusOne() {
        write("wish", "\n1ms expect hearts 4\n");
        const Result result = swordsim("run gravity --time 2ms --script wish --json");
        QCOMPARE(result.status, 1);
        QCOMPARE(result.messages, "swordsim: wish:2: expected hearts to be 4 at 0.001s, but it is 5\n");
        QVERIFY(result.json()["vga"].isNull());
    }

    void scriptsMayBeSavedInManyWays() {
        const QString text = "1ms set SW1 1 # 开始\n2ms edit hearts 2\n";
        const std::vector<QByteArray> files{
            "\xEF\xBB\xBF" + QString(text).replace("\n", "\r\n\r\n").toUtf8(),
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text),
            "1ms set SW1 1 # \xBF\xAA\xCA\xBC\n2ms edit hearts 2", "2MS\tEDIT Hearts 2\r  .001s Set sw1 1\r"};
        for (const QByteArray& file : files) {
            write("saved", file);
            const QJsonValue values = swordsim("run gravity --time 3ms --script saved --json").json()["values"];
            QCOMPARE(values["mode"], "PLAY");
            QCOMPARE(values["hearts"], 2);
        }
    }

    void aRecordingReplaysToTheSamePins() {
        const DesignPtr design = loadBuiltIn("board-test");
        Timeline live(design);
        for (const char* action : {"set SW3 1", "press X2Y2", "keydown Up", "uart 00 23 FF", "edit presses 12",
                                   "force PS2_DATA 0", "force PS2_DATA free"}) {
            live.runUntil(live.now() + 12'345'678ns);
            live.act(parseAction(action, *design));
        }
        live.runUntil(120ms);
        writeRecording(scratch_.filePath("take"), *design, live.history().events(), live.now());
        QVERIFY(readScript(scratch_.filePath("take"), *design).events == live.history().events());

        const QJsonDocument report = swordsim("run board-test --script take --png take.png --json").json();
        QCOMPARE(report["time_s"], 0.12);
        QCOMPARE(report["digits"]["main"], readDigits(live.simulation().boardView().glow.at("digits.main")).c_str());
        QCOMPARE(QImage(scratch_.filePath("take.png")), asImage(*live.simulation().monitor().frame()));
    }

    void badInputGetsOneMessageAndStatusTwo_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("script");
        const auto command = [](const char* arguments, const char* message) {
            QTest::newRow(message) << arguments << QByteArray();
        };
        command("run pong --time 1s", "there is no design 'pong'");
        command("bench gravity pang", "there is no design 'pang'");
        command("check no/such/folder", "no/such/folder: there is no such file or folder");
        command("run gravity --time 1s --board basys3", "gravity is not made for the board 'basys3'");
        command("ping", "there is no design 'ping'");
        command("--frob", "no command or option '--frob'");
        command("run gravity --time 1s --frob", "Unknown option 'frob'");
        command("run gravity", "say how long to run");
        command("run gravity --time 1", "'1' is not a time");
        command("run gravity --time 99999999999s", "longer than the limit");
        command("run gravity --time 1s --board nexys9", "there is no board 'nexys9'");
        command("run gravity --time 1s --probe nothing", "no signal 'nothing'");
        command("run gravity --time 1s --script missing", "missing: cannot be read");
        command("run gravity --time 1000s --png no/such/folder.png", "no/such/folder.png: cannot be written");
        command("run gravity --time 1s --script s --vcd s", "s: is named by two options");
        const auto script = [](const char* text, const char* message) {
            QTest::newRow(message) << "run gravity --time 1s --script s --json" << QByteArray(text);
        };
        script("# a comment\n1s set SW16 1", "s:2: the SWORD board has no switch 'SW16'; it has SW0 to SW15");
        script("1s set SW1 2", "s:1: the level must be 0 or 1");
        script("1s press SW1", "s:1: the SWORD board has no button 'SW1'");
        script("1s jump", "s:1: there is no action 'jump'");
        script("set SW1 1", "s:1: 'set' is not a time");
        script("1s set SW1", "s:1: write it like this: set SW1 1");
        script("1s keydown Hyper", "s:1: there is no key 'Hyper'");
        script("1s uart 100", "s:1: '100' is not a byte");
        script("1s expect mode WON", "s:1: 'WON' is not a number or one of TITLE");
        script("1s edit hearts 100", "s:1: 100 does not fit");
        script("recording 1 dino\n1s end", "s:1: this is a recording of 'dino'");
        script("recording 2 gravity\n1s end", "s:1: this recording's format needs a newer");
        script("recording 1 gravity\n1s set SW1 1\n", "s: the recording is cut short");
    }

    void badInputGetsOneMessageAndStatusTwo() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, script);
        write("s", script);
        const Result result = swordsim(arguments);
        QVERIFY2(result.messages.contains(QTest::currentDataTag()) && result.messages.count('\n') == 1,
                 qPrintable(result.messages));
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, "");
    }

    void checksAndRunsAFolder() {
        const QString folder = SWORDSIM_SOURCE "/rtl/templates/gates";
        const Result checked = run(program(), {"check", folder, "--json"});
        QCOMPARE(checked.status, 0);
        QCOMPARE(checked.json()["top"], "gates");
        QCOMPARE(checked.json()["pins"]["a"], "SW1");
        write("both", "0s set SW0 1\n0s set SW1 1\n1ms expect led[0] 1\n");
        QCOMPARE(run(program(), {"run", folder, "--time", "1ms", "--script", "both"}).status, 0);

        write("broken.v", "module broken(input a, output b);\nassign b = ;\nendmodule\n");
        const Result broken = swordsim("check . --json");
        QCOMPARE(broken.status, 1);
        QCOMPARE(broken.json()["problems"][0]["line"], 2);
        QCOMPARE(swordsim("run . --time 1ms").status, 1);
    }

    void aRunWithoutAPictureKeepsTheOldFile() {
        write("kept.png", "old");
        QCOMPARE(swordsim("run gravity --time 1ms --png kept.png").status, 1);
        QCOMPARE(readFile(scratch_.filePath("kept.png")), "old");
    }

private:
    static QString program() { return QCoreApplication::applicationDirPath() + "/swordsim"; }

    void write(const QString& name, const QByteArray& contents) const { writeFile(scratch_.filePath(name), contents); }

    Result run(const QString& program, const QStringList& arguments) const {
        QProcess process;
        QProcessEnvironment withoutDisplay = QProcessEnvironment::systemEnvironment();
        withoutDisplay.remove("DISPLAY");
        process.setProcessEnvironment(withoutDisplay);
        process.setWorkingDirectory(scratch_.path());
        process.start(program, arguments);
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    Result swordsim(const QString& arguments) const { return run(program(), arguments.split(' ')); }

    QTemporaryDir scratch_;
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
