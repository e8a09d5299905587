#include "core/verilog/PortExpressions.h"

#include "core/base/Translated.h"
#include "core/verilog/Rewriter.h"

#include <algorithm>
#include <set>

namespace swordsim::verilog {
namespace {

/// A signal that is a whole port takes the port's name. Any other becomes a wire, which a new port is assigned to or
/// from.
class PortRewriter {
public:
    PortRewriter(const Code& code, const Module& module, Rewriter& rewriter)
        : code_(code), module_(module), rewriter_(rewriter) {}

    void rewrite() {
        std::size_t open = module_.extent.begin + 2;
        if (code_.is(open, "#"))
            open = code_.after(open + 1);
        if (!code_.is(open, "("))
            return;
        const Range body{code_.after(open), module_.extent.end};
        std::vector<std::size_t> ports;
        for (std::size_t at = open + 1; at + 1 < body.begin; at = code_.find(at, {",", ")"}) + 1)
            if (code_.is(at, ".") && code_.is(at + 2, "("))
                ports.push_back(at + 1);
        if (ports.empty())
            return;

        for (const std::size_t port : ports)
            newNames_[code_[port].name()] = std::string(code_[port].name()) + "_inside";
        for (const std::size_t port : ports)
            if (isWhole(port))
                newNames_[code_[port + 2].name()] = std::string(code_[port].text) + " ";
        for (std::size_t index = body.begin; index < body.end; ++index)
            if (newText(index) != code_[index].text)
                rewriter_.replace(index, newText(index));
        for (const std::size_t port : ports) {
            rewriter_.remove({port - 1, port});
            rewriter_.remove({port + 1, code_.after(port + 1)});
            if (!isWhole(port))
                addPort(port);
        }
        for (const Declaration& declaration : module_.declarations)
            makeWires(declaration);
    }

private:
    bool isWhole(std::size_t port) const { return code_[port + 2].isName() && code_.is(port + 3, ")"); }

    std::string newText(std::size_t index) const {
        const auto renamed = newNames_.find(code_[index].name());
        const bool isRenamed = renamed != newNames_.end() && !code_.is(index - 1, ".");
        return isRenamed ? renamed->second : std::string(code_[index].text);
    }

    std::string newText(Range range) const {
        std::string text;
        for (std::size_t index = range.begin; index < range.end; ++index)
            text += newText(index) + (code_[index].kind == Token::Kind::Symbol ? "" : " ");
        return text;
    }

    void addPort(std::size_t port) {
        const Range inside{port + 2, code_.after(port + 1) - 1};
        const std::string name = std::string(code_[port].text) + " ";
        const std::size_t end = code_.find(module_.extent.begin, {"endmodule"});
        if (inside.empty())
            return rewriter_.insertBefore(end, "input " + name + ";");
        std::set<std::string_view> directions;
        for (const Declaration& declaration : module_.declarations)
            for (const Declaration::Item& item : declaration.items)
                for (std::size_t index = inside.begin; index < inside.end && !declaration.direction.empty(); ++index)
                    if (code_[index].name() == code_[item.name].name()) {
                        directions.insert(declaration.direction);
                        parts_.insert(code_[index].name());
                    }
        if (directions.size() != 1 || directions.contains("inout"))
            throw Error(code_[port].where(),
                        translated("the parts of a port must all be declared as inputs, or all as outputs"));
        const std::string value = newText(inside);
        const bool isInput = directions.contains("input");
        rewriter_.insertBefore(end, std::string(*directions.begin()) + " wire [$bits(" + value + ")-1:0] " + name +
                                        "; assign " + (isInput ? value + " = " + name : name + " = " + value) + ";");
    }

    bool isDeclaredAgain(std::string_view name) const {
        return std::ranges::any_of(module_.declarations, [&](const Declaration& declaration) {
            return declaration.direction.empty() && std::ranges::any_of(declaration.items, [&](const auto& item) {
                       return code_[item.name].name() == name;
                   });
        });
    }

    /// Declares each of the ports on its own, and those that are parts without their direction.
    void makeWires(const Declaration& declaration) {
        const auto isPart = [&](const Declaration::Item& item) { return parts_.contains(code_[item.name].name()); };
        if (declaration.direction.empty() || std::ranges::none_of(declaration.items, isPart))
            return;
        const std::string type = newText(Range{declaration.begin + 1, declaration.items[0].name});
        std::string text;
        for (const Declaration::Item& item : declaration.items) {
            if (isPart(item) && isDeclaredAgain(code_[item.name].name()))
                continue;
            const std::string_view netKind = declaration.type ? "" : "wire";
            const std::string_view start = isPart(item) ? netKind : declaration.direction;
            text.append(start).append(" ").append(type).append(newText(Range{item.name, item.end})).append("; ");
        }
        rewriter_.remove({declaration.begin, declaration.items.back().end + 1});
        rewriter_.replace(declaration.begin, text);
    }

    const Code& code_;
    const Module& module_;
    Rewriter& rewriter_;
    std::map<std::string_view, std::string> newNames_;
    std::set<std::string_view> parts_;
};

} // namespace

std::string withoutPortExpressions(std::string_view text) {
    const Code code(text);
    Rewriter rewriter(code);
    for (const Module& module : scanModules(code))
        PortRewriter(code, module, rewriter).rewrite();
    return rewriter.result();
}

} // namespace swordsim::verilog
