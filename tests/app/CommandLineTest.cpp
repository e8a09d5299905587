#include "core/engine/Timeline.h"
#include "core/files/Files.h"
#include "core/files/GifFile.h"
#include "core/files/Script.h"
#include "core/project/BuiltIn.h"
#include "core/teaching/Claims.h"
#include "tests/app/Terminal.h"
#include "tests/support/Rig.h"

#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTest>

using namespace swordsim;
using namespace std::chrono_literals;

namespace {

const QString probesFixture = SWORDSIM_SOURCE "/tests/app/fixtures/probes";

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

class CommandLineTest : public QObject, Terminal {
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
        write("play", "0ms set SW1 1\n1s expect player_y 420\n1s expect mode PLAY\n5s set SW1 0\n");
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
        QCOMPARE(report["warnings"], QJsonArray());
        QCOMPARE(report["values"]["mode"], "PLAY");
        QCOMPARE(report["values"]["timing.y_q"], 30'000'000 / 800 % 525);
        QCOMPARE(report["values"]["y"], report["values"]["timing.y_q"]);
        QCOMPARE(report["tables"]["obstacles"].toArray().size(), 10);
        QCOMPARE(report["tables"]["trail"][40]["slot"], 40);

        const QImage picture(file("out.png"));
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

    void aFailedClaimGivesStatusOne() {
        write("wish", "\n1ms expect hearts 4\n");
        const Result result = swordsim("run gravity --time 2ms --script wish --json");
        QCOMPARE(result.status, 1);
        QCOMPARE(result.messages, "swordsim: wish:2: expected hearts to be 4 at 0.001s, but it is 5\n");
        QVERIFY(result.json()["vga"].isNull());
    }

    void probesReadRangesMemoriesAndSigns() {
        QJsonArray squares;
        for (int index = 1; index <= 31; ++index)
            squares.append(index * index);
        const QJsonObject expected{{"minus_two[6:0]", 126},
                                   {"minus_two[0 +: 3]", 6},
                                   {"minus_two[3 -: 4]", 14},
                                   {"$signed(minus_two)", -2},
                                   {"minus_two == -2", 1},
                                   {"minus_two == -3", 0},
                                   {"minus_three", -3},
                                   {"minus_three[7:4]", 15},
                                   {"$unsigned(minus_three)", 253},
                                   {"ascending[0:3]", 0b1100},
                                   {"ascending[4 +: 4]", 0b0101},
                                   {"ascending[2 -: 2]", 0b10},
                                   {"wide", "0xA100000000000000F2"},
                                   {"wide[71:60]", 0xA10},
                                   {"grid", QJsonArray{1, 2, 3, 4}},
                                   {"grid[1]", QJsonArray{3, 4}},
                                   {"registers.x", squares},
                                   {"registers.x[3:5]", QJsonArray{9, 16, 25}},
                                   {"registers.x[5][4:3]", 3},
                                   {"ticks", 100}};
        QStringList options{"--time", "1ms"};
        for (const QString& probe : expected.keys())
            options << "--probe" << probe;
        QCOMPARE(runProbes(options).json()["values"].toObject(), expected);

        QCOMPARE(runProbes({"--time", "1us", "--probe", "grid[1]", "--vcd", "grid.vcd"}).status, 0);
        QVERIFY(readText(file("grid.vcd")).contains(QRegularExpression(R"(wire 8 \S+ grid_1_+3 )")));
        for (const auto& [probe, message] : {std::pair{"minus_two[0:6]", "write [6:0]"},
                                             {"minus_two[30 +: 3]", "index 32 is outside [31:0]"},
                                             {"minus_two[3 +: 0]", "cannot be 0 wide"},
                                             {"nothing[3:0]", "no signal 'nothing'"},
                                             {"grid + 1", "is a memory"}}) {
            const Result result = runProbes({"--time", "1us", "--probe", probe});
            QVERIFY2(result.status == 2 && result.messages.contains(message), qPrintable(result.messages));
        }
    }

