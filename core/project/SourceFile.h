#pragma once

#include "core/base/Problem.h"
#include "core/files/ProjectFiles.h"
#include "core/verilog/Purpose.h"

#include <set>

namespace swordsim {

/// A file of Verilog before preprocessing, and what it offers to the other files and needs of them.
struct SourceFile {
    struct Module {
        std::string name;
        std::vector<std::string> ports;
        std::set<std::string> instantiates;
        bool isShell = false;
        int line = 0;
    };

    QString path;
    std::string text; ///< With plain line ends, no comments, and keywords and characters mended.
    Problems repairs;
    std::vector<Module> modules;
    std::set<std::string> defines;  ///< Packages, interfaces and, with their backtick, macros.
    std::set<std::string> mentions; ///< All names and macros.
    std::map<std::string, QString>
        includes; ///< From each name as written to its file, which is empty if there is none.
};

/// Reads each file once.
class SourceFiles {
public:
    static constexpr std::size_t most = 5000;

    explicit SourceFiles(ProjectFiles& files, Purpose purpose = Purpose::Board) : files_(files), purpose_(purpose) {}

    /// Throws Error.
    const SourceFile& operator[](const QString& path);
    /// Takes `text` for the contents of `path`, from now on, also if it has been read before. Throws Error.
    const SourceFile& add(const QString& path, const std::string& text);

    /// The files that were searched for modules. Where nothing else decides between two of one name, the earlier
    /// counts.
    QStringList searched;

private:
    ProjectFiles& files_;
    Purpose purpose_;
    std::map<QString, SourceFile> read_;
};

/// The file that `include or $readmem means in the source `source`. A source that was listed outside the design's
/// folder may name design files beside and below itself, as a library does with its headers.
std::optional<QString> locateForSource(ProjectFiles& files, const QString& written, const QString& source);

/// The name of a file in quotes at the end of an `include or a `define, or nothing.
std::string_view includedName(std::string_view directive);

} // namespace swordsim
