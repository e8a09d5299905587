#include "core/verilog/Repairs.h"

#include "core/base/Translated.h"
#include "core/base/VerilogNumber.h"
#include "core/verilog/IndexChecks.h"
#include "core/verilog/PortExpressions.h"
#include "core/verilog/TruthTables.h"

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

namespace swordsim::verilog {
namespace {

void note(Problems& repairs, const Location& where, const std::string& text) {
    repairs.push_back({Problem::Severity::Repair, where, text});
}

/// True if Verilator would refuse the number for having more digits than its size allows.
bool hasTooManyDigits(const VerilogNumber& number) {
    const auto size = static_cast<std::size_t>(number.size);
    const int bitsInDigit = std::countr_zero(static_cast<unsigned>(number.radix));
    const bool hasSpareDigit = number.radix != 10 && number.bits.size() >= size + bitsInDigit;
    return size > 0 && (hasSpareDigit || number.bitsNeeded() > size);
}

class ModuleRepairer {
public:
    ModuleRepairer(std::string_view text, Problems& repairs) : code_(text), repairs_(repairs) {}

    std::string repair(Purpose purpose) {
        for (std::size_t index = 0; index < code_.size(); ++index) {
            if (code_[index].kind == Token::Kind::Number)
                repairNumber(index);
            if (code_[index].kind == Token::Kind::String && purpose == Purpose::Board)
                repairWindowsPath(index);
        }
        for (const Module& module : modules_) {
            if (repairedName(module.name) != module.name) {
                rewriter_.replace(module.extent.begin + 1, repairedName(module.name));
                say(module.extent.begin,
                    translated("the module '%1' is renamed, since Verilator keeps that name for itself", module.name));
            }
            repairDeclarations(module);
            repairDrivenInputs(module);
            for (const Declaration::Item& input : inputsWithDefaults(module))
                rewriter_.remove({input.value.begin - 1, input.value.end});
            repairInstanceNames(module);
            for (const Instance& instance : module.instances)
                repairInstance(instance);
            if (purpose == Purpose::Board)
                addIndexChecks(code_, module, rewriter_);
        }
        return rewriter_.result();
    }

private:
    void say(std::size_t index, const std::string& text) { note(repairs_, code_[index].where(), text); }

    void warn(std::size_t index, const std::string& text, const char* code) {
        repairs_.push_back({Problem::Severity::Warning, code_[index].where(), text, code});
    }

    void repairNumber(std::size_t index) {
        const std::string_view written = code_[index].text;
        const std::optional<VerilogNumber> number = VerilogNumber::parse(written);
        if (!number || !hasTooManyDigits(*number))
            return;
        const std::string cut =
            std::to_string(number->size) + (number->isSigned ? "'sb" : "'b") + number->lowestBits(number->size);
        rewriter_.replace(index, cut);
        if (std::cmp_less_equal(number->bitsNeeded(), number->size) || number->meansAllOnes())
            return say(index, translated("%1 has too many digits; the lowest bits count", written));
        const std::optional<std::uint64_t> value = VerilogNumber::parse(cut)->value();
        warn(index,
             translated("%1 does not fit its own size, and counts as %2. Give it %3 bits", written,
                        value ? std::to_string(*value) : cut, number->bitsNeeded()),
             "CONSTANT");
    }

    /// Verilator would take the \t of "D:\lab\table.mem" for a tab, and refuse its \l.
    void repairWindowsPath(std::size_t index) {
        std::string text(code_[index].text);
        const bool isFileName = code_.is(index - 1, "(") && code_[index - 2].text.starts_with("$readmem");
        const bool startsAsPath = text.find(":\\") == 2 || text.starts_with("\".\\") || text.starts_with("\"..\\");
        const bool hasEnding = text.find('.', text.rfind('\\')) != text.npos;
        if ((isFileName || (startsAsPath && hasEnding)) && text.find("\\\"") == text.npos) {
            std::ranges::replace(text, '\\', '/');
            rewriter_.replace(index, text);
        }
    }

    void repairDeclarations(const Module& module) {
        std::map<std::string_view, const Declaration*> declared;
        for (const Declaration& declaration : module.declarations) {
            std::vector<Declaration::Item> doubles;
            for (const Declaration::Item& item : declaration.items) {
                const auto [entry, isNew] = declared.emplace(code_[item.name].name(), &declaration);
                const Declaration& first = *entry->second;
                // Outside the header, a port may get its direction and its type apart.
                const bool completes = !first.inHeader && first.direction.empty() != declaration.direction.empty() &&
                                       (!first.type || !declaration.type);
                if (completes && declaration.type)
                    entry->second = &declaration;
                if (isNew || completes || declaration.inHeader)
                    continue;
                doubles.push_back(item);
                mergeType(first, declaration);
                say(item.name, translated("'%1' is declared twice; the two are merged", entry->first));
            }
            if (!doubles.empty())
                dropItems(declaration, doubles);
        }
    }

