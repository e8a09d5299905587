#include "core/xilinx/BlockDesign.h"

#include "core/base/Translated.h"
#include "core/xilinx/Cores.h"
#include "core/xilinx/PackagedCores.h"

namespace swordsim {
namespace {

class DesignWriter {
public:
    DesignWriter(const BlockDesign& design, CoreContext& context)
        : design_(design), context_(context),
          name_(checkedName(QFileInfo(design.file).completeBaseName(), {design.file.toStdString(), 1})) {}

    QString write(bool needsWrapper) {
        for (int index = 0; index < std::ssize(design_.sheets); ++index)
            writeSheet(index);
        if (design_.lineOfBus > 0)
            refuse(design_.lineOfBus,
                   translated("this block design connects whole interfaces, such as AXI. Connect their single "
                              "pins, or run \"Generate Output Products\" on it in Vivado"));
        if (needsWrapper)
            text_ += header(name_ + "_wrapper", design_.sheets[0]) + name_ + " " + name_ + "_i (.*); endmodule\n";
        return text_;
    }

private:
    [[noreturn]] void refuse(int line, const std::string& message) const {
        throw Error({design_.file.toStdString(), line}, message);
    }

    QString moduleOfSheet(int index) const { return index == 0 ? name_ : QString("%1_group_%2").arg(name_).arg(index); }

    static QString header(const QString& module, const BlockDesign::Sheet& sheet) {
        QStringList ports;
        for (const BlockDesign::Port& port : sheet.ports) {
            const QString range =
                port.left == 0 && port.right == 0 ? "" : QString("[%1:%2] ").arg(port.left).arg(port.right);
            ports.append(port.direction + " wire " + range + escapedName(port.name));
        }
        return "module " + escapedName(module) + " (" + ports.join(", ") + "); ";
    }

    /// With its parameters.
    QString moduleOfCell(const BlockDesign::Cell& cell, int sheet) {
        if (cell.sheet >= 0 && cell.sheet <= sheet)
            refuse(cell.line, translated("the group '%1' holds itself", cell.name));
        if (cell.sheet >= 0)
            return moduleOfSheet(cell.sheet);
        Descriptor core = cell.core;
        if (core.name.isEmpty())
            core.name = moduleOfSheet(sheet) + "_" + cell.name;
        QString name = checkedName(core.name, {design_.file.toStdString(), cell.line});
        if (!core.isVendors() && !context_.packagedCores.contains(name.toStdString()))
            context_.packagedCores[name.toStdString()] = packagedCore(core, context_.files);
        if (!core.isVendors())
            return name;
        if (!isModelled(core))
            refuse(cell.line, translated("'%1' is Xilinx's core %2, of which there is no model. Take it out, or put a "
                                         "module in Verilog in its place",
                                         cell.name, core.type));
        if (blockDesignHelper(core))
            context_.descriptors.emplace(name, core);
        if (!context_.descriptors.contains(name) && !context_.brokenDescriptors.contains(name))
            refuse(cell.line,
                   translated("the descriptor of '%1', %2.xci, is missing. Put it anywhere in the project's folder",
                              cell.name, name));
        return name;
    }

    /// Only its descriptor tells the widths of a concatenation. Without one, it is written out where it is read.
    bool isWrittenOut(const BlockDesign::Cell& cell) const {
        return cell.core.isVendors() && cell.core.type.endsWith("concat") &&
               !context_.descriptors.contains(cell.core.name);
    }

    QString concatenationOf(const BlockDesign::Cell& cell, const BlockDesign::Sheet& sheet, int depth) {
        constexpr int deepest = 32;
        constexpr int mostParts = 20'000;
        QStringList parts;
        for (int index = cell.core.number("NUM_PORTS", 1, 128, 2) - 1; index >= 0; --index) {
            if (depth == deepest || ++partsWritten_ > mostParts)
                refuse(cell.line,
                       translated("the concatenation '%1' takes in its own output, or too many others", cell.name));
            const std::pair input(cell.name, QString("In%1").arg(index));
            const auto net = std::ranges::find_if(
                sheet.nets, [&](const BlockDesign::Net& it) { return std::ranges::count(it.ends, input) > 0; });
            const int width = cell.core.number(QString("IN%1_WIDTH").arg(index), 1, 4096, 1);
            parts.append(net == sheet.nets.end() ? QString("%1'b0").arg(width) : valueOf(*net, sheet, depth + 1));
        }
        return "{" + parts.join(", ") + "}";
    }

