#pragma once

#include "core/xilinx/Descriptor.h"
#include "core/xilinx/Usage.h"

#include <set>

namespace swordsim {

/// What the parts of a CoreSupplier share.
struct CoreContext {
    ProjectFiles& files;
    const VendorProject* project;
    const Choices& choices;
    Findings& findings;

    /// By module, once they have been read. Of a broken one, there is only its file's name to go by.
    std::map<QString, Descriptor> descriptors;
    std::map<QString, Error> brokenDescriptors;
    std::set<QString> described; ///< Those of either kind that the project uses.
    std::map<std::string, CoreSupplier::PackagedCore> packagedCores;
    bool hasReadDescriptors = false;

    /// For each memory file that only its size spoke for, the question to ask if another memory wants it too.
    std::map<QString, Findings::OpenMemory> takenBySize;
    /// The bits and the number of the words in each memory file that has been tried; no words if it is broken.
    std::map<QString, std::pair<int, qint64>> memorySizes;
    int memories = 0;
    bool hasTimedClocks = false;

    /// Reads, once, the descriptors that the project lists and those in its folder.
    void readDescriptors();
    /// Whether one of the vendor's cores has this name. It also looks among the packaged cores outside the folder.
    bool hasDescriptor(const QString& module);

    /// What the project lists besides sources, then the folder's files, then those of packaged cores outside it.
    QStringList reachableFiles() const;

    /// A file that the vendor generated for a core. Copies of a project often lie side by side, so its own comes first.
    std::optional<QString> generatedFile(const Descriptor& core, const QString& name) const;

    void report(Problem::Severity severity, const Location& where, const std::string& text) {
        findings.problems.push_back({severity, where, text});
    }
    QString shown(const QString& path) const { return files.folder().relativeFilePath(path); }
};

} // namespace swordsim
