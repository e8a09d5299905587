#include "core/project/ModuleTree.h"

#include "core/project/Definitions.h"
#include "core/project/ModuleTreeSources.h"

namespace swordsim {

ModuleTree::ModuleTree(SourceFiles& sources, const QStringList& paths, CoreSupplier& cores)
    : sources_(sources), cores_(cores) {
    sources.searched = completeSources(paths, sources, cores, brokenDesigns_);
    for (const QString& path : std::as_const(sources.searched)) {
        const SourceFile& file = sources[path];
        for (const SourceFile::Module& module : file.modules)
            modules_[module.name].push_back({&file, &module});
        for (const std::string& name : file.defines)
            definers_.emplace(name, &file);
    }
    for (auto& entry : modules_)
        std::stable_partition(entry.second.begin(), entry.second.end(),
                              [](const Definition& it) { return !it.module->isShell; });
}

const SourceFile::Module* ModuleTree::find(const std::string& name) const {
    if (const auto broken = brokenDesigns_.find(name); broken != brokenDesigns_.end())
        throw Error(broken->second);
    return definitionOf(name);
}

const SourceFile::Module* ModuleTree::definitionOf(const std::string& name) const {
    return modules_.contains(name) ? modules_.at(name).front().module : nullptr;
}

std::set<std::string> ModuleTree::modulesIn(const std::string& top) const {
    std::set<std::string> found;
    for (std::vector<std::string> waiting{top}; !waiting.empty();) {
        const std::string name = waiting.back();
        waiting.pop_back();
        if (const SourceFile::Module* module = definitionOf(name); found.insert(name).second && module)
            waiting.insert(waiting.end(), module->instantiates.begin(), module->instantiates.end());
    }
    return found;
}

std::vector<std::string>
ModuleTree::tops(const std::function<qsizetype(const std::vector<std::string>&)>& countPlaced) const {
    std::set<std::string> used;
    for (const auto& [name, definitions] : modules_)
        if (const SourceFile::Module& module = *definitions.front().module; !module.ports.empty())
            used.insert(module.instantiates.begin(), module.instantiates.end());

    std::multimap<std::tuple<qsizetype, bool, std::size_t>, std::string, std::greater<>> ranked;
    for (const auto& [name, definitions] : modules_) {
        const SourceFile::Module& module = *definitions.front().module;
        const bool isPart = used.contains(name) || cores_.describes(name);
        if (isPart || module.ports.empty() || (module.isShell && modules_.size() > 1))
            continue;
        const std::size_t size = modulesIn(name).size();
        ranked.emplace(std::tuple(countPlaced(module.ports), !looksIncidental(name.c_str()), size), name);
    }
    std::vector<std::string> names;
    for (const auto& entry : ranked)
        names.push_back(entry.second);
    return names;
}

QStringList ModuleTree::filesFor(const std::string& top, Problems& repairs) {
    std::set<std::string> added;
    for (std::vector<std::pair<std::string, QString>> waiting{{top, QString()}}; !waiting.empty();) {
        const auto [name, user] = waiting.back();
        waiting.pop_back();
        if (!find(name) || !added.insert(name).second || cores_.describes(name))
            continue;
        const Definition& chosen = choose(name, user, repairs);
        addFile(*chosen.file);
        const std::set<std::string>& children = chosen.module->instantiates;
        for (auto child = children.rbegin(); child != children.rend(); ++child)
            waiting.emplace_back(*child, chosen.file->path);
    }
    return order_;
}

const ModuleTree::Definition& ModuleTree::choose(const std::string& name, const QString& user,
                                                 Problems& repairs) const {
    std::vector<ModuleDefinition> definitions;
    for (const Definition& it : modules_.at(name))
        definitions.push_back({{it.file->path.toStdString(), it.module->line}, it.module->isShell, it.file->text});
    return modules_.at(name)[chooseDefinition(name, definitions, user, sources_.searched, repairs)];
}

void ModuleTree::addIncluded(const SourceFile& file, std::set<const SourceFile*>& included) {
    if (included.insert(&file).second)
        for (const auto& entry : file.includes)
            if (!entry.second.isEmpty())
                addIncluded(sources_[entry.second], included);
}

void ModuleTree::addFile(const SourceFile& file) {
    if (!addedFiles_.insert(&file).second)
        return;
    std::set<const SourceFile*> included;
    addIncluded(file, included);
    for (const SourceFile* part : included)
        for (const std::string& name : part->mentions)
            if (definers_.contains(name) &&
                std::ranges::none_of(included, [&](const SourceFile* it) { return it->defines.contains(name); }))
                addFile(*definers_[name]);
    order_.append(file.path);
}

} // namespace swordsim