    void repairDrivenInputs(const Module& module) {
        std::set<const Declaration*> turned;
        for (const std::size_t name : module.driven) {
            const Declaration* port = module.declarationOf(code_, code_[name].name());
            if (!port || port->direction != "input" || port->items.size() > 1 || !turned.insert(port).second)
                continue;
            rewriter_.replace(port->begin, "output");
            say(name,
                translated("the input '%1' is driven from inside; it is taken for an output", code_[name].name()));
        }
    }

    static std::vector<Declaration::Item> inputsWithDefaults(const Module& module) {
        std::vector<Declaration::Item> inputs;
        for (const Declaration& declaration : module.declarations)
            for (const Declaration::Item& item : declaration.items)
                if (declaration.inHeader && declaration.direction == "input" && !item.value.empty())
                    inputs.push_back(item);
        return inputs;
    }

    /// Older Verilators refuse an input with a default value, so each instance that leaves the input out is given it.
    void connectDefaults(const Instance& instance, const Module& module) {
        const std::vector<Instance::Connection>& given = instance.connections;
        const std::size_t close = code_.after(instance.open) - 1;
        const bool isByName = given.empty() || !given[0].port.empty();
        std::size_t count = given.size();
        for (const Declaration::Item& input : inputsWithDefaults(module)) {
            const std::string_view port = code_[input.name].name();
            const std::string value = code_.joined(input.value.begin, input.value.end);
            const auto position =
                static_cast<std::size_t>(std::ranges::find(module.ports, port) - module.ports.begin());
            const auto covers = [&](const Instance::Connection& it) { return it.port == port || it.port == "*"; };
            if (isByName && std::ranges::none_of(given, covers)) {
                rewriter_.insertBefore(close, count++ > 0 ? ", ." : ".");
                rewriter_.insertBefore(close, std::string(code_[input.name].text));
                rewriter_.insertBefore(close, "(" + value + ")");
            } else if (!isByName && position >= given.size()) {
                rewriter_.insertBefore(close, std::string(position + 1 - count, ',') + value);
                count = position + 1;
            } else if (!isByName && given[position].value.empty()) {
                rewriter_.insertBefore(given[position].value.end, value);
            }
        }
    }

    /// Vivado's own wrappers call their instance `inst`, also where a port has that name.
    void repairInstanceNames(const Module& module) {
        std::set<std::string_view> signalNames;
        for (const Declaration& declaration : module.declarations)
            for (const Declaration::Item& item : declaration.items)
                signalNames.insert(code_[item.name].name());
        for (const Instance& instance : module.instances) {
            if (!instance.name || !signalNames.contains(code_[*instance.name].name()))
                continue;
            const Token& name = code_[*instance.name];
            rewriter_.replace(*instance.name, std::string(name.text) + "_instance");
            say(*instance.name,
                translated("this instance has the name of a signal; it is called '%1_instance'", name.name()));
        }
    }

    /// Legal, but nearly always a port that was added to the module and not to its user.
    void warnOfShortList(const Instance& instance, const Module& module) {
        const std::size_t given = instance.connections.size();
        if (given == 0 || given >= module.ports.size() || !instance.connections[0].port.empty())
            return;
        warn(instance.module,
             translated("this instance of '%1' is connected by position, with %2 signals for %3 ports. '%4' is open, "
                        "and if a signal is missing further up, all after it are on the wrong port. Connect the ports "
                        "by name",
                        module.name, given, module.ports.size(), module.ports[given]),
             "BYPOSITION");
    }

    bool isRegister(const Declaration& declaration) const {
        return declaration.type && !isAmong(code_[*declaration.type].text, {"wire", "tri"});
    }

    void mergeType(const Declaration& first, const Declaration& second) {
        if (isRegister(second) && !isRegister(first) && retyped_.insert(first.begin).second) {
            if (first.type)
                rewriter_.replace(*first.type, "logic");
            else
                rewriter_.insertAfter(first.begin, "logic");
        }
        if (first.bits.empty() && first.items.size() == 1 && !second.bits.empty() &&
            resized_.insert(first.begin).second)
            rewriter_.insertBefore(first.items[0].name, code_.joined(second.bits.begin, second.bits.end));
    }

