#include "core/files/Files.h"
#include "core/memory/MemoryFile.h"
#include "core/verilog/PortExpressions.h"
#include "core/verilog/TruthTables.h"
#include "core/xilinx/BlockDesign.h"
#include "core/xilinx/Descriptor.h"
#include "core/xilinx/ProjectListing.h"
#include "core/xilinx/Vendor.h"
#include "core/xilinx/netlist/Edif.h"
#include "core/xilinx/netlist/Lift.h"
#include "tests/support/Rig.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <archive.h>
#include <archive_entry.h>

using namespace swordsim;

namespace {

const QString vendorFixtures = SWORDSIM_SOURCE "/tests/xilinx/fixtures/";

QByteArray zipOf(const char* name, const QByteArray& contents) {
    QByteArray zip(1 << 20, 0);
    std::size_t size = 0;
    archive* writer = archive_write_new();
    archive_write_set_format_zip(writer);
    archive_write_open_memory(writer, zip.data(), zip.size(), &size);
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_write_header(writer, entry);
    archive_write_data(writer, contents.constData(), contents.size());
    archive_entry_free(entry);
    archive_write_free(writer);
    return zip.left(qsizetype(size));
}

using FileTexts = QMap<QString, QString>;

/// All that a supplier says about the modules that `body` instantiates, in a folder of these files.
QString supplied(const QString& body, const FileTexts& texts) {
    const QTemporaryDir folder;
    for (auto text = texts.begin(); text != texts.end(); ++text)
        writeFile(folder.filePath(text.key()), text->toUtf8());
    ProjectFiles files(folder.path());
    const Choices choices;
    Findings findings;
    CoreSupplier supplier(files, nullptr, choices, findings);
    const std::string text =
        "module top(input clk); parameter W = 6; wire [2*W-1:0] q; wire [1:0] a;\n" + body.toStdString() + " endmodule";
    const verilog::Code code(text);
    const verilog::Module top = verilog::scanModules(code).front();
    QString said;
    for (const verilog::Instance& instance : top.instances)
        if (!supplier.supply({std::string(code[instance.module].name()), code, {{&top, &instance}}}))
            said += "nothing; ";
    for (const Findings::Core& core : findings.cores)
        said += (core.module + ": " + core.description + "; ").c_str();
    for (const Findings::OpenMemory& open : findings.openMemories)
        said += open.module.c_str() + QString(" asks ") + open.candidates.join(" or ") + "; ";
    for (const Problem& problem : findings.problems)
        said += (problem.where.text() + ": " + problem.text + "; ").c_str();
    return said;
}

/// The Verilog of every module that `text` needs at any depth. Their memory files are written into the folder.
QByteArray suppliedModules(const std::string& text, CoreSupplier& supplier, const QDir& folder,
                           std::set<std::string>& done) {
    const verilog::Code code(text);
    QByteArray modules;
    for (const verilog::Module& parent : verilog::scanModules(code))
        for (const verilog::Instance& instance : parent.instances) {
            const std::string name(code[instance.module].name());
            if (!done.insert(name).second)
                continue;
            CoreSupplier::Supply supply = supplier.supply({name, code, {{&parent, &instance}}}).value();
            for (const auto& [file, words] : supply.data) {
                writeFile(folder.filePath(file.c_str()), words);
                supply.verilog.replace(file.c_str(), folder.filePath(file.c_str()).toUtf8());
            }
            modules += supply.verilog + suppliedModules(supply.verilog.toStdString(), supplier, folder, done);
        }
    return modules;
}

/// Reads a file of the vendor's as far as to its Verilog.
void readDrawing(const QByteArray& text, const QString& name) {
    if (name.endsWith(".edf")) {
        netlist::lift(netlist::parseEdif(text, name.toStdString()));
        return;
    }
    ProjectFiles files(vendorFixtures + "netlist");
    const Choices choices;
    Findings findings;
    CoreContext context{files, nullptr, choices, findings};
    BlockDesign::parse(text, name).verilog(context, true);
}

QString coeOf(const QString& words) {
    return "memory_initialization_radix=16;\nmemory_initialization_vector=" + words;
}

QString xcoOf(const QString& type, const QString& settings) {
    return "SELECT x xilinx.com:ip:" + type + ":1\nCSET component_name=core\nCSET " +
           QString(settings).replace('|', "\nCSET ") + "\nGENERATE\n";
}

} // namespace

