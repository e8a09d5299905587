#include "core/benches/Skeleton.h"

#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/verilog/Modules.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

struct SkeletonPort {
    std::string name;
    std::string declaration;
    bool isInput = false;
    bool isBit = false;
    bool isArray = false;

    bool isNamed(const char* pattern) const {
        const QRegularExpression expression(pattern, QRegularExpression::CaseInsensitiveOption);
        return isInput && isBit && QString::fromStdString(name).contains(expression);
    }
    bool isClock() const { return isNamed("(clk|clock)(?!_?en)|^cp$"); }
    bool isReset() const { return !isClock() && isNamed("rst|reset"); }
    bool isActiveLow() const { return isNamed("(rst|reset)_?[nb](_?i)?$|^n_?(rst|reset)"); }
};

/// Each token is followed by a space, so that an escaped name ends.
std::string spelled(const verilog::Code& code, std::size_t begin, std::size_t end) {
    return begin < end ? code.joined(begin, end) : std::string();
}

SkeletonPort skeletonPort(const verilog::Code& code, const verilog::Declaration& declaration,
                          const verilog::Declaration::Item& item) {
    const bool isPlain = declaration.type && !code.is(*declaration.type, "integer");
    const std::size_t typeStart = isPlain ? *declaration.type + 1 : declaration.begin + 1;
    const std::string type = spelled(code, typeStart, declaration.items.front().name);
    const std::string dimensions = spelled(code, item.name + 1, item.value.empty() ? item.end : item.value.begin - 1);
    const bool hasOwnType = !type.empty() && !type.starts_with('[') && !type.starts_with("signed");

    SkeletonPort port{.name = std::string(code[item.name].text),
                      .isInput = declaration.direction == "input",
                      .isBit = type.empty() && dimensions.empty(),
                      .isArray = !dimensions.empty()};
    if (port.name.starts_with('\\'))
        port.name += ' ';
    const std::string keyword = port.isInput ? "reg  " : "wire ";
    port.declaration = (hasOwnType ? "" : keyword) + type + port.name + dimensions;
    if (port.isInput && !port.isArray && !hasOwnType)
        port.declaration += port.isReset() && !port.isActiveLow() ? " = 1" : " = 0";
    return port;
}

std::vector<SkeletonPort> skeletonPorts(const verilog::Code& code, const verilog::Module& module) {
    std::vector<SkeletonPort> ports;
    for (const std::string_view name : module.ports)
        for (const verilog::Declaration& declaration : module.declarations)
            for (const verilog::Declaration::Item& item : declaration.items)
                if (!declaration.direction.empty() && code[item.name].name() == name)
                    ports.push_back(skeletonPort(code, declaration, item));
    return ports;
}

struct SkeletonParameter {
    std::string name;
    std::string declaration;
    bool isLocal = false;
};

/// Those that stand before the last port, since the widths of the ports may use them.
std::vector<SkeletonParameter> skeletonParameters(const verilog::Code& code, const verilog::Module& module) {
    std::size_t lastPort = module.extent.begin;
    for (const verilog::Declaration& declaration : module.declarations)
        lastPort = declaration.direction.empty() ? lastPort : declaration.begin;

    std::vector<SkeletonParameter> parameters;
    bool isLocal = false;
    bool isInList = false;
    for (std::size_t index = module.extent.begin; index < lastPort; ++index) {
        const bool isKeyword = verilog::isAmong(code[index].text, {"parameter", "localparam"});
        const bool opensHeaderList = code.is(index, "(") && code.is(index - 1, "#") && parameters.empty();
        if (!isKeyword && !opensHeaderList && !(isInList && code.is(index, ",")))
            continue;
        isLocal = isKeyword ? code.is(index, "localparam") : isLocal;
        const std::size_t sign = code.find(index + 1, {"=", ")", ";"});
        if (verilog::isAmong(code[index + 1].text, {"parameter", "localparam"}) || !code.is(sign, "="))
            continue;
        const std::size_t end = code.find(sign, {",", ")", ";"});
        std::string declaration = code.joined(index + 1, end);
        declaration.pop_back();
        parameters.push_back({std::string(code[sign - 1].text), declaration, isLocal});
        isInList = code.is(end, ",");
        index = end - 1;
    }
    return parameters;
}

