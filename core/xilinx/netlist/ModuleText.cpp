#include "core/xilinx/netlist/ModuleText.h"

#include "core/xilinx/Primitives.h"
#include "core/xilinx/Wrapper.h"
#include "core/xilinx/netlist/Expressions.h"

namespace swordsim::netlist {
namespace {

std::string escaped(const std::string& name) {
    return escapedName(QString::fromStdString(name)).toStdString();
}

class ModuleWriter {
public:
    ModuleWriter(Module module, std::string filePrefix)
        : module_(std::move(module)), filePrefix_(std::move(filePrefix)) {
        for (Module::Register& stored : module_.registers) {
            nameEdge(stored.clock);
            if (stored.resetsAtOnce && stored.reset != low)
                nameEdge(stored.reset);
        }
        for (Module::Memory& memory : module_.memories)
            if (memory.write != low)
                nameEdge(memory.clock);
    }

    CoreSupplier::Supply write(const Usage& usage) {
        const Expressions expressions(module_, module_.roots());
        std::string text = header(usage);
        for (const Word& wire : module_.wires)
            text += "  wire " + declared(wire) + ";\n";
        for (const Module::Register& stored : module_.registers)
            text += "  reg " + declared(stored.bits) + " = " + expressions(stored.initial) + ";\n";
        for (const Module::Memory& memory : module_.memories)
            text += memoryDeclaration(memory);
        text += expressions.wires();

        for (const Module::Assignment& assignment : module_.assignments)
            text += "  assign " + expressions(assignment.target) + " = " + expressions(assignment.value) + ";\n";
        for (const Module::Register& stored : module_.registers)
            text += registerText(stored, expressions);
        for (const Module::Memory& memory : module_.memories)
            if (memory.write != low)
                text += "  always @(" + edgeText(memory.clock, expressions) + ") if (" + expressions({memory.write}) +
                        ") " + memory.name + "[" + expressions(memory.address) + "] <= " + expressions(memory.data) +
                        ";\n";
        for (const Module::Instance& instance : module_.instances)
            text += instanceText(instance, expressions);
        return {QByteArray::fromStdString(text + "endmodule\n"), std::move(data_)};
    }

private:
    /// An edge must be that of a declared bit, so any other node gets a wire.
    void nameEdge(Node& node) {
        const Lut function = module_.gates.functionOf(node);
        if (function.inputs.size() == 1 && module_.gates[function.inputs[0]].isBit() &&
            module_.busOf(function.inputs[0]).kind == Bus::Kind::Declared)
            return;
        const auto [wire, isNew] = edgeWires_.try_emplace(node);
        if (isNew) {
            wire->second = module_.addWire("trigger", 1)[0];
            module_.assignments.push_back({{wire->second}, {node}});
        }
        node = wire->second;
    }

    std::string edgeText(Node node, const Expressions& expressions) const {
        const Lut function = module_.gates.functionOf(node);
        return (function.isInverter() ? "negedge " : "posedge ") + expressions(function.inputs);
    }

    std::string declared(const Word& bits) const {
        const Bus& bus = module_.busOf(bits[0]);
        return rangeText(bus.width, bus.lsb) + escaped(bus.name);
    }

    std::string header(const Usage& usage) {
        std::vector<Module::Port> ports = module_.ports;
        if (usage.wanted.shell)
            std::ranges::stable_sort(ports, {}, [&](const Module::Port& port) {
                return std::size_t(usage.ports().indexOf(QString::fromStdString(module_.busOf(port.bits[0]).name)));
            });
        std::string text = "module " + escaped(usage.wanted.name) + " (";
        for (const Module::Port& port : ports) {
            text += &port == ports.data() ? "\n" : ",\n";
            if (port.direction == PortDirection::Inout)
                text += "    inout wire ";
            else
                text += port.direction == PortDirection::Input ? "    input wire " : "    output wire ";
            text += declared(port.bits);
        }
        text += "\n);\n";
        // Synthesis has fixed the values, but an instance may still set them.
        for (const QString& parameter : usage.parameters())
            text += "  parameter " + escapedName(parameter).toStdString() + " = 0;\n";
        return text;
    }

    std::string memoryDeclaration(const Module::Memory& memory) {
        const std::string file = filePrefix_ + std::to_string(data_.size()) + ".mem";
        QByteArray& lines = data_[file];
        for (const std::uint64_t word : memory.words)
            lines += QByteArray::number(qulonglong{word}, 16) + '\n';
        return "  reg " + rangeText(memory.width) + memory.name + " [0:" + std::to_string(memory.words.size() - 1) +
               "];\n  initial $readmemh(\"" + file + "\", " + memory.name + ");\n";
    }

    std::string registerText(const Module::Register& stored, const Expressions& expressions) const {
        const std::string name = expressions(stored.bits);
        std::string text = "  always @(" + edgeText(stored.clock, expressions);
        if (stored.resetsAtOnce && stored.reset != low)
            text += " or " + edgeText(stored.reset, expressions);
        text += ")\n    ";
        if (stored.reset != low)
            text += "if (" + expressions({stored.reset}) + ") " + name + " <= " + expressions(stored.resetValue) +
                    ";\n    else ";
        if (stored.enable != high)
            text += "if (" + expressions({stored.enable}) + ") ";
        return text + name + " <= " + expressions(stored.next) + ";\n";
    }

    /// Most properties are notes of the vendor's tools, so only those that our model has as parameters are passed on.
    static std::string instanceText(const Module::Instance& instance, const Expressions& expressions) {
        const QSet<QString> parameters = parametersOfPrimitive(QString::fromStdString(instance.type));
        QStringList settings;
        for (const auto& [name, literal] : instance.properties)
            if (parameters.contains(name.c_str()))
                settings.append(QString(".%1(%2)").arg(name.c_str(), literal.c_str()));
        QStringList connections;
        for (const auto& [pin, word] : instance.pins)
            connections.append(QString(".%1(%2)").arg(escaped(pin).c_str(), expressions(word).c_str()));
        return "  " + escaped(instance.type) +
               (settings.isEmpty() ? "" : " #(" + settings.join(",\n ").toStdString() + ")") + " " + instance.name +
               " (" + connections.join(",\n ").toStdString() + ");\n";
    }

    Module module_;
    std::string filePrefix_;
    std::map<Node, Node> edgeWires_;
    std::map<std::string, QByteArray> data_;
};

} // namespace

CoreSupplier::Supply writeModule(Module module, const Usage& usage, const std::string& filePrefix) {
    return ModuleWriter(std::move(module), filePrefix).write(usage);
}

} // namespace swordsim::netlist
