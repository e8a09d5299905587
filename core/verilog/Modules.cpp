#include "core/verilog/Modules.h"

#include <algorithm>
#include <set>

namespace swordsim::verilog {
namespace {

bool isDirection(std::string_view word) {
    return isAmong(word, {"input", "output", "inout"});
}

bool isDataType(std::string_view word) {
    return isAmong(word, {"wire", "reg", "logic", "integer", "tri"});
}

class ModuleScanner {
public:
    ModuleScanner(const Code& code, std::size_t begin) : code_(code), at_(begin) {}

    Module scan() {
        const std::string closer = "end" + std::string(word());
        if (is("module") || is("primitive"))
            module_.kind = Module::Kind::Module;
        else
            module_.kind = is("package") ? Module::Kind::Package : Module::Kind::Interface;
        module_.extent.begin = at_++;
        at_ += is("automatic") ? 1 : 0;
        module_.name = code_[at_++].name();
        header();
        while (at_ < code_.size() && !is(closer) && !is("module"))
            item();
        if (is(closer))
            at_ += code_.is(at_ + 1, ":") ? 3 : 1;
        module_.extent.end = std::min(at_, code_.size());
        // Without a name, an instance looks like the call of a task.
        std::erase_if(module_.instances,
                      [&](const Instance& it) { return !it.name && routines_.contains(code_[it.module].text); });
        return std::move(module_);
    }

private:
    std::string_view word() const { return code_[at_].text; }
    bool is(std::string_view text) const { return word() == text; }
    void pass() { at_ = std::max(code_.after(at_), at_ + 1); }

    void passSemicolon() {
        at_ = std::max(code_.find(at_, {";"}), at_);
        at_ += is("endmodule") ? 0 : 1;
    }

    /// The parts between the commas of the list in the brackets at `open`.
    std::vector<Range> listAt(std::size_t open) const {
        std::vector<Range> parts;
        const std::size_t close = code_.after(open) - 1;
        for (std::size_t begin = open + 1; begin <= close && close > open + 1; begin = parts.back().end + 1)
            parts.push_back({begin, std::min(code_.find(begin, {",", ")"}), close)});
        return parts;
    }

    void header() {
        while (is("import"))
            passSemicolon();
        if (is("#"))
            at_ = code_.after(at_ + 1);
        for (const Range& port : is("(") ? listAt(at_) : std::vector<Range>()) {
            if (isDirection(code_[port.begin].text))
                module_.declarations.push_back(declarationAt(port.begin, true));
            const std::optional<Declaration::Item> item = itemIn(port);
            if (item)
                module_.ports.push_back(code_[item->name].name());
            if (item && !module_.declarations.empty())
                module_.declarations.back().items.push_back(*item);
        }
        passSemicolon();
    }

    Declaration declarationAt(std::size_t index, bool inHeader) const {
        Declaration declaration{.begin = index, .inHeader = inHeader};
        if (isDirection(code_[index].text))
            declaration.direction = code_[index++].text;
        if (isDataType(code_[index].text))
            declaration.type = index++;
        index += code_.is(index, "signed") ? 1 : 0;
        declaration.bits = {index, code_.is(index, "[") ? code_.after(index) : index};
        return declaration;
    }

    /// The last name before any `=` is the one that is declared.
    std::optional<Declaration::Item> itemIn(Range range) const {
        std::optional<Declaration::Item> item;
        std::size_t index = range.begin;
        for (; index < range.end && !code_.is(index, "="); index = code_.after(index))
            if (code_[index].isName())
                item = {.name = index, .end = range.end};
        if (item)
            item->value = {index + 1, range.end};
        return item;
    }

    void declaration() {
        Declaration declaration = declarationAt(at_, false);
        for (bool more = true; more; at_ += is("endmodule") ? 0 : 1) {
            const Range range{at_, code_.find(at_, {",", ";"})};
            if (const auto item = itemIn(range))
                declaration.items.push_back(*item);
            at_ = range.end;
            more = is(",");
        }
        if (depth_ == 0)
            module_.declarations.push_back(declaration);
    }

