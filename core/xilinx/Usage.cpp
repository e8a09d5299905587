#include "core/xilinx/Usage.h"

#include "core/base/VerilogNumber.h"

#include <algorithm>

namespace swordsim {
namespace {

std::optional<int> literalValue(const std::string& text) {
    const auto number = VerilogNumber::parse(QString::fromStdString(text).remove(' ').toStdString());
    const std::optional<std::uint64_t> value = number ? number->value() : std::nullopt;
    return value && *value <= INT_MAX ? std::optional(int(*value)) : std::nullopt;
}

const verilog::Instance::Connection* connectionNamed(const std::vector<verilog::Instance::Connection>& connections,
                                                     const QString& port) {
    const auto found = std::ranges::find(connections, port, [](const auto& it) { return fromVerilog(it.port); });
    return found == connections.end() ? nullptr : &*found;
}

} // namespace

Usage::Usage(const CoreSupplier::Wanted& wanted) : wanted(wanted), module(QString::fromStdString(wanted.name)) {
    if (wanted.shell)
        for (const std::string_view port : wanted.shell->ports)
            ports_.append(fromVerilog(port));
    else
        for (const auto& [parent, instance] : wanted.uses)
            for (const verilog::Instance::Connection& connection : instance->connections)
                if (!connection.port.empty())
                    ports_.append(fromVerilog(connection.port));
    ports_.removeDuplicates();
}

Location Usage::where() const {
    return wanted.uses.empty() ? Location() : wanted.code[wanted.uses.front().second->module].where();
}

bool Usage::isByPosition() const {
    return std::ranges::any_of(wanted.uses, [](const auto& use) {
        return !use.second->connections.empty() && use.second->connections.front().port.empty();
    });
}

bool Usage::startsWithInput() const {
    return std::ranges::any_of(wanted.uses, [&](const auto& use) {
        const auto& connections = use.second->connections;
        if (connections.empty() || !connections.front().port.empty())
            return false;
        const auto* net = use.first->declarationOf(wanted.code, wanted.code[connections.front().value.begin].name());
        return net && net->direction == "input";
    });
}

bool Usage::isTied(const QString& port, bool level) const {
    return std::ranges::all_of(wanted.uses, [&](const auto& use) {
        const auto* connection = connectionNamed(use.second->connections, port);
        return connection &&
               literalValue(wanted.code.joined(connection->value.begin, connection->value.end)) == int(level);
    });
}

bool Usage::setsParameter(const QString& name) const {
    return std::ranges::all_of(wanted.uses,
                               [&](const auto& use) { return connectionNamed(use.second->parameters, name); });
}

QStringList Usage::parameters() const {
    QStringList names;
    for (const auto& [parent, instance] : wanted.uses)
        for (const verilog::Instance::Connection& parameter : instance->parameters)
            if (!parameter.port.empty())
                names.append(fromVerilog(parameter.port));
    names.removeDuplicates();
    return names;
}

/// Sums and products of numbers and of the module's parameters, at their default values.
std::optional<int> Usage::constant(const verilog::Module& scope, verilog::Range range, int depth) const {
    const verilog::Code& code = wanted.code;
    constexpr std::size_t longestSum = 16;
    if (range.empty() || depth > 6 || range.end - range.begin > longestSum)
        return {};
    for (const std::string_view signs : {"+-", "*"})
        for (std::size_t at = range.end - 1; at > range.begin; --at)
            if (code[at].text.size() == 1 && signs.find(code[at].text) != std::string_view::npos) {
                const std::optional<qint64> left = constant(scope, {range.begin, at}, depth + 1);
                const std::optional<qint64> right = constant(scope, {at + 1, range.end}, depth + 1);
                if (!left || !right)
                    return {};
                const qint64 sum = code.is(at, "+") ? *left + *right : *left - *right;
                const qint64 value = code.is(at, "*") ? *left * *right : sum;
                return std::abs(value) < 1 << 24 ? std::optional(int(value)) : std::nullopt;
            }
    if (!code[range.begin].isName() || range.end != range.begin + 1)
        return literalValue(code.joined(range.begin, range.end));
    for (std::size_t at = scope.extent.begin; at < scope.extent.end; ++at)
        if (code.is(at, code[range.begin].text) && code.is(at + 1, "="))
            return constant(scope, {at + 2, code.find(at, {",", ";", ")"})}, depth + 1);
    return {};
}

int Usage::widthOfBrackets(const verilog::Module& scope, verilog::Range brackets) const {
    const std::size_t colon = wanted.code.find(brackets.begin + 1, {":", "]"});
    if (!wanted.code.is(colon, ":"))
        return 0;
    const std::optional<qint64> left = constant(scope, {brackets.begin + 1, colon});
    const std::optional<qint64> right = constant(scope, {colon + 1, brackets.end - 1});
    return left && right ? int(std::min<qint64>(std::abs(*left - *right) + 1, 1 << 24)) : 0;
}

int Usage::widthOfNet(const verilog::Module& scope, verilog::Range value) const {
    const verilog::Code& code = wanted.code;
    const verilog::Declaration* net = value.empty() ? nullptr : scope.declarationOf(code, code[value.begin].name());
    if (net && value.end == value.begin + 1) {
        if (!net->bits.empty())
            return widthOfBrackets(scope, net->bits);
        return net->type && code.is(*net->type, "integer") ? 0 : 1;
    }
    const bool isSlice = net && code.is(value.begin + 1, "[") && code.after(value.begin + 1) == value.end;
    return isSlice ? widthOfBrackets(scope, {value.begin + 1, value.end}) : 0;
}

int Usage::widthOf(const QString& port) const {
    if (wanted.shell) {
        const verilog::Declaration* declaration = wanted.shell->declarationOf(wanted.code, port.toStdString());
        if (!declaration)
            return 0;
        return declaration->bits.empty() ? 1 : widthOfBrackets(*wanted.shell, declaration->bits);
    }
    int width = 0;
    for (const auto& [parent, instance] : wanted.uses)
        if (const auto* connection = connectionNamed(instance->connections, port))
            width = std::max(width, widthOfNet(*parent, connection->value));
    return width;
}

} // namespace swordsim
