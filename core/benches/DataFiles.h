#pragma once

#include "core/base/SourceMap.h"
#include "core/files/ProjectFiles.h"

namespace swordsim {

/// The files that a bench starts with in its scratch folder: copies of the project's files that its strings name.
class DataFiles {
public:
    /// Both must outlive it.
    DataFiles(ProjectFiles& files, const SourceMap& sourceMap) : files_(files), sourceMap_(sourceMap) {}

    /// Adds the files that the strings of a preprocessed bench name, also as a format such as "frame%0d.txt". Gives the
    /// text with another string where a file must go by another name. Throws Error.
    std::string addNamedIn(std::string_view text);
    void add(const std::string& name, const QByteArray& contents) { contents_[name] = contents; }

    /// The project's files that were added.
    QStringList paths() const;

    /// Throws Error.
    void writeTo(const QDir& scratch) const;
    /// Removes the copies that the bench has not written to.
    void removeFrom(const QDir& scratch) const;

private:
    /// Gives the name that the file has in the scratch folder.
    std::string addFile(const QString& path, const std::string& wantedName);
    void addMatches(const QString& format);

    ProjectFiles& files_;
    const SourceMap& sourceMap_;
    std::map<std::string, QByteArray> contents_;
    std::map<std::string, QString> paths_;
};

} // namespace swordsim
