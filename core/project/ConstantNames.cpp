#include "core/project/ConstantNames.h"

#include "core/base/VerilogNumber.h"
#include "core/verilog/Modules.h"

namespace swordsim {
namespace {

/// A name that stands beside a variable in the text.
struct NamedUse {
    /// Of two names for one value, that of the earlier role is taken.
    enum class Role { Assigned, CaseLabel, BitIndex, Compared };

    Role role = Role::Assigned;
    std::string name; ///< A macro has its backtick.
};

/// The uses in one module, by the variable's name.
struct ModuleUses {
    int firstLine = 0;
    int lastLine = 0;
    std::map<std::string, std::vector<NamedUse>, std::less<>> byVariable;
};

std::optional<std::uint64_t> plainNumber(std::string_view token) {
    const std::optional<VerilogNumber> number = VerilogNumber::parse(token);
    return number ? number->value() : std::nullopt;
}

class UseScanner {
public:
    UseScanner(const verilog::Code& code, const verilog::Range& extent) : code_(code) {
        uses.firstLine = code[extent.begin].line;
        uses.lastLine = code[extent.end - 1].line;
        for (std::size_t at = extent.begin; at < extent.end; ++at) {
            if (verilog::isAmong(code[at].text, {"case", "casez", "casex"}))
                cases_.push_back(code.is(at + 3, ")") ? code[at + 2].name() : "");
            else if (code.is(at, "endcase") && !cases_.empty())
                cases_.pop_back();
            else if (mayBeConstant(at))
                scanName(at);
        }
    }

    ModuleUses uses;

private:
    bool mayBeConstant(std::size_t at) const {
        return code_[at].isName() || code_[at].kind == verilog::Token::Kind::Macro;
    }
    bool isOneOf(std::size_t at, std::initializer_list<std::string_view> texts) const {
        return verilog::isAmong(code_[at].text, texts);
    }
    void add(std::string_view variable, NamedUse::Role role, std::size_t constant) {
        uses.byVariable[std::string(variable)].push_back({role, std::string(code_[constant].name())});
    }

    void scanName(std::size_t at) {
        const std::string_view name = code_[at].name();
        if (isOneOf(at + 1, {"=", "<="}))
            scanValue(name, at + 2);
        if (code_.is(at + 1, "[") && mayBeConstant(at + 2) && code_.is(at + 3, "]"))
            add(name, NamedUse::Role::BitIndex, at + 2);
        if (isOneOf(at + 1, {"==", "!="}) && mayBeConstant(at + 2) && isOneOf(at + 3, {")", "&", "|", "?", ";"})) {
            add(name, NamedUse::Role::Compared, at + 2);
            add(code_[at + 2].name(), NamedUse::Role::Compared, at);
        }
        const bool startsItem = isOneOf(at - 1, {";", ")", "end", "endcase", ","});
        if (!cases_.empty() && startsItem && code_.is(endOfLabels(at), ":"))
            add(cases_.back(), NamedUse::Role::CaseLabel, at);
    }

    std::size_t endOfLabels(std::size_t at) const {
        while (code_.is(at + 1, ",") && mayBeConstant(at + 2))
            at += 2;
        return at + 1;
    }

    /// Takes the names that are the whole value, or a whole arm of a `?:`.
    void scanValue(std::string_view variable, std::size_t first) {
        int depth = 0;
        for (std::size_t at = first; at < code_.size() && !code_.is(at, ";");) {
            depth += (code_.is(at, "(") ? 1 : 0) - (code_.is(at, ")") ? 1 : 0);
            if (depth < 0 || (depth == 0 && code_.is(at, ",")))
                return;
            std::size_t before = at - 1;
            std::size_t after = at + 1;
            for (; code_.is(before, "(") && code_.is(after, ")"); ++after)
                --before;
            const bool startsArm = before < first || isOneOf(before, {"?", ":"});
            if (mayBeConstant(at) && startsArm && isOneOf(after, {";", ":", ")", ","}))
                add(variable, NamedUse::Role::Assigned, at);
            at = isOneOf(at, {"[", "{"}) ? code_.after(at) : at + 1;
        }
    }

    const verilog::Code& code_;
    std::vector<std::string_view> cases_; ///< What each open `case` selects by, if that is one name.
};

class ConstantNamer {
public:
    ConstantNamer(Survey& survey, const SourceMap& sourceMap) : sourceMap_(sourceMap) {
        for (const QString& path : survey.needed)
            scanFile(survey, path);
    }

