#pragma once

#include <QDir>
#include <QMap>

#include <optional>

namespace swordsim {

/// The files of a user's project. It remembers what was read, so that a change to any of it can be noticed.
class ProjectFiles {
public:
    static constexpr int mostFiles = 50'000;
    static constexpr qint64 largestSource = 16 << 20;
    static constexpr qint64 largestData = 256 << 20;

    /// Lists the folder, without hidden files and without following links to folders. Throws Error past `mostFiles`.
    explicit ProjectFiles(const QString& folder);

    /// Lists a folder above instead, from which files are then found too.
    void widenTo(const QString& folder);

    const QDir& folder() const { return folder_; }
    /// Absolute paths, with copies, test benches and the vendor tools' own output last.
    const QStringList& all() const { return all_; }
    /// Those with one of these endings, such as "xdc", in any letter case.
    QStringList withSuffix(const QStringList& suffixes) const;

    /// The file that a path means, as written in a file of the folder `from`: also with Windows separators or in
    /// another letter case. If it leads nowhere, the project's file of that name whose path is most like it.
    std::optional<QString> locate(const QString& written, const QString& from) const;

    /// Throws Error, naming the file.
    QByteArray read(const QString& path, qint64 limit = largestSource);
    /// For each file that was read, its fingerprint().
    const QMap<QString, QByteArray>& fingerprints() const { return fingerprints_; }

private:
    QDir folder_;
    QStringList all_;
    QMap<QString, QByteArray> fingerprints_;
    qint64 bytesRead_ = 0;
};

QByteArray fingerprint(const QByteArray& contents);
/// True for a path, relative to its project, that looks like a copy, a test bench or the vendor tools' own output.
bool looksIncidental(const QString& path);

} // namespace swordsim
