#include "core/xilinx/Primitives.h"

#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/verilog/Rewriter.h"
#include "core/xilinx/PrimitiveFamilies.h"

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

QByteArray libraryModule(const QString& name, const QString& newName) {
    static const std::map<std::string, QByteArray> modules = readModelLibrary();
    const auto found = modules.find(name.toStdString());
    if (found == modules.end())
        return {};
    return "module " + newName.toUtf8() + found->second.mid(qsizetype(strlen("module ")) + name.size());
}

QByteArray primitiveText(const QString& name) {
    static const QMap<QString, QString> twins{{"BUFIO", "BUF"},   {"BUFMR", "BUF"},   {"DCM", "DCM_SP"},
                                              {"MUXF5", "MUXF7"}, {"MUXF6", "MUXF7"}, {"MUXF8", "MUXF7"},
                                              {"MUXF9", "MUXF7"}};
    const QByteArray text = libraryModule(twins.value(name, name), name);
    return text.isEmpty() ? familyMember(name) : text;
}

/// Most inputs of the vendor's primitives have a parameter that inverts them. A model gets those that are used.
QByteArray withInvertedPins(const QByteArray& text, const QStringList& parameters) {
    static const QRegularExpression inversion(R"(^IS_(\w+)_INVERTED\z)");
    const verilog::Code code({text.data(), std::size_t(text.size())});
    const verilog::Module module = verilog::scanModules(code).front();
    verilog::Rewriter rewriter(code);
    const std::size_t headerEnd = code.find(0, {";"});
    std::string declarations;
    for (const QString& parameter : parameters) {
        const std::string pin = inversion.match(parameter).captured(1).toStdString();
        const verilog::Declaration* port = module.declarationOf(code, pin);
        if (!port || port->direction != "input" || !code.is(2, "#"))
            continue;
        const std::string bits = port->bits.empty() ? "[0:0] " : code.joined(port->bits.begin, port->bits.end);
        const std::string name = parameter.toStdString();
        declarations.append(", parameter ").append(bits).append(name).append(" = 0");
        std::string wire = "wire " + bits;
        rewriter.insertAfter(headerEnd,
                             wire.append(pin).append("_level = ").append(pin).append(" ^ ").append(name) + ";");
        for (std::size_t index = headerEnd; index < code.size(); ++index) {
            const bool isPortName = code.is(index - 1, ".");
            if (code.is(index, pin) && !isPortName)
                rewriter.replace(index, pin + "_level");
            else if (code.is(index, pin) && !code.is(index + 1, "("))
                rewriter.insertAfter(index, "(" + pin + "_level)");
        }
    }
    rewriter.insertBefore(code.after(3) - 1, declarations);
    return declarations.empty() ? text : QByteArray::fromStdString(rewriter.result());
}

} // namespace

QByteArray timedClockModule() {
    return libraryModule("swordsim_timed_clock", "swordsim_clock");
}

QByteArray primitiveModule(const Usage& usage) {
    const QByteArray text = primitiveText(usage.module);
    if (text.isEmpty())
        return {};
    const verilog::Code& code = usage.wanted.code;
    for (const auto& [parent, instance] : usage.wanted.uses) {
        std::map<std::string, std::string> parameters;
        for (const auto& [name, value] : instance->parameters)
            parameters[std::string(name)] = fromVerilog(code.joined(value.begin, value.end)).trimmed().toStdString();
        refuseWhatIsNotModelled(usage.wanted.name, parameters, code[instance->module].where());
    }
    return withInvertedPins(text, usage.parameters());
}

bool hasPrimitive(const QString& name) {
    return !primitiveText(name).isEmpty();
}

QSet<QString> parametersOfPrimitive(const QString& name) {
    const QByteArray text = primitiveText(name);
    const verilog::Code code({text.data(), std::size_t(text.size())});
    QSet<QString> names;
    for (std::size_t index = 4; code.is(2, "#") && index < code.after(3); ++index)
        if (code.is(index + 1, "="))
            names.insert(fromVerilog(code[index].text));
    return names;
}

void refuseWhatIsNotModelled(const std::string& primitive, const std::map<std::string, std::string>& parameters,
                             const Location& where) {
    static const std::map<std::string, QStringList> modelled{{"EN_ECC_READ", {"\"FALSE\""}},
                                                             {"EN_ECC_WRITE", {"\"FALSE\""}},
                                                             {"INIT_FILE", {"\"NONE\""}},
                                                             {"ECC_MODE", {"\"no_ecc\""}},
                                                             {"MEMORY_INIT_PARAM", {"\"0\"", "\"\""}}};
    for (const auto& [name, values] : modelled)
        if (const auto given = parameters.find(name);
            given != parameters.end() && !values.contains(given->second.c_str(), Qt::CaseInsensitive))
            throw Error(where, translated("our model of %1 has only %2 = %3", primitive, name, values[0]));
}

void refuseUnknownPrimitive(const std::string& name, const Location& where) {
    static const QRegularExpression vendors(
        R"(^(xpm_\w+|(DSP48|MULT18X18|XADC|SYSMON|[IO]SERDES|[IO]DELAY|IODELAY|[IO]DDR|GT[HPXY]E\d|FIFO(16|18|36))"
        R"(|RAMB\d|URAM288|RAM\d+[XM]|CARRY8|BUF[GHIMP]|I?O?BUF[DEGT_]|MMCM[E_]|PLL[E_]|DCM_|BSCAN|ICAP|STARTUP)"
        R"(|DNA_PORT|EFUSE_USR|USR_ACCESS|CAPTUREE|FRAME_ECC|PCIE_|PHASER_|PS[78]|KEEPER|MUXCY_|XORCY_)[A-Z0-9_]*)"
        R"(|[A-Z_]+_MACRO)\z)");
    if (QString::fromStdString(name).contains(vendors))
        throw Error(where, translated("'%1' is a block of Xilinx's library, of which there is no model. Write what it "
                                      "does in plain Verilog, or add a module of that name",
                                      name));
}

} // namespace swordsim