    void name(circuit::Variable& variable, const circuit::Instance& instance) const {
        const Type& type = *variable.type;
        const std::string file = sourceMap_.explain(variable.declared.file);
        std::vector<NamedUse> uses = usesOf(variable, file);
        std::ranges::stable_sort(uses, {}, &NamedUse::role);
        // The bits of a one-hot register are named one by one. A single named bit is only a flag.
        std::set<std::string> bitNames;
        for (const NamedUse& use : uses)
            if (use.role == NamedUse::Role::BitIndex && valueOf(use.name, instance, file))
                bitNames.insert(use.name);
        Type named = type;
        for (const NamedUse& use : uses) {
            std::optional<std::uint64_t> value = valueOf(use.name, instance, file);
            if (value && use.role == NamedUse::Role::BitIndex)
                value = std::ssize(bitNames) == type.width ? bitAt(type, *value) : std::nullopt;
            else if (bitNames.contains(use.name))
                continue;
            if (value && *value <= circuit::maskOf(type.width))
                named.enumNames.emplace(*value, use.name.substr(use.name.starts_with('`') ? 1 : 0));
        }
        if (!named.enumNames.empty())
            variable.type = std::make_shared<Type>(std::move(named));
    }

private:
    static std::optional<std::uint64_t> bitAt(const Type& type, std::uint64_t index) {
        const std::int64_t bit = std::abs(static_cast<std::int64_t>(index & INT32_MAX) - type.right);
        return bit < type.width ? std::optional(std::uint64_t{1} << bit) : std::nullopt;
    }

    void scanFile(Survey& survey, const QString& path) {
        const std::string file = path.toStdString();
        if (path.isEmpty() || !modules_.emplace(file, std::vector<ModuleUses>()).second)
            return;
        const SourceFile& source = survey.sources[path];
        const verilog::Code code(source.text);
        for (const verilog::Module& module : verilog::scanModules(code))
            modules_[file].push_back(UseScanner(code, module.extent).uses);
        addDefinitions(source.text, code, file);
        for (const auto& entry : source.includes)
            scanFile(survey, entry.second);
    }

    /// Macros, and parameters that may stand outside any module. Only those that are a plain number count.
    void addDefinitions(const std::string& text, const verilog::Code& code, const std::string& file) {
        for (const verilog::Token& token : verilog::tokenize(text)) {
            if (token.kind != verilog::Token::Kind::Directive)
                continue;
            std::vector<verilog::Token> words = verilog::tokenize(token.text.substr(1));
            std::erase_if(words, [](const verilog::Token& word) { return word.text == "(" || word.text == ")"; });
            if (words.size() == 3 && words[0].text == "define")
                definitions_["`" + std::string(words[1].text)].emplace_back(file, plainNumber(words[2].text));
        }
        for (std::size_t at = 0; at < code.size(); ++at) {
            if (!verilog::isAmong(code[at].text, {"parameter", "localparam"}))
                continue;
            for (const std::size_t end = code.find(at, {";", ")"}); at < end; ++at)
                if (code.is(at + 1, "=") && verilog::isAmong(code[at + 3].text, {",", ";"}))
                    definitions_[std::string(code[at].name())].emplace_back(file, plainNumber(code[at + 2].text));
        }
    }

    std::vector<NamedUse> usesOf(const circuit::Variable& variable, const std::string& file) const {
        const auto modules = modules_.find(file);
        if (modules == modules_.end())
            return {};
        for (const ModuleUses& module : modules->second) {
            const auto uses = module.byVariable.find(variable.path.substr(variable.path.rfind('.') + 1));
            const int line = variable.declared.line;
            if (line >= module.firstLine && line <= module.lastLine && uses != module.byVariable.end())
                return uses->second;
        }
        return {};
    }

    std::optional<std::uint64_t> valueOf(const std::string& name, const circuit::Instance& instance,
                                         const std::string& file) const {
        const auto parameter = std::ranges::find(instance.parameters, name, &circuit::Parameter::name);
        if (parameter != instance.parameters.end())
            return parameter->value && parameter->value->isConstant() ? std::optional(parameter->value->value)
                                                                      : std::nullopt;
        const auto definitions = definitions_.find(name);
        if (definitions == definitions_.end())
            return std::nullopt;
        std::set<std::optional<std::uint64_t>> here;
        std::set<std::optional<std::uint64_t>> anywhere;
        for (const auto& [where, value] : definitions->second) {
            anywhere.insert(value);
            if (where == file)
                here.insert(value);
        }
        const auto& values = here.empty() ? anywhere : here;
        return values.size() == 1 ? *values.begin() : std::nullopt;
    }

    const SourceMap& sourceMap_;
    std::map<std::string, std::vector<ModuleUses>> modules_; ///< By file.
    /// For each name, the files that define it and the values that they give it.
    std::map<std::string, std::vector<std::pair<std::string, std::optional<std::uint64_t>>>> definitions_;
};

} // namespace

void nameConstants(circuit::Circuit& circuit, Survey& survey, const SourceMap& sourceMap) {
    const ConstantNamer namer(survey, sourceMap);
    for (circuit::Variable& variable : circuit.variables) {
        const Type* type = variable.type.get();
        if (type && type->kind == Type::Kind::Bits && type->width <= 64 && type->enumNames.empty())
            namer.name(variable, circuit.instances[variable.instance]);
    }
}

} // namespace swordsim
