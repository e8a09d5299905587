#include "core/files/Paths.h"
#include "core/project/BuiltDesign.h"
#include "core/project/DesignPath.h"
#include "core/toolchain/BuildCache.h"
#include "tests/app/Terminal.h"
#include "tests/project/UsersFolder.h"
#include "tests/project/ZipWriter.h"
#include "tests/support/Rig.h"

#include <QDirIterator>
#include <QTest>

#include <csignal>

using namespace swordsim;

namespace {

const QByteArray onSwitch = "format = 1\nboard = \"sword\"\npins = { a = \"SW0\" }\n";

QByteArray topWith(const QByteArray& line) {
    return "module top(input a);\n" + line + "\nendmodule\n";
}

QByteArray romFrom(const QByteArray& file) {
    return "reg [31:0] m[0:1]; initial $readmemh(\"" + file + "\", m); wire [31:0] word = m[a];";
}

QStringList filesBelow(const QString& folder) {
    QStringList names;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden | QDir::System, QDirIterator::Subdirectories);
         file.hasNext();)
        names.append(QDir(folder).relativeFilePath(file.next()));
    names.sort();
    return names;
}

/// A process that has ended stays in the list until its parent asks after it.
bool isAlive(qint64 process) {
    QFile status(QString("/proc/%1/stat").arg(process));
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
}

} // namespace

