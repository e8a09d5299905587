#pragma once

#include <QDir>
#include <QMap>

#include <climits>
#include <optional>

namespace swordsim {

/// ISE writes the Verilog of a schematic into a .vf file.
inline const QStringList verilogSuffixes{"v", "sv", "vf", "vh", "svh"};

/// What a design may read. People open what others wrote, and a design can show whatever it reads.
enum class Reach {
    NamedFiles, ///< Its folder, and design files that a project file or design.toml names by a relative path.
    FolderOnly
};

/// The files of a user's project. It remembers what was read, so that a change to any of it can be noticed.
class ProjectFiles {
public:
    static constexpr int mostFiles = 50'000;
    static constexpr qint64 largestSource = 16 << 20;
    static constexpr qint64 largestData = 256 << 20;

    /// Lists the folder, without hidden files, links to folders, and links that lead outside. It goes into folders
    /// inside each other down to `depth`. Throws Error past `mostFiles`.
    explicit ProjectFiles(const QString& folder, Reach reach = Reach::NamedFiles, int depth = INT_MAX);

    const QDir& folder() const { return folder_; }
    /// Absolute paths, with copies, test benches and the vendor tools' own output last.
    const QStringList& all() const { return all_; }
    /// Those with one of these endings, such as "xdc", in any letter case.
    QStringList withSuffix(const QStringList& suffixes) const;

    /// The file that a path means, as written in a file of the folder `from`: also with Windows separators or in
    /// another letter case. If it leads nowhere, the project's file of that name whose path is most like it.
    /// Outside the folder it finds only what locateListed() has found before.
    std::optional<QString> locate(const QString& written, const QString& from) const;
    /// The same for a path in design.toml or in a vendor's project file, which may lead as far as the reach allows.
    std::optional<QString> locateListed(const QString& written, const QString& from);
    /// The message for a path that neither of them has found.
    std::string whyNotFound(const QString& written, const QString& from) const;
    /// The links in the folder that are not followed.
    const QStringList& linksToOutside() const { return linksToOutside_; }

    /// Throws Error, naming the file; also if it is out of reach.
    QByteArray read(const QString& path, qint64 limit = largestSource);
    /// For each file that was read, its fingerprint().
    const QMap<QString, QByteArray>& fingerprints() const { return fingerprints_; }
    /// Those of them that lie outside the folder.
    QStringList readOutside() const;

private:
    bool isInReach(const QString& path) const;

    QDir folder_;
    QString realFolder_;
    Reach reach_;
    QStringList all_;
    QStringList namedOutside_;
    QStringList linksToOutside_;
    QMap<QString, QByteArray> fingerprints_;
    qint64 bytesRead_ = 0;
};

QByteArray fingerprint(const QByteArray& contents);
/// Empty if the file cannot be read.
QByteArray fingerprintOfFile(const QString& path);
/// Whether a path has the ending of a source, of constraints, of a core or netlist, or of a memory's contents.
bool isDesignFile(const QString& path);
/// True for a path, relative to its project, that looks like a copy, a test bench or the vendor tools' own output.
bool looksIncidental(const QString& path);

} // namespace swordsim
