#pragma once

#include "core/project/SourceFile.h"
#include "core/xilinx/Vendor.h"

namespace swordsim {

/// Which module of a project uses which, and where each is defined.
class ModuleTree {
public:
    /// Of modules with one name, one in an earlier file is preferred.
    ModuleTree(SourceFiles& sources, const QStringList& paths, CoreSupplier& cores);

    const SourceFile::Module* find(const std::string& name) const;

    /// The modules with ports that no other such module uses. A test bench has none. First come those with most of
    /// their ports placed, then the largest.
    std::vector<std::string> tops(const std::function<qsizetype(const std::vector<std::string>&)>& countPlaced) const;

    /// Each file after those that it needs. Where a module had several definitions, `repairs` says which one is used.
    QStringList filesFor(const std::string& top, Problems& repairs);

private:
    struct Definition {
        const SourceFile* file;
        const SourceFile::Module* module;
    };

    void collect(const std::string& name, std::set<std::string>& below) const;
    void addModule(const std::string& name, const QString& user, Problems& repairs);
    void addFile(const SourceFile& file);
    void addIncluded(const SourceFile& file, std::set<const SourceFile*>& included);

    SourceFiles& sources_;
    CoreSupplier& cores_;
    std::map<std::string, std::vector<Definition>> modules_;
    std::map<std::string, const SourceFile*> definers_;
    std::set<std::string> addedModules_;
    std::set<const SourceFile*> addedFiles_;
    QStringList order_;
};

} // namespace swordsim
