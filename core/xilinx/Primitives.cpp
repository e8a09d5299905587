#include "core/xilinx/Primitives.h"

#include "core/files/Files.h"
#include "core/xilinx/Wrapper.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace swordsim {
namespace {

std::map<std::string, QByteArray> readModelLibrary() {
    std::map<std::string, QByteArray> modules;
    for (QDirIterator files(":/xilinx", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const std::string text = readFile(files.next()).toStdString();
        const verilog::Code code(text);
        for (const verilog::Module& module : verilog::scanModules(code)) {
            const char* begin = code[module.extent.begin].text.data();
            const std::string_view last = code[module.extent.end - 1].text;
            modules[std::string(module.name)] = QByteArray(begin, last.data() + last.size() - begin) + '\n';
        }
    }
    return modules;
}

/// AND3B1 has three inputs, of which the first is inverted. LUT4 has four.
QByteArray gateModule(const QString& name) {
    static const QRegularExpression form(R"(^(N?AND|N?OR|XN?OR|LUT)([1-9])(?:B([1-5]))?\z)");
    const QRegularExpressionMatch match = form.match(name);
    if (!match.hasMatch())
        return {};
    const QString kind = match.captured(1);
    const int inputs = match.captured(2).toInt();
    Wrapper gate;
    gate.output(true, "O", {});
    QStringList terms;
    for (int i = 0; i < inputs; ++i) {
        gate.input(true, QString("I%1").arg(i), {});
        terms.prepend(QString(i < match.captured(3).toInt() ? "!I%1" : "I%1").arg(i));
    }
    const QString all = "{" + terms.join(", ") + "}";
    static const QMap<QString, QString> reductions{{"AND", "&"},  {"NAND", "~&"}, {"OR", "|"},
                                                   {"NOR", "~|"}, {"XOR", "^"},   {"XNOR", "~^"}};
    gate.ports[0].value = kind == "LUT" ? "INIT[" + all + "]" : reductions[kind] + all;
    if (kind == "LUT")
        gate.parameters = QString("parameter [%1:0] INIT = 0").arg((1 << inputs) - 1);
    return gate.text(name);
}

QByteArray libraryModule(const std::string& name) {
    static const std::map<std::string, QByteArray> modules = readModelLibrary();
    const auto found = modules.find(name);
    return found == modules.end() ? QByteArray() : found->second;
}

} // namespace

QByteArray timedClockModule() {
    return libraryModule("swordsim_timed_clock").replace("swordsim_timed_clock", "swordsim_clock");
}

QByteArray primitiveModule(const Usage& usage) {
    const QByteArray text = libraryModule(usage.wanted.name);
    return text.isEmpty() ? gateModule(usage.module) : text;
}

} // namespace swordsim
