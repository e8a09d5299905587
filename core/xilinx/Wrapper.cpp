#include "core/xilinx/Wrapper.h"

#include "core/base/PlainName.h"
#include "core/base/Translated.h"
#include "core/verilog/Tokens.h"

#include <algorithm>

namespace swordsim {

QString escapedName(const QString& name) {
    const std::string text = name.toStdString();
    return isPlainName(name) && verilog::tokenize(text).front().isName() ? name : "\\" + name + " ";
}

QString checkedName(const QString& name, const Location& where) {
    if (!isPlainName(name) || name.size() > longestCoreName)
        throw Error(where, translated("the name '%1' may have only letters, digits and underscores", name.left(40)));
    return name;
}

void Wrapper::set(const QString& parameter, qint64 value) {
    setExpression(parameter, QString::number(value));
}

void Wrapper::setText(const QString& parameter, const QString& value) {
    setExpression(parameter, '"' + value + '"');
}

void Wrapper::setBits(const QString& parameter, int width, const QString& hexDigits) {
    setExpression(parameter, QString::number(width) + "'h" + hexDigits);
}

void Wrapper::setExpression(const QString& parameter, const QString& expression) {
    settings_.append("." + parameter + "(" + expression + ")");
}

void Wrapper::input(const QString& name, const QString& modelPort, int width) {
    ports.push_back({name, modelPort, QString::number(width)});
}

void Wrapper::output(const QString& name, const QString& modelPort, int width) {
    ports.push_back({.name = name, .modelPort = modelPort, .width = QString::number(width), .isOutput = true});
}

void Wrapper::inputIf(bool exists, const QString& name, const QString& modelPort, int width, const QString& idle) {
    if (exists)
        input(name, modelPort, width);
    else if (!modelPort.isEmpty())
        tie(modelPort, idle);
}

void Wrapper::outputIf(bool exists, const QString& name, const QString& modelPort, int width) {
    if (exists)
        output(name, modelPort, width);
    else if (!modelPort.isEmpty())
        tie(modelPort, "");
}

void Wrapper::tie(const QString& modelPort, const QString& expression) {
    idle_.emplace_back(modelPort, expression);
}

bool Wrapper::follow(const QStringList& names) {
    std::vector<Port> ordered;
    for (const QString& name : names) {
        auto port = std::ranges::find(ports, name, &Port::name);
        if (port == ports.end())
            port = std::ranges::find(ports, name.toLower(), [](const Port& it) { return it.name.toLower(); });
        if (port == ports.end() || std::ranges::count(ordered, port->name, &Port::name) > 0)
            continue;
        port->name = name;
        ordered.push_back(*port);
    }
    const bool areAll = ordered.size() == ports.size() && std::ssize(ports) == names.size();
    if (areAll)
        ports = ordered;
    return areAll;
}

QString Wrapper::connectionOf(const QString& modelPort) const {
    if (const auto port = std::ranges::find(ports, modelPort, &Port::modelPort); port != ports.end())
        return escapedName(port->name);
    for (const auto& [idlePort, value] : idle_)
        if (idlePort == modelPort)
            return connectionOf(value);
    return modelPort;
}

QByteArray Wrapper::text(const QString& module) const {
    QStringList header;
    QStringList connections;
    QString assignments;
    for (const Port& port : ports) {
        const QString range = port.width == "1" ? "" : "[" + port.width + "-1:0] ";
        header.append((port.isOutput ? "    output wire " : "    input wire ") + range + escapedName(port.name));
        if (!port.modelPort.isEmpty())
            connections.append("." + port.modelPort + "(" + escapedName(port.name) + ")");
        else if (port.isOutput)
            assignments += "  assign " + escapedName(port.name) + " = " + port.value + ";\n";
    }
    for (const auto& [modelPort, value] : idle_)
        connections.append("." + modelPort + "(" + connectionOf(value) + ")");

    QString text = "module " + escapedName(module) + (parameters.isEmpty() ? "" : " #(" + parameters + ")") + " (\n" +
                   header.join(",\n") + "\n);\n" + body + assignments;
    if (!model_.isEmpty())
        text += "  " + model_ + (settings_.isEmpty() ? "" : " #(\n      " + settings_.join(",\n      ") + "\n  )") +
                " u_model (\n      " + connections.join(",\n      ") + "\n  );\n";
    return (text + "endmodule\n").toUtf8();
}

} // namespace swordsim
