#include "core/toolchain/Elaboration.h"

#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/toolchain/CircuitReader.h"
#include "core/toolchain/Scope.h"

#include <QVersionNumber>

namespace swordsim {

QStringList Elaborator::options() {
    return {"-Wno-fatal",  "-Wno-BLKANDNBLK", "-Wwarn-UNDRIVEN",      "--no-timing", "--noassert",
            "--timescale", "1ns/1ps",         "--timescale-override", "/1ps",        "design.sv"};
}

SyntaxNode Elaborator::tree(const QStringList& arguments) const {
    // Without optimizations, the tree keeps every wire and stays close to the source.
    const QStringList common = options() + arguments + QStringList{"-O0"};
    if (QVersionNumber::fromString(toolchain_.verilatorVersion()) < QVersionNumber(5, 46)) {
        toolchain_.elaborate(work_.path(), common + QStringList{"--xml-only", "--xml-output", "tree.xml"}, problems_);
        return readXmlTree(work_.filePath("tree.xml"));
    }
    const QStringList json{"--json-only", "--json-only-output", "tree.json", "--json-only-meta-output", "meta.json"};
    toolchain_.elaborate(work_.path(), common + json, problems_);
    return readJsonTree(work_.filePath("tree.json"), work_.filePath("meta.json"));
}

Elaboration Elaborator::ports(const std::string& top, const Parameters& parameters) const {
    QStringList arguments{"--top-module", top.c_str()};
    for (const auto& [name, value] : parameters)
        arguments.append(QString::fromStdString("-G" + name + "=" + value.verilog()));
    const SyntaxNode netlist = tree(arguments);
    const TypeTable types(netlist);
    Elaboration found;
    for (const SyntaxNode& module : netlist.children)
        for (const SyntaxNode& node : module.children) {
            if (module.tag != "module" || module.name() != top || node.tag != "var" || !directionOf(node))
                continue;
            const TypePtr type = types.typeOf(node);
            if (!type || type->width == 0)
                throw Error(node.where, translated("the port '%1' of the top is no vector of bits, so it fits no pins",
                                                   node.name()));
            found.ports.push_back({node.name(), *directionOf(node), type, node.where});
        }
    return found;
}

circuit::Circuit Elaborator::circuit(const QByteArray& harness) const {
    writeFile(work_.filePath("harness.sv"), harness);
    const SourceLines lines(readFile(work_.filePath("design.sv"), qint64{1} << 30));
    return readCircuit(tree({"harness.sv", "--top-module", "swordsim_harness"}), "swordsim_harness", lines, problems_);
}

} // namespace swordsim
