#include "core/project/ModuleTreeSources.h"

#include "core/verilog/Rewriter.h"

namespace swordsim {
namespace {

class SourceCompleter {
public:
    SourceCompleter(const QStringList& listed, SourceFiles& sources, CoreSupplier& cores)
        : sources_(sources), cores_(cores) {
        for (const QString& path : listed)
            add(path);
    }

    void addBlockDesigns(std::map<std::string, Error>& broken) {
        for (const QString& path : cores_.blockDesigns()) {
            const std::string name = QFileInfo(path).completeBaseName().toStdString();
            const std::string wrapper = name + "_wrapper";
            if (definers_.contains(name) || broken.contains(name))
                continue;
            try {
                const SourceFile& file =
                    sources_.add(path, cores_.verilogOfBlockDesign(path, !definers_.contains(wrapper)));
                add(path);
                for (const SourceFile::Module& module : file.modules)
                    usedByDesigns_.insert(module.instantiates.begin(), module.instantiates.end());
            } catch (const Error& error) {
                broken.emplace(name, error);
                if (!definers_.contains(wrapper))
                    broken.emplace(wrapper, error);
            }
        }
    }

    void addPackagedCores() {
        for (const std::string& name : usedByDesigns_)
            addInside(name);
        std::set<std::string> unwrapped;
        // The inside of one core may use another.
        qsizetype knownPaths = 0;
        while (paths.size() != knownPaths) {
            knownPaths = paths.size();
            for (const auto& [name, core] : std::map(cores_.packagedCores())) {
                if (!used_.contains(name))
                    continue;
                addInside(name);
                addInside(core.module);
                if (!definers_.contains(name))
                    unwrapped.insert(name);
            }
        }
        for (const QString& path : std::as_const(paths))
            useModulesOf(unwrapped, path);
    }

    void addUnlistedSources() {
        for (qsizetype index = 0; index < paths.size(); ++index)
            for (const SourceFile::Module& module : sources_[paths[index]].modules)
                for (const std::string& name : module.instantiates) {
                    const std::optional<QString> path = cores_.unlistedSource(name);
                    if (path && !definers_.contains(name) && !paths.contains(*path) && !cores_.describes(name))
                        add(*path);
                }
    }

    QStringList paths;

private:
    void add(const QString& path) {
        paths.append(path);
        for (const SourceFile::Module& module : sources_[path].modules) {
            if (!module.isShell)
                definers_.emplace(module.name, path);
            used_.insert(module.instantiates.begin(), module.instantiates.end());
        }
    }

    /// Null if the file lacks the module. A file that cannot be read may have nothing to do with the design.
    const SourceFile::Module* moduleIn(const QString& path, const std::string& name) try {
        const std::vector<SourceFile::Module>& modules = sources_[path].modules;
        const auto module = std::ranges::find(modules, name, &SourceFile::Module::name);
        return module == modules.end() ? nullptr : &*module;
    } catch (const Error&) {
        if (QFileInfo(path).completeBaseName().toStdString() == name)
            throw;
        return nullptr;
    }

    /// The project lists none of a core's files, so its modules are looked for. A shell stands for a netlist.
    void addInside(const std::string& name) {
        for (std::vector<std::pair<std::string, QString>> waiting{{name, {}}}; !waiting.empty();) {
            const auto [wanted, user] = waiting.back();
            waiting.pop_back();
            if (!searched_.insert(wanted).second || cores_.describes(wanted))
                continue;
            const QStringList candidates =
                definers_.contains(wanted) ? QStringList{definers_[wanted]} : cores_.spareSources(wanted, user);
            for (const QString& path : candidates) {
                const SourceFile::Module* module = moduleIn(path, wanted);
                if (!module)
                    continue;
                for (const std::string& child : module->instantiates)
                    waiting.emplace_back(child, path);
                if (!paths.contains(path))
                    add(path);
                if (!module->isShell || cores_.hasNetlist(wanted))
                    break;
            }
        }
    }

    /// Vivado would wrap each core's module in one that only sets its parameters. Here its instances set them.
    void useModulesOf(const std::set<std::string>& cores, const QString& path) {
        const SourceFile& file = sources_[path];
        if (std::ranges::none_of(cores, [&](const std::string& name) { return file.mentions.contains(name); }))
            return;
        const verilog::Code code(file.text);
        verilog::Rewriter rewriter(code);
        for (const verilog::Module& module : verilog::scanModules(code))
            for (const verilog::Instance& instance : module.instances)
                if (const std::string name(code[instance.module].name()); cores.contains(name)) {
                    const CoreSupplier::PackagedCore& core = cores_.packagedCores().at(name);
                    rewriter.replace(instance.module, core.module + core.parameters);
                }
        sources_.add(path, rewriter.result());
    }

    SourceFiles& sources_;
    CoreSupplier& cores_;
    std::map<std::string, QString> definers_; ///< For each module that has a body, its first file.
    std::set<std::string> used_;
    std::set<std::string> usedByDesigns_;
    std::set<std::string> searched_;
};

} // namespace

QStringList completeSources(const QStringList& paths, SourceFiles& sources, CoreSupplier& cores,
                            std::map<std::string, Error>& broken) {
    SourceCompleter completer(paths, sources, cores);
    completer.addUnlistedSources();
    completer.addBlockDesigns(broken);
    if (completer.paths.isEmpty() && !broken.empty())
        throw Error(broken.begin()->second);
    completer.addPackagedCores();
    return completer.paths;
}

} // namespace swordsim