    /// The ports of the sheet that a net leads to, with any that drives it first.
    QStringList ownPortsOn(const BlockDesign::Net& net, const BlockDesign::Sheet& sheet) const {
        QStringList names;
        for (const auto& [cell, pin] : net.ends) {
            const auto port = std::ranges::find(sheet.ports, pin, &BlockDesign::Port::name);
            const bool isThere = cell.isEmpty() ? port != sheet.ports.end() : cellNamed(cell, sheet) != nullptr;
            if (!isThere)
                refuse(net.line,
                       translated("this net leads to '%1', which is not there", cell.isEmpty() ? pin : cell.left(40)));
            if (cell.isEmpty())
                names.insert(port->direction == "output" ? names.size() : 0, escapedName(pin));
        }
        return names;
    }

    static const BlockDesign::Cell* cellNamed(const QString& name, const BlockDesign::Sheet& sheet) {
        const auto cell = std::ranges::find(sheet.cells, name, &BlockDesign::Cell::name);
        return cell == sheet.cells.end() ? nullptr : &*cell;
    }

    /// Null unless a concatenation that is written out drives the net.
    const BlockDesign::Cell* concatenationBehind(const BlockDesign::Net& net, const BlockDesign::Sheet& sheet) const {
        for (const auto& [name, pin] : net.ends)
            if (const BlockDesign::Cell* cell = cellNamed(name, sheet); cell && pin == "dout" && isWrittenOut(*cell))
                return cell;
        return nullptr;
    }

    /// The widths of the cells' ports are not known here, so a net has no wire of its own: it is a port of the sheet,
    /// or else the port of the cell that drives it.
    QString valueOf(const BlockDesign::Net& net, const BlockDesign::Sheet& sheet, int depth = 0) {
        const QStringList ownPorts = ownPortsOn(net, sheet);
        if (const BlockDesign::Cell* concatenation = concatenationBehind(net, sheet))
            return concatenationOf(*concatenation, sheet, depth);
        const auto& [driver, output] = net.ends.front();
        return ownPorts.isEmpty() ? escapedName(driver) + "." + escapedName(output) : ownPorts[0];
    }

    void connect(const BlockDesign::Net& net, const BlockDesign::Sheet& sheet, QMap<QString, QStringList>& connections,
                 std::multimap<int, QString>& statements) {
        if (net.ends.empty())
            return;
        const QString value = valueOf(net, sheet);
        for (const QString& port : ownPortsOn(net, sheet))
            if (port != value)
                statements.emplace(net.line, "assign " + port + " = " + value + ";");
        for (const auto& [cell, pin] : net.ends) {
            const bool isItself = value == escapedName(cell) + "." + escapedName(pin);
            connections[cell].append("." + escapedName(pin) + "(" + (isItself ? QString() : value) + ")");
        }
    }

    void writeSheet(int index) {
        const BlockDesign::Sheet& sheet = design_.sheets[index];
        QMap<QString, QStringList> connections;
        std::multimap<int, QString> statements;
        for (const BlockDesign::Net& net : sheet.nets)
            connect(net, sheet, connections, statements);
        for (const BlockDesign::Cell& cell : sheet.cells)
            if (!isWrittenOut(cell))
                statements.emplace(cell.line, escapedName(moduleOfCell(cell, index)) + " " + escapedName(cell.name) +
                                                  " (" + connections[cell.name].join(", ") + ");");

        text_ += header(moduleOfSheet(index), sheet);
        for (const auto& [line, statement] : statements) {
            text_ += QString(std::max(0, line - line_), '\n') + statement + ' ';
            line_ = std::max(line_, line);
        }
        text_ += "endmodule ";
    }

    const BlockDesign& design_;
    CoreContext& context_;
    QString name_;
    QString text_;
    int line_ = 1;
    int partsWritten_ = 0;
};

} // namespace

QString BlockDesign::verilog(CoreContext& context, bool needsWrapper) const {
    return DesignWriter(*this, context).write(needsWrapper);
}

} // namespace swordsim