class VendorFilesTest : public QObject {
    Q_OBJECT

private slots:
    void memoryFiles_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& text, const char* expected = "01 1f 00") {
            QTest::newRow(name) << text << expected;
        };
        const QByteArray head = "memory_initialization_radix=16;\nmemory_initialization_vector=\n";
        row("plain.coe", head + "1,\n1F,\n00;\n");
        row("comma.coe", head + "1, 1f, 0,\n");
        row("bare.coe", head + "1\n1f\n0");
        row("comments.coe",
            "; \xd6\xd0;=\r\n\r\nMEMORY_INITIALIZATION_RADIX = 2 ; two\r\nMemory_Initialization_Vector =\r\n"
            "1 11111\r\n; 7\r\n0\r\n;\r\n");
        row("one line.coe", "\xef\xbb\xbfmemory_initialization_radix=10; memory_initialization_vector=1,31,0; end");
        row("digit.coe", head + "1,\n1g;", "digit.coe:4: '1g' is not a number in radix 16");
        row("cut.coe", head, "cut.coe:2: the file ends before its first value");
        row("radix.coe", "\nmemory_initialization_radix=7;", "radix.coe:2: the radix must be 2, 10 or 16");
        row("other.coe", "module top;", "other.coe:1: expected 'memory_initialization_radix =' here");
        row("more.coe", head + "1;\n2;", "more.coe:4: there is more after the ';'");
        row("xilinx.mif", "00001\r\n11111\r\n00000\r\n");
        row("cut.mif", "00001\n111", "cut.mif:2: this word is not as long");
        const QByteArray quartus = "-- a\nWIDTH=5; DEPTH=3; % b\n%\nDATA_RADIX=DEC;\nCONTENT BEGIN\n";
        row("quartus.mif", quartus + "[0..2] : 0;\n0 : 1 -1;\nEND;");
        row("short.mif", quartus + "0 : 1;", "short.mif:6: the file ends before END");
        row("beyond.mif", quartus + "[0..3] : 1;\nEND;", "beyond.mif:6: the address is beyond DEPTH");
        row("words.mem", "// a\n@1 1_f 0 /* b */ @0 1");
        row("far.mem", "@ffffffff 1", "far.mem:1: this is beyond the limit");
    }

    void memoryFiles() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const QTemporaryDir folder;
        const QString path = folder.filePath(QTest::currentDataTag());
        writeFile(path, text);
        const QString found = errorOf([&] { throw Error(readWords(path).hexLines(8).simplified().toStdString()); });
        QVERIFY2(found == expected || (expected.contains(':') && found.contains(expected)), qPrintable(found));
    }

    void wideWordsKeepEveryBit() {
        const Words words = parseCoe(coeOf("123456789abcdef01234").toUtf8(), "wide.coe");
        QCOMPARE(words.bits(), 77);
        QCOMPARE(words.hexLines(80), "123456789abcdef01234\n");
        QCOMPARE(words.hexLines(18, 2), "034\n009\n");
    }

    void projectFilesNameTheirParts() {
        const auto summary = [](const QString& path) {
            ProjectFiles files(QFileInfo(vendorFixtures + path).path());
            Problems problems;
            const VendorProject project = readVendorProject(vendorFixtures + path, files, problems);
            QStringList parts = QStringList{project.top.text.c_str(), project.part.c_str()} + project.macros;
            for (const QString& file : project.sources + project.constraints)
                parts.append(files.folder().relativeFilePath(file));
            for (const Problem& problem : problems)
                parts.append(QString("%1: %2").arg(problem.where.line).arg(problem.text.c_str()));
            return parts.join(' ');
        };
        QCOMPARE(summary("vivado/cores.xpr"), "top xc7k160tffg676-2L STRIDE=5 src/top.v src/pins.xdc "
                                              "8: the project lists src/gone.v, which is missing");
        QCOMPARE(summary("ise/course.xise"),
                 "top xc7k160tffg676 UNUSED PATTERN=11'b11000000101 top.v LEDP2S_IO.v drawing.vf pins.ucf");
    }

    void filesCutShortAreRefused() {
        for (const QString name : {"vivado/cores.xpr", "ise/course.xise", "vivado/cores.srcs/ip/decade.xci",
                                   "vivado/cores.srcs/ip/probe.xci", "vivado/cores.srcs/ip/lut_rom.xco",
                                   "vivado/cores.srcs/ip/clocks.xcix"}) {
            const QByteArray whole = readFile(vendorFixtures + name);
            const QRegularExpression place("^" + name + (name.endsWith("xcix") ? ": " : ":[1-9]\\d*: "));
            for (qsizetype size = 0; size < whole.size() - 2; size += 7) {
                const QString failure = errorOf([&] {
                    if (name.contains("/ip/"))
                        Descriptor::parse(whole.left(size), name);
                    else
                        (name.endsWith("xpr") ? parseXpr : parseXise)(whole.left(size), name);
                });
                QVERIFY2(failure.contains(place), qPrintable(QString("%1 at %2: %3").arg(name).arg(size).arg(failure)));
            }
        }
    }

    void drawingsCutShortAreRefused() {
        for (const QString name : {"counter.edf", "mixer.bd", "old_mixer.bd"}) {
            const QByteArray whole = readFile(vendorFixtures + "lab/" + name);
            QCOMPARE(errorOf([&] { readDrawing(whole, name); }), "no error");
            for (qsizetype size = 0; size < whole.size() - 2; size += 13) {
                const QString failure = errorOf([&] { readDrawing(whole.left(size), name); });
                const int line = failure.section(':', 1, 1).toInt();
                const qsizetype lastLine = 1 + whole.left(size).count('\n');
                QVERIFY2(failure.startsWith(name + ':') && line >= std::max<qsizetype>(1, lastLine - 1) &&
                             line <= lastLine,
                         qPrintable(QString("%1 at %2: %3").arg(name).arg(size).arg(failure)));
            }
        }
    }

    void wrongDrawings_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QByteArray>("blamed"); // A text on the line that the message must name.
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString& name, const QByteArray& right, const QByteArray& wrong,
                            const QByteArray& blamed, const QString& expected) {
            QTest::addRow("%s", wrong.constData()) << name << right << wrong << blamed << expected;
        };
        row("counter.edf", "(edif", "module", "module", "this is not EDIF");
        row("counter.edf", "cellRef LUT2", "cellRef LUT7", "LUT7", "the cell 'LUT7' is not declared");
        row("counter.edf", "portRef I1", "portRef I9", "I9", "the cell 'LUT2' has no port 'I9'");
        row("counter.edf", "member S 0", "member S 4", "member S 4", "needs a number from 0 to 3");
        row("counter.edf", "4'h4", "4); $stop", "$stop", "INIT is not a number");
        row("counter.edf", "portRef CYINIT (instanceRef chain)", "portRef O (instanceRef gate)", "instance gate",
            "another driver");
        row("mixer.bd", "ip:xlconstant", "ip:microblaze", "\"two\": {", "'two' is Xilinx's core microblaze");
        row("mixer.bd", "ip:xlconstant", "ip:clk_wiz", "\"two\": {", "mixer_two_0.xci, is missing");
        row("mixer.bd", "sum/a", "nothing/a", "low_Dout", "this net leads to 'nothing'");
        row("mixer.bd", "two/dout", "all/dout", "\"all\": {", "takes in its own output");
        row("old_mixer.bd", ">out<", ">sideways<", "sideways", "this port has no direction");
        row("old_mixer.bd", "portRef=\"Op1", "portRef=\"a) b", "a) b", "may have only letters");
    }

    void wrongDrawings() {
        QFETCH(QString, name);
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QByteArray, blamed);
        QFETCH(QString, expected);
        const QByteArray text = readFile(vendorFixtures + "lab/" + name).replace(right, wrong);
        const QString place = QString("%1:%2: ").arg(name).arg(1 + text.left(text.indexOf(blamed)).count('\n'));
        const QString failure = errorOf([&] { readDrawing(text, name); });
        QVERIFY2(failure.startsWith(place) && failure.contains(expected), qPrintable(place + failure));
    }

    void aNetlistOfYosysDoesWhatItsSourceDoes() {
        const QString yosys = qEnvironmentVariable("YOSYS");
        if (yosys.isEmpty())
            QSKIP("SWORDSIM_YOSYS is not set");
        const QTemporaryDir folder;
        const QString source = vendorFixtures + "netlist/unit.v";
        const QString steps = "read_verilog %1; synth_xilinx -top unit -flatten; setundef -zero -params; "
                              "write_edif -pvector bra %2";
        QCOMPARE(outputOf(yosys, {"-q", "-p", steps.arg(source, folder.filePath("lifted.edf"))}), "");

        ProjectFiles files(folder.path());
        const Choices choices;
        Findings findings;
        CoreSupplier supplier(files, nullptr, choices, findings);
        const QString bench = vendorFixtures + "netlist/bench.v";
        const QString lifted = folder.filePath("lifted.sv");
        const QString program = folder.filePath("bench");
        std::set<std::string> done{"unit"};
        writeFile(lifted, suppliedModules(readFile(bench).toStdString(), supplier, folder.path(), done));
        QCOMPARE(outputOf("iverilog", {"-g2012", "-o", program, bench, source, lifted}), "");
        QCOMPARE(outputOf("vvp", {program}).trimmed(), "0 differences in 4000 steps");
    }

    void aRepositoryOffersOnlyItsPackages() {
        const auto packaged = [](Reach reach) {
            ProjectFiles files(vendorFixtures + "lab", reach);
            Problems problems;
            return readVendorProject(vendorFixtures + "lab/lab.xpr", files, problems)
                .packaged.join(' ')
                .remove(vendorFixtures);
        };
        QCOMPARE(packaged(Reach::NamedFiles), "lab_repository/masked/src/helpers.v lab_repository/masked/src/masked.v");
        QCOMPARE(packaged(Reach::FolderOnly), "");
    }

    void tablesAndPortsThatAreNoHardwareAreRefused() {
        const QString table = "primitive p(output reg q, input a, b);\ntable\n%1\nendtable endprimitive";
        const auto failure = [&](const char* rows) {
            return errorOf([&] { verilog::withoutTruthTables(table.arg(rows).toStdString()); });
        };
        QCOMPARE(failure("r 1 : ? : 1;"), "no error");
        QVERIFY(failure("1 : ? : 1;").contains("one entry for each input"));
        QVERIFY(failure("r 1 : ? : 1; 0 r : ? : 0;").contains("a second such edge"));
        const char* mixed = "module m(.p({a, b})); input a; output b; endmodule";
        QVERIFY(errorOf([&] { verilog::withoutPortExpressions(mixed); }).contains("all be declared as inputs"));
    }

    void zipIsNotUnpackedWithoutBound() {
        const QByteArray zip = zipOf("../../core.xci", QByteArray(65 << 20, ' '));
        QCOMPARE(errorOf([&] { Descriptor::parse(zip, "core.xcix"); }),
                 "core.xcix: unpacks to more than the limit of 64 MB");
    }

    void supplies_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<FileTexts>("files");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& body, const FileTexts& files, const char* expected) {
            QTest::newRow(name) << body << files << expected;
        };
        const QString rom = "core u(.clka(clk), .addra(a), .douta(q));";
        const QString full = coeOf("1,2,3,4");
        row("by size", rom, {{"x.coe", full}, {"long.coe", full + ",5"}, {"wide.coe", coeOf("1,2,3,1000")}},
            "^core: block ROM, 4 words of 12 bits, read latency 2, from x.coe");
        row("ISE's latency", rom, {{"x.coe", full}, {"pins.ucf", ""}}, "^core: [^;]*read latency 1");
        row("two want one", rom + "other v(.a(a), .spo(q));", {{"x.coe", full}}, "core asks x.coe; other asks x.coe");
        row("two fit", rom, {{"x.coe", full}, {"y.coe", coeOf("4,3,2")}}, "memories.., as in: .?core.? = .x.coe.");
        row("nothing fits", rom, {{"long.coe", full + ",5"}}, "^nothing; :2: 'core' is a ROM, but");
        row("empty RAM", "core u(.clka(clk), .wea(clk), .addra(a), .dina(q), .douta(q));", {}, "it starts empty");
        const QString settings = "memory_type=Single_Port_ROM|write_width_a=12|write_depth_a=4|load_init_file=true";
        row("lost contents", rom, {{"core.xco", xcoOf("blk_mem_gen", settings + "|coe_file=C:\\a\\b.coe")}},
            "^nothing; .*core.xco:7: b.coe, the contents of 'core', is missing");
        row("broken contents", rom,
            {{"core.xco", xcoOf("blk_mem_gen", settings + "|coe_file=b.coe")},
             {"b.coe", coeOf("1;\n2;")},
             {"core.mif", "01\n"}},
            "^core: .*from core.mif; .*b.coe:3: .*filled from core.mif instead");
        row("too deep", rom, {{"core.xco", xcoOf("blk_mem_gen", "write_width_a=4000|write_depth_a=9000000")}},
            "^nothing; .*core.xco:4: the memory is larger than the limit");
        row("code as a number", rom, {{"core.xco", xcoOf("c_counter_binary", "output_width=4|ainit_value=0)); $stop")}},
            "^nothing; .*core.xco:4: AINIT_Value is .* must be a number");
        row("code as a name", rom,
            {{"core.xco", xcoOf("clk_wiz", "clkout1_requested_out_freq=25|clk_out1_port=a); initial $stop;")}},
            "^nothing; .*core.xco:4: CLK_OUT1_PORT is .* must be a Verilog name");
        row("old wizard", "core u(clk, a[0]);", {{"core.xco", xcoOf("clk_wiz", "clkout1_requested_out_freq=25")}},
            "taken to be clk_in1, clk_out1");
        row("unknown core", rom, {{"core.xco", xcoOf("xadc_wiz", "a=b")}}, "^nothing; .*core xadc_wiz");
        row("bare wizard", "core u(.clk_in1(clk));", {}, "^nothing; .*rates of its clocks are unknown");
        row("VHDL", "core u(clk);", {{"mouse.vhd", "\n ENTITY Core is"}}, "^nothing; .*is VHDL \\(mouse.vhd\\)");
        row("schematic", "core u(clk);", {{"Core.sch", ""}}, "^nothing; .*is an ISE schematic");
        row("unknown primitive", "DSP48E1 u(.CLK(clk));", {}, "^nothing; :2: 'DSP48E1' is a block of Xilinx's library");
        row("unknown macro", "xpm_fifo_axis u(clk);", {}, "^nothing; .*block of Xilinx's library");
        row("the user's own", "BUFFER u(clk); RAM_B v(clk);", {}, "^nothing; nothing; $");
        row("ECC", "RAMB36E1 #(.EN_ECC_READ(\"TRUE\")) u();", {}, "^nothing; :2: .* has only EN_ECC_READ = .FALSE.");
        row("blocking divider", rom, {{"core.xco", xcoOf("div_gen", "flowcontrol=Blocking")}},
            "^nothing; .*core.xco:3: our model of 'core' lacks FlowControl = Blocking");
        row("netlist", "P2S u(.other(clk));", {{"P2S.ngc", ""}}, "^nothing; .*only as a closed netlist");
        row("encrypted", "core u(clk);", {{"core.edn", "XlxV64EB 12"}}, "^nothing; .*only as a closed netlist");
        row("stand-in", "P2S u(.clk(clk), .P_Data(q));", {{"P2S.ngc", ""}}, "^P2S: the course's");
    }

    void supplies() {
        QFETCH(QString, body);
        QFETCH(FileTexts, files);
        QFETCH(QString, expected);
        const QString said = supplied(body, files);
        QVERIFY2(said.contains(QRegularExpression(expected)), qPrintable(said));
    }
};

QTEST_GUILESS_MAIN(VendorFilesTest)
#include "VendorFilesTest.moc"