    void claimsTakeRangesMemoriesAndSigns() {
        const auto claim = [this](const QByteArray& words) {
            write("claim", "1ms expect " + words);
            return runProbes({"--script", "claim"});
        };
        for (const char* words : {"minus_two -2", "minus_two 4294967294", "minus_three 0xFD", "minus_two[2:0] 0b110",
                                  "grid 1 2 3 4", "registers.x[2:3] 4 9", "wide 0x0a100000000000000f2"})
            QVERIFY2(claim(words).status == 0, words);
        for (const auto& [words, message] : {std::pair{"minus_two -3", "to be -3 at 0.001s, but it is -2"},
                                             {"minus_two[2:0] 14", "but it is 6"},
                                             {"grid 1 2 4 4", "but it is 1 2 3 4"},
                                             {"wide 0xF2", "but it is 0xA100000000000000F2"}}) {
            const Result result = claim(words);
            QVERIFY2(result.status == 1 && result.messages.contains(message), qPrintable(result.messages));
        }
        QVERIFY(claim("grid 1 2 3").messages.contains("claim:1: give a value for each word"));
    }

    void aClaimAfterTheEndDoesNotPass() {
        write("late", "1ms expect hearts 5\n5ms expect hearts 5\n");
        const Result result = swordsim("run gravity --time 2ms --script late");
        QCOMPARE(result.status, 1);
        QCOMPARE(result.messages,
                 "swordsim: late:2: the claim at 0.005s was never checked, because the run ends at 0.002s\n");
    }

