// The libFuzzer harness of scripts/fuzz. SWORDSIM_FUZZ names the parser. An Error is a parser's right answer to bad
// input; any other exception, a crash, a hang or a huge allocation is a finding.

#include "core/capture/VcdReader.h"
#include "core/files/Files.h"
#include "core/files/Script.h"
#include "core/memory/MemoryFile.h"
#include "core/memory/PixelDump.h"
#include "core/project/BuiltIn.h"
#include "core/project/Definitions.h"
#include "core/project/Zip.h"
#include "core/verilog/Guard.h"
#include "core/verilog/PortExpressions.h"
#include "core/verilog/Repairs.h"
#include "core/verilog/TruthTables.h"
#include "core/xilinx/Constraints.h"
#include "core/xilinx/Descriptor.h"
#include "core/xilinx/ProjectListing.h"
#include "core/xilinx/Vendor.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <iostream>

using namespace swordsim;

namespace {

/// For the parsers that take a path. The folder holds no other input.
QString fuzzFile(const QString& name, const QByteArray& contents) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        std::abort();
    return file.fileName();
}

void fuzzWords(const Words& words) {
    if (words.size() > 4096)
        return;
    words.hexLines(words.bits());
    decodeWords(words, {guessPictureSize(words)});
}

void supplyEveryInstance(const std::string& text, const QString& folder) {
    ProjectFiles files(folder);
    const Choices choices;
    Findings findings;
    CoreSupplier supplier(files, nullptr, choices, findings);
    const verilog::Code code(text);
    const std::vector<verilog::Module> modules = verilog::scanModules(code);
    for (const verilog::Module& parent : modules)
        for (const verilog::Instance& instance : parent.instances) {
            const std::string name(code[instance.module].name());
            const auto shell = std::ranges::find(modules, name, &verilog::Module::name);
            supplier.supply({name, code, {{&parent, &instance}}, shell == modules.end() ? nullptr : &*shell});
        }
}

/// Through to the Verilog of the core that it describes.
void fuzzDescriptor(const QString& suffix, const QByteArray& contents) {
    const QFileInfo file(fuzzFile("core." + suffix, contents));
    const std::string name = Descriptor::parse(contents, file.filePath()).name.toStdString();
    supplyEveryInstance("module top; " + name + " u(a, b); endmodule", file.path());
}

/// Through to the Verilog that is made of it.
void fuzzNetlist(const QByteArray& contents) {
    supplyEveryInstance("module top; core u(a, b); endmodule", QFileInfo(fuzzFile("core.edf", contents)).path());
}

void fuzzBlockDesign(const QByteArray& contents) {
    const QFileInfo file(fuzzFile("design.bd", contents));
    ProjectFiles files(file.path());
    const Choices choices;
    Findings findings;
    CoreSupplier(files, nullptr, choices, findings).verilogOfBlockDesign(file.filePath(), true);
}

void fuzzWaves(const QByteArray& contents) {
    const Recording recording = readVcd(contents.toStdString(), "a.vcd");
    recording.firstWindow();
    for (const RecordedWave& wave : recording.waves)
        for (std::size_t index = 0; index < wave.trace().size(); ++index)
            for (const Radix radix : {Radix::Hex, Radix::Binary, Radix::Decimal})
                wave.text(wave.trace()[index].value, radix, false);
}

/// Nothing may appear beside the folder that the zip is unpacked into.
void fuzzZip(const QByteArray& contents) {
    static const QTemporaryDir parent;
    const auto check = qScopeGuard([] {
        if (!QDir(parent.path())
                 .entryList(QDir::AllEntries | QDir::NoDotAndDotDot)
                 .filter(QRegularExpression("^(?!inside$)"))
                 .isEmpty())
            std::abort();
    });
    unpackZip(fuzzFile("a.zip", contents), parent.filePath("inside"));
}

void fuzzVerilog(const QByteArray& contents) {
    Problems repairs;
    const std::string text = verilog::repairKeywords(verilog::withoutComments(contents.toStdString()), "a.v", repairs);
    verilog::repairModules(text, repairs);
    verilog::refuseWhatLeavesTheChip(text);
    keepNeededModules(text, "top", {}, {}, repairs);
}

using FuzzTarget = void (*)(const QByteArray&);

const std::map<QString, FuzzTarget> fuzzTargets{
    {"coe", [](const QByteArray& text) { fuzzWords(parseCoe(text, "a")); }},
    {"mif", [](const QByteArray& text) { fuzzWords(parseMif(text, "a")); }},
    {"mem", [](const QByteArray& text) { fuzzWords(parseMem(text, "a")); }},
    {"dump",
     [](const QByteArray& text) {
         PixelDump(text, "a").decode({{64, 64}});
     }},
    {"xpr", [](const QByteArray& text) { parseXpr(text, "a.xpr"); }},
    {"xise", [](const QByteArray& text) { parseXise(text, "a.xise"); }},
    {"xci", [](const QByteArray& text) { fuzzDescriptor("xci", text); }},
    {"xco", [](const QByteArray& text) { fuzzDescriptor("xco", text); }},
    {"xcix", [](const QByteArray& zip) { fuzzDescriptor("xcix", zip); }},
    {"edif", fuzzNetlist},
    {"bd", fuzzBlockDesign},
    {"vcd", fuzzWaves},
    {"zip", fuzzZip},
    {"tables", [](const QByteArray& text) { verilog::withoutTruthTables(text.toStdString()); }},
    {"ports", [](const QByteArray& text) { verilog::withoutPortExpressions(text.toStdString()); }},
    {"xdc", [](const QByteArray& text) { parseConstraints(text, "a.xdc"); }},
    {"ucf", [](const QByteArray& text) { parseConstraints(text, "a.ucf"); }},
    {"verilog", fuzzVerilog},
    {"instances",
     [](const QByteArray& text) {
         static const QFileInfo coe(fuzzFile("a.coe", "memory_initialization_radix=2; memory_initialization_vector=1"));
         supplyEveryInstance(text.toStdString(), coe.path());
     }},
    {"script", [](const QByteArray& text) {
         static const DesignPtr design = loadBuiltIn("board-test");
         readScript(fuzzFile("a.script", text), *design);
     }}};

FuzzTarget fuzzTarget = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    const auto target = fuzzTargets.find(qEnvironmentVariable("SWORDSIM_FUZZ"));
    if (target == fuzzTargets.end()) {
        std::cerr << "SWORDSIM_FUZZ must name a parser; see scripts/fuzz\n";
        std::exit(2);
    }
    // Were the design missing, every script would be refused for that alone.
    if (target->first == "script")
        loadBuiltIn("board-test");
    fuzzTarget = target->second;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        fuzzTarget(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