/// Designs that others wrote, a damaged cache, and builds that are too large or are interrupted.
class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useScratchCache(); }

    void aDesignReadsNothingOutsideItsFolder_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& line, const char* settings, const char* message) {
            QTest::newRow(name) << line << QByteArray(settings) << message;
        };
        const char* outside = "is not in the design's folder";
        const char* linked = "is behind a link";
        row("absolute data", romFrom("HOME/canary.mem"), "", outside);
        row("climbing data", romFrom("../canary.mem"), "", outside);
        row("linked data", romFrom("link.mem"), "", linked);
        row("hidden data", romFrom(".keys/key"), "", "is hidden");
        row("absolute include", "`include \"HOME/canary.vh\"", "", outside);
        row("climbing include", "`include \"..\\canary.vh\"", "", outside);
        row("include in a linked folder", "`include \"up/canary.vh\"", "", linked);
        row("include by a macro", "`define P(x) `\"x/canary.txt`\"\n`include `P(HOME)", "", "gets a path from a macro");
        row("include by an argument", "`define I(x) `include x\n`I(\"HOME/canary.txt\")", "",
            "gets a path from a macro");
        row("absolute source", "", "sources = [\"top.v\", \"HOME/canary.vh\"]", outside);
        row("source of another kind", "", "sources = [\"top.v\", \"../canary.txt\"]", outside);
        row("source that links to another kind", "", "sources = [\"top.v\", \"../disguised.v\"]", outside);
        row("linked source", "", "sources = [\"top.v\", \"up/canary.vh\"]", linked);
        row("script of another kind", "", "demo = { script = \"../canary.txt\", mid_game = \"1s\" }", outside);
        row("memory of another kind", "wire [7:0] d; rom r(.clka(a), .addra(a), .douta(d));",
            "memories = { rom = \"../canary.txt\" }", "canary.txt");
    }

    void aDesignReadsNothingOutsideItsFolder() {
        QFETCH(QByteArray, line);
        QFETCH(QByteArray, settings);
        QFETCH(QString, message);
        const UsersFolder home;
        home.write("canary.mem", "C0FFEE42");
        home.write("canary.vh", "wire w = C0FFEE42;");
        home.write("canary.txt", "C0FFEE42 `C0FFEE42");
        home.write("lab/.keys/key", "C0FFEE42");
        home.write("lab/top.v", topWith(line.replace("HOME", home.path().toUtf8())));
        home.write("lab/design.toml", onSwitch + settings.replace("HOME", home.path().toUtf8()));
        QVERIFY(QFile::link("../canary.mem", home.path("lab/link.mem")));
        QVERIFY(QFile::link("..", home.path("lab/up")));
        QVERIFY(QFile::link("canary.txt", home.path("disguised.v")));

        const Opened opened = openWithoutCompiling(home.path("lab"));
        QVERIFY2(errorsOf(opened).contains(message), qPrintable(errorsOf(opened)));
        for (const Problem& problem : opened.findings.problems)
            QVERIFY2(problem.text.find("C0FFEE") == std::string::npos, problem.text.c_str());
        QCOMPARE(opened.findings.files.filter("canary"), QStringList());
    }

    void filesThatAreNamedByARelativePathAreReadAndListed() {
        const UsersFolder home;
        home.write("lib/part.v",
                   "module part(input a);\n" + romFrom("../words.mem") + "\n`include \"part.vh\"\nendmodule\n");
        home.write("lib/part.vh", "wire w = a;");
        home.write("words.mem", "1 2");
        home.write("lab/top.v", topWith("part p(a);"));
        home.write("lab/design.toml", onSwitch + R"(sources = ["top.v", "../lib/part.v"])");
        QVERIFY(
            errorsOf(openWithoutCompiling(home.path("lab"))).contains("'../words.mem' is not in the design's folder"));

        home.write("lab/design.toml", onSwitch + R"(sources = ["top.v", "../lib/part.v", "../words.mem"])");
        const Opened opened = openWithoutCompiling(home.path("lab"));
        QCOMPARE(errorsOf(opened), "");
        QCOMPARE(opened.findings.outside,
                 (QStringList{home.path("lib/part.v"), home.path("words.mem"), home.path("lib/part.vh")}));
        const Opened confined = openWithoutCompiling(home.path("lab"), {}, Reach::FolderOnly);
        QVERIFY(errorsOf(confined).contains("'../lib/part.v' is not in the design's folder"));
    }

    void aProjectFileMayClimbButNotJump() {
        const UsersFolder home;
        home.write("src/top.v", topWith("wire w = a;"));
        const auto openListing = [&](const QByteArray& path) {
            home.write("lab/lab.xpr", R"(<Project><FileSets><FileSet Name="sources_1" Type="DesignSrcs"><File Path=")" +
                                          path + R"("/></FileSet></FileSets></Project>)");
            return openWithoutCompiling(home.path("lab/lab.xpr"), {.board = "sword", .pins = {{"a", "SW0"}}});
        };
        QCOMPARE(openListing("$PPRDIR/../src/top.v").findings.outside, QStringList{home.path("src/top.v")});
        QVERIFY(errorsOf(openListing(home.path("src/top.v").toUtf8())).contains("has no Verilog module"));
    }

    void aLessonCannotOpenTheFolderAboveIt() {
        const UsersFolder home;
        home.write("lessons/lab/top.v", "");
        const QString lesson = home.path("lessons/first.toml");
        QCOMPARE(designNamedIn(lesson, {"lab"}), home.path("lessons/lab"));
        QVERIFY(errorOf([&] { designNamedIn(lesson, {".."}); }).contains("is a folder above this file"));
        QVERIFY(errorOf([&] { designNamedIn(lesson, {home.path().toStdString()}); }).contains("by a relative path"));
    }

    void aBadZipIsRefusedBeforeItWritesAnything_data() {
        QTest::addColumn<QByteArray>("zip");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const std::vector<ZipEntry>& entries, const char* message) {
            QTest::newRow(name) << zipOf(entries) << message;
        };
        row("climbing", {{"top.v", "x"}, {"a/../../escaped.v", "x"}}, "would lie outside its folder");
        row("climbing as on Windows", {{"..\\escaped.v", "x"}}, "would lie outside its folder");
        row("absolute", {{QFile::encodeName(folderOfTestBuild("cache/swordsim/zips/escaped.v")), "x"}}, "outside");
        row("huge", {{"a", "x", false, 600 << 20}, {"b", "x", false, 600 << 20}}, "more than the limit of 1 GB");
        row("larger than it says", {{"a", QByteArray(1000, 'x'), false, 10}}, "is damaged: 'a'");
        row("deep", {{QByteArray("a/").repeated(50) + "b", "x"}}, "folders inside each other");
        row("countless", std::vector<ZipEntry>(50'001, {"a", ""}), "more than the limit of 50000 files");
        QTest::newRow("cut off") << zipOf({{"top.v", "x"}}).chopped(30) << "is not a whole zip file";
    }

    void aBadZipIsRefusedBeforeItWritesAnything() {
        QFETCH(QByteArray, zip);
        QFETCH(QString, message);
        const UsersFolder home;
        home.write("bad.zip", zip);
        const QString zips = BuildCache::usersFolder("zips").path();
        const QStringList before = filesBelow(zips);
        const QString errors = errorsOf(openDesign({home.path("bad.zip")}));
        QVERIFY2(errors.contains("bad.zip: ") && errors.contains(message), qPrintable(errors));
        QCOMPARE(filesBelow(zips), before);
    }

    void aZipMakesNoLinks() {
        const UsersFolder home;
        home.write("own/kept.txt", "mine");
        home.write("a.zip",
                   zipOf({{"out", home.path("own").toUtf8(), true}, {"out/kept.txt", "theirs"}, {"top.v", ""}}));
        const DesignPath unpacked(home.path("a.zip"));
        QCOMPARE(readFile(home.path("own/kept.txt")), "mine");
        QCOMPARE(readFile(unpacked.folder + "/out/kept.txt"), "theirs");
        QVERIFY(unpacked.reach == Reach::FolderOnly);
    }

    void aDamagedBuildIsMadeAgain() {
        const UsersFolder lab;
        lab.write("top.v", topWith(romFrom("words.mem")));
        lab.write("words.mem", "2A 15");
        lab.write("design.toml", onSwitch);
        QDir designs = BuildCache::usersFolder("designs");
        designs.removeRecursively();
        QVERIFY(openDesign({lab.path()}).design);

        const QStringList parts{built::model, built::record, abi::dataFileName("words.mem").c_str()};
        for (const QString& part : parts) {
            int damaged = 0;
            for (const QString& name : filesBelow(designs.path()).filter('/' + part)) {
                const QByteArray contents = readFile(designs.filePath(name));
                writeFile(designs.filePath(name), contents.right(contents.size() / 2));
                ++damaged;
            }
            QVERIFY(damaged > 0);
            const Opened opened = openDesign({lab.path()});
            QCOMPARE(errorsOf(opened), "");
            QCOMPARE(Rig(opened.design).read("word"), 0x2A);
        }
    }

    void aDamagedModelIsCompiledAgain() {
        const UsersFolder folder;
        const BuildCache cache(folder.path());
        int makes = 0;
        const auto fetch = [&] {
            return cache.fetch({"source"}, [&](const QString& path) {
                writeFile(path, "whole");
                ++makes;
            });
        };
        const QString kept = fetch();
        QCOMPARE(fetch(), kept);
        QCOMPARE(makes, 1);
        writeFile(kept, "wh0le");
        QCOMPARE(readFile(fetch()), "whole");
    }

    void nothingThatWeStartOutlivesUs_data() {
        QTest::addColumn<int>("signalNumber");
        QTest::newRow("Ctrl-C") << SIGINT;
        QTest::newRow("terminated") << SIGTERM;
        QTest::newRow("killed") << SIGKILL;
    }

    void nothingThatWeStartOutlivesUs() {
        QFETCH(int, signalNumber);
        const UsersFolder lab;
        lab.write("top.v", topWith(""));
        // Like the real one, this Verilator leaves the work to a program of its own.
        lab.write("verilator", "#!/bin/sh\nsleep 60 &\necho $! >\"$0.part\"\nmv \"$0.part\" \"$0.pid\"\nwait\n");
        QVERIFY(QFile::setPermissions(lab.path("verilator"), QFile::ReadOwner | QFile::ExeOwner));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SWORDSIM_VERILATOR", lab.path("verilator"));
        QProcess swordsim;
        swordsim.setProcessEnvironment(environment);
        // A shell that runs the tests in the background has them ignore Ctrl-C.
        swordsim.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        swordsim.start(Terminal::program(), {"check", lab.path()});

        QTRY_VERIFY_WITH_TIMEOUT(isFile(lab.path("verilator.pid")), 60'000);
        const qint64 worker = readFile(lab.path("verilator.pid")).trimmed().toLongLong();
        QVERIFY(isAlive(worker));
        kill(static_cast<pid_t>(swordsim.processId()), signalNumber);
        QVERIFY(swordsim.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(worker), 10'000);
    }

    void aHugeDesignIsRefusedWithItsPlace() {
        const UsersFolder lab;
        lab.write("design.toml", onSwitch);
        lab.write("top.v", topWith("tree #(40) t(a);") + "module tree #(parameter N = 1) (input a);\n"
                                                         "if (N > 0) tree #(N - 1) left(a), right(a);\nendmodule\n");
        QString errors = errorsOf(openWithoutCompiling(lab.path()));
        QVERIFY2(errors.startsWith("top.v:5: the design is too large"), qPrintable(errors));

        lab.write("top.v",
                  topWith("reg [5:0] r; always @(posedge a) r <= ^({8000000{a, r[1]}} + {8000000{r[0], a}});"));
        errors = errorsOf(openWithoutCompiling(lab.path()));
        QVERIFY2(errors.startsWith("top.v:2: ") && errors.contains("limit"), qPrintable(errors));
    }
};

QTEST_GUILESS_MAIN(SafetyTest)
#include "SafetyTest.moc"
