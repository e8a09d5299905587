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
            if (defined_.contains(name) || broken.contains(name))
                continue;
            try {
                const SourceFile& file =
                    sources_.add(path, cores_.verilogOfBlockDesign(path, !defined_.contains(wrapper)));
                add(path);
                for (const SourceFile::Module& module : file.modules)
                    usedByDesigns_.insert(module.instantiates.begin(), module.instantiates.end());
            } catch (const Error& error) {
                broken.emplace(name, error);
                if (!defined_.contains(wrapper))
                    broken.emplace(wrapper, error);
            }
        }
    }

    void addPackagedCores() {
        for (const std::string& name : usedByDesigns_)
            addInside(name);
        std::set<std::string> unwrapped;
        for (const auto& [name, core] : cores_.packagedCores()) {
            if (!used_.contains(name))
                continue;
            addInside(name);
            addInside(core.module);
            if (!defined_.contains(name) && defined_.contains(core.module))
                unwrapped.insert(name);
        }
        for (const QString& path : std::as_const(paths))
            useModulesOf(unwrapped, path);
    }

    QStringList paths;

private:
    void add(const QString& path) {
        paths.append(path);
        for (const SourceFile::Module& module : sources_[path].modules) {
            if (!module.isShell)
                defined_.insert(module.name);
            used_.insert(module.instantiates.begin(), module.instantiates.end());
        }
    }

    /// The project lists none of a core's files, so its modules are looked for in the whole folder.
    void addInside(const std::string& name) {
        for (std::vector<std::string> waiting{name}; !waiting.empty();) {
            const std::string wanted = waiting.back();
            waiting.pop_back();
            if (!searched_.insert(wanted).second || cores_.describes(wanted))
                continue;
            const QStringList candidates = defined_.contains(wanted) ? paths : cores_.spareSources();
            for (const QString& path : candidates) {
                const std::vector<SourceFile::Module>& modules = sources_[path].modules;
                const auto module = std::ranges::find(modules, wanted, &SourceFile::Module::name);
                if (module == modules.end() || module->isShell)
                    continue;
                waiting.insert(waiting.end(), module->instantiates.begin(), module->instantiates.end());
                if (!paths.contains(path))
                    add(path);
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
    std::set<std::string> defined_; ///< With a body.
    std::set<std::string> used_;
    std::set<std::string> usedByDesigns_;
    std::set<std::string> searched_;
};

} // namespace

QStringList completeSources(const QStringList& paths, SourceFiles& sources, CoreSupplier& cores,
                            std::map<std::string, Error>& broken) {
    SourceCompleter completer(paths, sources, cores);
    completer.addBlockDesigns(broken);
    completer.addPackagedCores();
    return completer.paths;
}

} // namespace swordsim