    /// What the dropped items were set to follows the declaration as statements.
    void dropItems(const Declaration& declaration, const std::vector<Declaration::Item>& doubles) {
        const std::size_t semicolon = declaration.items.back().end;
        for (const Declaration::Item& item : doubles)
            if (!item.value.empty())
                rewriter_.insertAfter(semicolon, (isRegister(declaration) ? "initial " : "assign ") +
                                                     textOf({item.name, item.end}) + ";");
        if (doubles.size() == declaration.items.size())
            return rewriter_.remove({declaration.begin, semicolon + 1});
        std::size_t comma = 0;
        for (const Declaration::Item& item : declaration.items)
            if (std::ranges::count(doubles, item.name, &Declaration::Item::name) != 0)
                rewriter_.remove({item.name, item.end + 1});
            else
                comma = item.end;
        rewriter_.replace(comma, ";");
    }

    /// With its literals mended.
    std::string textOf(Range range) const {
        const std::string text = code_.joined(range.begin, range.end);
        Problems listedAlready;
        return ModuleRepairer(text, listedAlready).repair(Purpose::Simulation);
    }

    void repairInstance(const Instance& instance) {
        const std::string_view name = code_[instance.module].name();
        const auto module = std::ranges::find(modules_, name, &Module::name);
        if (module == modules_.end())
            return;
        if (repairedName(name) != name)
            rewriter_.replace(instance.module, repairedName(name));
        warnOfShortList(instance, *module);
        connectDefaults(instance, *module);
        if (!instance.name) {
            const std::string given = "unnamed_" + std::to_string(++unnamed_);
            rewriter_.insertBefore(instance.open, " " + given);
            say(instance.module, translated("this instance of '%1' has no name; it is called '%2'", name, given));
        }
        for (std::size_t position = 0; position < instance.connections.size(); ++position) {
            auto [port, value] = instance.connections[position];
            if (port.empty() && position < module->ports.size())
                port = module->ports[position];
            if (value.end != value.begin + 1 || code_[value.begin].kind != Token::Kind::Number)
                continue;
            if (const Declaration* declaration = module->declarationOf(code_, port);
                declaration && declaration->direction == "output") {
                rewriter_.remove(value);
                say(value.begin, translated("the output '%1' is tied to a constant; it is left open", port));
            }
        }
    }

    Code code_;
    Problems& repairs_;
    std::vector<Module> modules_ = scanModules(code_);
    Rewriter rewriter_{code_};
    std::set<std::size_t> retyped_;
    std::set<std::size_t> resized_;
    int unnamed_ = 0;
};

} // namespace

std::string repairKeywords(std::string_view text, const std::string& file, Problems& repairs) {
    const Code code(text);
    // A file may be SystemVerilog in spite of its name, so only words that stand where no keyword can are taken for
    // names.
    std::set<std::string_view> names;
    for (std::size_t index = 1; index < code.size(); ++index) {
        const Token& before = code[index - 1];
        const std::string_view next = code[index + 1].text;
        const bool isDeclared = (before.isName() || isAmong(before.text, {"]", ",", "reg", "wire", "input", "output",
                                                                          "integer", "parameter", "localparam"})) &&
                                isAmong(next, {";", ",", ")", "="});
        const bool isMemory = isAmong(before.text, {"]", "reg"}) && next == "[";
        const bool isInstance = (before.isName() && next == "(") ||
                                (code[index + 1].isName() && code.is(index + 2, "(") && before.text == ";");
        const std::string_view word = code[index].text;
        if (isNewKeyword(word) && (isDeclared || isMemory || isInstance || isAmong(before.text, {".", "module"})) &&
            !isAmong(word, {"iff", "with", "return", "modport"}) && names.insert(word).second)
            note(repairs, {file, code[index].line},
                 translated("'%1' is a keyword in SystemVerilog; here it is taken for a name", word));
    }
    Rewriter rewriter(code);
    for (std::size_t index = 0; index < code.size(); ++index)
        if (names.contains(code[index].text))
            rewriter.replace(index, "\\" + std::string(code[index].text) + " ");
    return rewriter.result();
}

std::string repairModules(std::string_view text, Problems& repairs, Purpose purpose) {
    // A simulator for test benches reads these forms itself.
    const std::string plain =
        purpose == Purpose::Board ? withoutPortExpressions(withoutTruthTables(text)) : std::string(text);
    return ModuleRepairer(plain, repairs).repair(purpose);
}

std::string repairedName(std::string_view module) {
    return module == "TOP" ? "swordsim_TOP" : std::string(module);
}

} // namespace swordsim::verilog