std::string instanceText(const std::string& module, const std::vector<SkeletonParameter>& parameters,
                         const std::vector<SkeletonPort>& ports) {
    const auto connection = [](const std::string& name) {
        return QString::fromStdString("." + name + "(" + name + ")");
    };
    QStringList values;
    for (const SkeletonParameter& parameter : parameters)
        if (!parameter.isLocal)
            values.append(connection(parameter.name));
    QStringList connections;
    for (const SkeletonPort& port : ports)
        connections.append("      " + connection(port.name));
    const QString overrides = values.isEmpty() ? "" : " #(" + values.join(", ") + ")";
    return "  " + module + (overrides + " dut (\n" + connections.join(",\n") + "\n  );\n").toStdString();
}

std::string stimulusText(const std::vector<SkeletonPort>& ports) {
    std::string text;
    for (const SkeletonPort& port : ports)
        if (port.isClock())
            text += "  always #5 " + port.name + " = !" + port.name + ";  // 100 MHz\n\n";

    text += "  initial begin\n    #20;\n";
    for (const SkeletonPort& port : ports)
        if (port.isReset())
            text += "    " + port.name + (port.isActiveLow() ? " = 1;\n" : " = 0;\n");
    text += "\n    // Set the inputs here, and wait with #.\n    // Check the outputs with $display or $error.\n";
    for (const SkeletonPort& port : ports)
        if (port.isInput && port.declaration.ends_with(" = 0") && !port.isClock() && !port.isReset())
            text += "    #20 " + port.name + " = 1;\n";
    return text + "\n    #200 $finish;\n  end\n";
}

} // namespace

std::string benchSkeleton(std::string_view source, const std::string& module, const std::string& bench) {
    const verilog::Code code(source);
    const std::vector<verilog::Module> modules = verilog::scanModules(code);
    const auto found = std::ranges::find(modules, module, &verilog::Module::name);
    if (found == modules.end())
        throw Error(translated("there is no module '%1'", module));
    const std::vector<SkeletonParameter> parameters = skeletonParameters(code, *found);
    const std::vector<SkeletonPort> ports = skeletonPorts(code, *found);

    std::string text = "`timescale 1ns / 1ps\n\n// A test bench for " + module + ".\nmodule " + bench + ";\n\n";
    for (const SkeletonParameter& parameter : parameters)
        text += (parameter.isLocal ? "  localparam " : "  parameter ") + parameter.declaration + ";\n";
    text += parameters.empty() ? "" : "\n";
    for (const SkeletonPort& port : ports)
        text += "  " + port.declaration + ";\n";
    return text + "\n" + instanceText(module, parameters, ports) + "\n" + stimulusText(ports) + "\nendmodule\n";
}

ModuleEntry writeBenchSkeleton(BenchProject& project, const ModuleEntry& module) {
    const QDir& root = project.survey.files.folder();
    const QFileInfo source(module.file);
    const QDir folder = module.file.startsWith(root.path() + '/') ? source.dir() : root;
    const QString suffix = source.suffix().toLower() == "sv" ? ".sv" : ".v";
    const QString stem = QString::fromStdString(module.name).replace(QRegularExpression(R"(\W)"), "_") + "_tb";
    const auto isTaken = [&](const QString& name) {
        return folder.exists(name + suffix) ||
               std::ranges::count(project.benches(), name.toStdString(), &ModuleEntry::name) > 0;
    };
    QString name = stem;
    for (int number = 2; isTaken(name); ++number)
        name = stem + QString::number(number);

    ModuleEntry bench{name.toStdString(), folder.filePath(name + suffix)};
    const std::string text = benchSkeleton(project.survey.sources[module.file].text, module.name, bench.name);
    writeFile(bench.file, QByteArray::fromStdString(text));
    return bench;
}

} // namespace swordsim
