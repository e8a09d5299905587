#include "core/project/Definitions.h"

#include "core/base/Translated.h"
#include "core/files/ProjectFiles.h"
#include "core/verilog/Rewriter.h"

#include <set>

namespace swordsim {
namespace {

auto fitnessOfDefinition(const ModuleDefinition& definition, const QString& user, const QStringList& files) {
    const QString path = QString::fromStdString(definition.where.file);
    const qsizetype shared = std::ranges::mismatch(path, user).in1 - path.begin();
    const qsizetype sharedFolder = path.left(shared).lastIndexOf('/');
    const bool isOriginal = !user.isEmpty() && !looksIncidental(path.mid(sharedFolder));
    const qsizetype position = std::ranges::find(files, path) - files.begin();
    return std::tuple(!definition.isShell, path == user, isOriginal, sharedFolder, -position);
}

ModuleDefinition definitionInText(const verilog::Code& code, const verilog::Module& module, const SourceMap& map) {
    const verilog::Token& first = code[module.extent.begin];
    const verilog::Token& last = code[module.extent.end - 1];
    return {map.explain(first.where()), module.isShell, {first.text.data(), last.text.data()}};
}

} // namespace

std::size_t chooseDefinition(std::string_view module, const std::vector<ModuleDefinition>& definitions,
                             const QString& user, const QStringList& files, Problems& repairs) {
    if (definitions.size() == 1)
        return 0;
    const auto chosen = std::ranges::max_element(
        definitions, {}, [&](const ModuleDefinition& it) { return fitnessOfDefinition(it, user, files); });
    for (const ModuleDefinition& other : definitions)
        if (!other.isShell && other.text != chosen->text && other.where != chosen->where)
            repairs.push_back(
                {Problem::Severity::Repair, other.where,
                 translated("the module '%1' is defined twice; the one in %2 is used", module, chosen->where.file)});
    return chosen - definitions.begin();
}

std::string keepNeededModules(std::string_view text, std::string_view top, const SourceMap& sourceMap,
                              const QStringList& files, Problems& repairs) {
    const verilog::Code code(text);
    const std::vector<verilog::Module> modules = verilog::scanModules(code);
    std::map<std::string_view, std::vector<const verilog::Module*>> named;
    for (const verilog::Module& module : modules)
        named[module.name].push_back(&module);

    // Packages and interfaces are used in too many ways to follow, so all are kept.
    std::vector<std::pair<std::string_view, QString>> waiting;
    for (const verilog::Module& module : modules)
        if (module.kind != verilog::Module::Kind::Module)
            waiting.emplace_back(module.name, "");
    waiting.emplace_back(top, "");

    std::map<std::string_view, const verilog::Module*> kept;
    while (!waiting.empty()) {
        const auto [name, user] = waiting.back();
        waiting.pop_back();
        if (!named.contains(name) || kept.contains(name))
            continue;
        std::vector<ModuleDefinition> definitions;
        for (const verilog::Module* module : named[name])
            definitions.push_back(definitionInText(code, *module, sourceMap));
        const std::size_t chosen = chooseDefinition(name, definitions, user, files, repairs);
        kept[name] = named[name][chosen];

        // They are taken in the same order as in ModuleTree, so that each module has the same user there and here.
        std::set<std::string_view, std::greater<>> children;
        for (const verilog::Instance& instance : kept[name]->instances)
            children.insert(code[instance.module].name());
        for (const std::string_view child : children)
            waiting.emplace_back(child, QString::fromStdString(definitions[chosen].where.file));
    }

    verilog::Rewriter rewriter(code);
    for (const verilog::Module& module : modules)
        if (kept[module.name] != &module)
            rewriter.remove(module.extent);
    return rewriter.result();
}

} // namespace swordsim