    void item() {
        const std::string_view first = word();
        if (isDirection(first) || isDataType(first)) {
            declaration();
            const Declaration* last = module_.declarations.empty() ? nullptr : &module_.declarations.back();
            module_.isShell &=
                !last || std::ranges::all_of(last->items, [](const auto& it) { return it.value.empty(); });
            return;
        }
        module_.isShell &= isAmong(first, {"parameter", "localparam", ";"});
        if (isAmong(first, {"always", "always_ff", "always_comb", "always_latch", "initial"})) {
            ++at_;
            statement(0);
        } else if (first == "table") {
            at_ = code_.find(at_, {"endtable"});
            at_ += is("endtable") ? 1 : 0;
        } else if (isAmong(first, {"function", "task"})) {
            routines_.insert(code_[code_.find(at_, {"(", ";"}) - 1].text);
            at_ = code_.find(at_, {"endfunction", "endtask"});
        } else if (isAmong(first, {"begin", "end", "endfunction", "endtask"})) {
            if (first == "begin")
                ++depth_;
            else if (first == "end")
                --depth_;
            passKeywordAndLabel();
        } else if (code_[at_].kind == Token::Kind::Macro || code_[at_].kind == Token::Kind::Number ||
                   code_.is(at_ + 1, ":") ||
                   isAmong(first, {"generate", "endgenerate", "if", "else", "for", "case", "endcase", "(", ":",
                                   "endmodule"})) {
            pass();
        } else {
            if (first == "assign")
                module_.driven.push_back(at_ + 1);
            if (code_[at_].isName())
                instances();
            passSemicolon();
        }
    }

    std::vector<Instance::Connection> connectionsAt(std::size_t open) const {
        std::vector<Instance::Connection> connections;
        for (const Range& part : listAt(open))
            if (!code_.is(part.begin, "."))
                connections.push_back({{}, part});
            else
                connections.push_back({code_[part.begin + 1].name(), code_.is(part.begin + 2, "(")
                                                                         ? Range{part.begin + 3, part.end - 1}
                                                                         : Range{part.begin + 1, part.end}});
        return connections;
    }

    void instances() {
        Instance instance{.module = at_++};
        if (is("#")) {
            instance.parameters = connectionsAt(at_ + 1);
            at_ = code_.after(at_ + 1);
        }
        for (;; ++at_) {
            instance.name = code_[at_].isName() ? std::optional(at_++) : std::nullopt;
            if (is("["))
                pass();
            if (!is("("))
                return;
            instance.open = at_;
            instance.connections = connectionsAt(at_);
            module_.instances.push_back(instance);
            pass();
            if (!is(","))
                return;
        }
    }

    /// Such as `begin : name`.
    void passKeywordAndLabel() { at_ += code_.is(at_ + 1, ":") ? 3 : 1; }
    bool atEnd() const { return at_ >= code_.size() || is("endmodule"); }

    /// Passes what may stand before a statement: event controls, delays and the heads of loops.
    void prefixes() {
        while (
            isAmong(word(), {"@", "#", "for", "while", "repeat", "foreach", "wait", "forever", "unique", "priority"})) {
            const bool takesOperand = !isAmong(word(), {"forever", "unique", "priority"});
            at_ = takesOperand ? std::max(code_.after(at_ + 1), at_ + 1) : at_ + 1;
        }
    }

    void statement(int nesting) {
        prefixes();
        constexpr int deepestNesting = 500;
        while (is("if") && nesting < deepestNesting) {
            at_ = code_.after(at_ + 1);
            statement(nesting + 1);
            if (!is("else"))
                return;
            ++at_;
            if (!is("if"))
                return statement(nesting + 1);
        }
        if (is("begin") && nesting < deepestNesting) {
            passKeywordAndLabel();
            while (!atEnd() && !is("end"))
                statement(nesting + 1);
            if (!atEnd())
                passKeywordAndLabel();
        } else if (isAmong(word(), {"case", "casez", "casex"}) && nesting < deepestNesting) {
            for (at_ = code_.after(at_ + 1); !atEnd() && !is("endcase"); statement(nesting + 1)) {
                at_ = is("default") ? at_ + 1 : code_.find(at_, {":"});
                at_ += is(":") ? 1 : 0;
            }
            at_ += atEnd() ? 0 : 1;
        } else {
            const std::size_t sign = code_.find(at_, {"=", "<=", ";"});
            if (!code_.is(sign, ";") && code_[at_].isName())
                module_.assignments.push_back({{at_, sign}, code_.find(sign, {";"})});
            passSemicolon();
        }
    }

    const Code& code_;
    std::size_t at_;
    Module module_;
    std::set<std::string_view> routines_;
    int depth_ = 0;
};

} // namespace

const Declaration* Module::declarationOf(const Code& code, std::string_view name) const {
    for (const Declaration& declaration : declarations)
        for (const Declaration::Item& item : declaration.items)
            if (code[item.name].name() == name)
                return &declaration;
    return nullptr;
}

std::vector<Module> scanModules(const Code& code) {
    std::vector<Module> modules;
    for (std::size_t index = 0; index < code.size();) {
        const bool opens = isAmong(code[index].text, {"module", "primitive", "interface", "package"});
        index = opens ? modules.emplace_back(ModuleScanner(code, index).scan()).extent.end : index + 1;
    }
    return modules;
}

} // namespace swordsim::verilog
