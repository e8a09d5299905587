#include "core/xilinx/ForeignSources.h"

#include "core/base/Translated.h"
#include "core/files/Paths.h"
#include "core/xilinx/netlist/Edif.h"

#include <QRegularExpression>

namespace swordsim {

bool isNamedAfter(const QString& path, const QString& module) {
    return path.section('/', -1).section('.', 0, -2).compare(module, Qt::CaseInsensitive) == 0;
}

bool isEdifFile(const QString& path) {
    return hasSuffix(path, {"edf", "edn", "edif"});
}

std::optional<std::string> whyForeign(const QString& module, const QStringList& candidates, ProjectFiles& files) {
    constexpr qint64 largestHandWritten = 1 << 20;
    const QRegularExpression entity(R"(^\s*entity\s+)" + QRegularExpression::escape(module) + R"(\s+is\b)",
                                    QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    for (const QString& path : candidates) {
        const QString suffix = path.section('.', -1).toLower();
        const QString file = files.folder().relativeFilePath(path);
        const bool isNamed = isNamedAfter(path, module);
        if (suffix == "vhd" || suffix == "vhdl") {
            if (isNamed || (!looksIncidental(file) && QFileInfo(path).size() < largestHandWritten &&
                            QString::fromLatin1(files.read(path)).contains(entity)))
                return translated(
                    "'%1' is VHDL (%2), and Verilator reads only Verilog. Add a Verilog version of it to the "
                    "project; `ghdl synth --out=verilog` can often make one",
                    module, file);
        } else if (isNamed && suffix == "sch") {
            return translated(
                "'%1' is an ISE schematic (%2), and the Verilog that ISE makes of it, %1.vf, is missing. In ISE, run "
                "\"View HDL Functional Model\" on each schematic, and keep the .vf files with the project",
                module, file);
        } else if (isNamed && isEdifFile(path) && !netlist::isEncrypted(files.read(path, largestNetlist))) {
            return translated(
                "'%1' is a netlist (%2), which can only be a part of a design. Add a Verilog module that uses it",
                module, file);
        } else if (isNamed && QStringList{"ngc", "edf", "edn", "edif", "dcp"}.contains(suffix)) {
            return translated(
                "'%1' exists only as a closed netlist (%2), for which there is no stand-in. Put its Verilog source "
                "in the netlist's place",
                module, file);
        }
    }
    return {};
}

} // namespace swordsim