    void claimsReadWhatTheBoardShows() {
        const DesignPtr design = loadBuiltIn("gravity");
        Observation seen = observe(Simulation(design));
        const auto show = [&](const char* part, std::initializer_list<unsigned> patterns, int lampsEach) {
            seen.board.glow[part].clear();
            for (const unsigned pattern : patterns)
                for (int lamp = 0; lamp < lampsEach; ++lamp)
                    seen.board.glow[part].push_back(static_cast<float>(pattern >> lamp & 1));
        };
        // A dark digit, a 1 with its point, an A, and a pattern that is no digit.
        show("digits.sub", {0x00, 0x86, 0x77, 0x40}, 8);
        show("leds.sub", {0, 0, 0, 0, 0, 1, 0, 1}, 1);
        seen.board.buzzerHz = 440;
        seen.board.uart = {{1ms, 0x41, false}, {2ms, 0x48, false}, {3ms, 0x55, true}, {4ms, 0x69, false}};
        seen.monitor = {.state = MonitorStatus::State::Locked, .mode = &nearestMode(31'469)};
        seen.frame = std::make_shared<Frame>(Frame{2, 1, {0xFF000000, 0xFFFF8800}});
        const auto holds = [&](const QString& words) {
            const Script script = parseScript("1s expect " + words, {"s", 1}, *design);
            return script.claims.at(0).check(seen, StateView({}, {})).holds;
        };
        for (const char* words :
             {"digits.sub _1.A?", "DIGITS.SUB 1.a?", "digits.sub xxAx", "leds.sub 0000_0101", "leds.sub 1x1",
              "buzzer.hz 445", "uart.bytes 48 69", "monitor.mode 640x480", "monitor.pixel 1 0 f80"})
            QVERIFY2(holds(words), words);
        for (const char* words :
             {"digits.sub 01.A?", "digits.sub 1A?", "digits.sub A?", "leds.sub 01", "leds.sub 10100000",
              "buzzer.hz 466", "buzzer.hz silent", "uart.bytes 48", "uart.bytes 00 41 48 69", "monitor.mode none",
              "monitor.pixel 0 0 F80", "monitor.pixel 2 0 000"})
            QVERIFY2(!holds(words), words);
        const QStringList offered = claimsThatHold(design->board(), seen);
        QVERIFY(offered.contains("digits.sub _1.A?") && std::ranges::all_of(offered, holds));
    }

    void theGifShowsTheMonitor() {
        write("start", "0ms set SW1 1\n");
        QCOMPARE(swordsim("run gravity --time 500ms --script start --gif out.gif --gif-from 300ms").status, 0);
        const DesignPtr design = loadBuiltIn("gravity");
        Simulation simulation(design, readScript(file("start"), *design).events);
        QImageReader gif(file("out.gif"));
        for (SimTime time = 300ms; time <= 500ms; time += 50ms) {
            simulation.runUntil(time);
            QCOMPARE(gif.read().convertToFormat(QImage::Format_RGB32), asImage(*simulation.monitor().frame()));
            QCOMPARE(gif.nextImageDelay(), 50);
        }
        QVERIFY(!gif.canRead());
        QCOMPARE(gif.loopCount(), -1);
        QCOMPARE(swordsim("run gravity --time 1ms --gif none.gif").status, 1);
        QVERIFY(!QFile::exists(file("none.gif")));
    }

    void aGifKeepsTimesAndComesCloseToManyColours() {
        QImage many(64, 64, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 64 * 64; ++pixel)
            many.setPixel(pixel % 64, pixel / 64, qRgb(pixel % 64 * 4, pixel / 64 * 4, 99));
        GifFile written(file("many.gif"));
        written.add({}, 0ms);
        written.add(many, 100ms);
        written.add(many, 200ms);
        written.add({}, 400ms);
        written.finish(1s);

        QImageReader gif(file("many.gif"));
        QCOMPARE(gif.imageCount(), 2);
        const QImage first = gif.read();
        QCOMPARE(gif.nextImageDelay(), 300);
        // 255 colours spread evenly over this square would be 16 apart.
        for (int pixel = 0; pixel < 64 * 64; ++pixel) {
            const QRgb found = first.pixel(pixel % 64, pixel / 64);
            QVERIFY(std::hypot(qRed(found) - pixel % 64 * 4, qGreen(found) - pixel / 64 * 4, qBlue(found) - 99) <= 16);
        }
        QCOMPARE(gif.read().pixel(40, 40), qRgb(0, 0, 0));
        QCOMPARE(gif.nextImageDelay(), 600);
    }

    void scriptsMayBeSavedInManyWays() {
        const QString text = "1ms set SW1 1 # 开始\n2ms edit hearts 2\n";
        const std::vector<QByteArray> files{
            "\xEF\xBB\xBF" + QString(text).replace("\n", "\r\n\r\n").toUtf8(),
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text),
            "1ms set SW1 1 # \xBF\xAA\xCA\xBC\n2ms edit hearts 2", "2MS\tEDIT Hearts 2\r  .001s Set sw1 1\r"};
        for (const QByteArray& saved : files) {
            write("saved", saved);
            const QJsonValue values = swordsim("run gravity --time 3ms --script saved --json").json()["values"];
            QCOMPARE(values["mode"], "PLAY");
            QCOMPARE(values["hearts"], 2);
        }
    }

    void aRecordingReplaysToTheSamePins() {
        const DesignPtr design = loadBuiltIn("board-test");
        Timeline live(design);
        for (const char* action : {"set SW3 1", "press X2Y2", "keydown Up", "uart 00 23 FF", "edit presses 12",
                                   "baud 115200", "force PS2_DATA 0", "force PS2_DATA free"}) {
            live.runUntil(live.now() + 12'345'678ns);
            live.act(parseAction(action, *design));
        }
        live.runUntil(120ms);
        writeRecording(file("take"), *design, live.history().events(), live.now());
        QVERIFY(readScript(file("take"), *design).events == live.history().events());

        const QJsonDocument report = swordsim("run board-test --script take --png take.png --json").json();
        QCOMPARE(report["time_s"], 0.12);
        QCOMPARE(report["digits"]["main"], readDigits(live.simulation().boardView().glow.at("digits.main")).c_str());
        QCOMPARE(QImage(file("take.png")), asImage(*live.simulation().monitor().frame()));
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
        command("run gravity --time 1s --board nexys9", "gravity is not made for the board 'nexys9'");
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
        script("1s expect digits.sub 00009", "s:1: digits.sub has 4 digits, not 5");
        script("1s expect digits.sub 0g", "s:1: write each digit as 0 to F");
        script("1s expect leds.side 1", "s:1: the SWORD board has no 'leds.side'; it has leds.main");
        script("1s baud 5", "s:1: the rate must be from 50");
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
        QCOMPARE(readFile(file("kept.png")), "old");
    }

private:
    /// The fixture ticks every 1000 clocks, which is 10 us.
    Result runProbes(const QStringList& options) const {
        return run(program(), QStringList{"run", probesFixture, "--param", "HZ=1000", "--json"} + options);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
