#pragma once

#include "core/project/SourceFile.h"
#include "core/xilinx/Vendor.h"

namespace swordsim {

/// Which module of a project uses which, and where each is defined.
class ModuleTree {
public:
    /// Of modules with one name, one in an earlier file is preferred. Block designs and packaged cores whose generated
    /// Verilog is missing get Verilog of ours, which `sources` then has in the place of their files.
    ModuleTree(SourceFiles& sources, const QStringList& paths, CoreSupplier& cores);

    /// Null if nothing defines it. Throws Error for a block design that cannot be simulated.
    const SourceFile::Module* find(const std::string& name) const;

    /// The modules with ports that no other such module uses. A test bench has none. First come those with most of
    /// their ports placed, then the largest.
    std::vector<std::string> tops(const std::function<qsizetype(const std::vector<std::string>&)>& countPlaced) const;

    /// The module itself, and all that it uses at any depth.
    std::set<std::string> modulesIn(const std::string& top) const;

    /// Each file after those that it needs. Where a module had several definitions, `repairs` says which one is used.
    QStringList filesFor(const std::string& top, Problems& repairs);

private:
    struct Definition {
        const SourceFile* file;
        const SourceFile::Module* module;
    };

    const SourceFile::Module* definitionOf(const std::string& name) const;
    const Definition& choose(const std::string& name, const QString& user, Problems& repairs) const;
    void addFile(const SourceFile& file);
    void addIncluded(const SourceFile& file, std::set<const SourceFile*>& included);

    SourceFiles& sources_;
    CoreSupplier& cores_;
    std::map<std::string, std::vector<Definition>> modules_;
    std::map<std::string, Error> brokenDesigns_;
    std::map<std::string, const SourceFile*> definers_;

    std::set<const SourceFile*> addedFiles_;
    QStringList order_;
};

} // namespace swordsim
