#include "core/files/ProjectFiles.h"

#include "core/base/Error.h"
#include "core/files/Files.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>

namespace swordsim {
namespace {

constexpr qint64 mostBytesRead = qint64{1} << 30;

std::optional<QString> walkInAnyCase(QDir folder, const QStringList& steps) {
    QString path = folder.absolutePath();
    for (const QString& step : steps) {
        folder.setPath(path);
        const QStringList names = folder.exists(step) ? QStringList{step} : folder.entryList();
        const auto name =
            std::ranges::find_if(names, [&](const QString& it) { return it.compare(step, Qt::CaseInsensitive) == 0; });
        if (name == names.end())
            return {};
        path = QDir::cleanPath(folder.filePath(*name));
    }
    return QFileInfo(path).isFile() ? std::optional(path) : std::nullopt;
}

/// How many parts two paths share at their ends, or at their starts.
qsizetype sharedSteps(const QStringList& one, const QStringList& other, bool atEnd) {
    qsizetype count = 0;
    const auto step = [&](const QStringList& path) { return path[atEnd ? path.size() - 1 - count : count]; };
    while (count < std::min(one.size(), other.size()) && step(one).compare(step(other), Qt::CaseInsensitive) == 0)
        ++count;
    return count;
}

} // namespace

QByteArray fingerprint(const QByteArray& contents) {
    return QCryptographicHash::hash(contents, QCryptographicHash::Blake2b_256).toHex();
}

bool looksIncidental(const QString& path) {
    static const QRegularExpression incidental(
        R"((^|[/_. (-])(tb|sim|sim_\d+|simulation|testbench|test|bak|backup|old|copy|unused|stub|netlist|example_design|)"
        R"(cache|runs|ip_user_files|isim|ooc)([/_. )-]|$)|副本|备份)",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(incidental);
}

ProjectFiles::ProjectFiles(const QString& folder) : folder_(QDir::cleanPath(QDir(folder).absolutePath())) {
    widenTo(folder_.path());
}

void ProjectFiles::widenTo(const QString& folder) {
    all_.clear();
    int seen = 0;
    for (QDirIterator entries(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        if (++seen > mostFiles)
            throw Error({folder.toStdString()},
                        "has more than " + std::to_string(mostFiles) + " files; open the design's own folder");
        if (entry.isFile())
            all_.append(entry.filePath());
    }
    all_.sort();
    std::stable_partition(all_.begin(), all_.end(),
                          [&](const QString& path) { return !looksIncidental(path.mid(folder.size())); });
}

QStringList ProjectFiles::withSuffix(const QStringList& suffixes) const {
    QStringList found;
    for (const QString& path : all_)
        if (suffixes.contains(path.mid(path.lastIndexOf('.') + 1), Qt::CaseInsensitive))
            found.append(path);
    return found;
}

std::optional<QString> ProjectFiles::locate(const QString& written, const QString& from) const {
    const QString path = QString(written).replace('\\', '/');
    const QStringList steps = path.split('/', Qt::SkipEmptyParts);
    if (steps.isEmpty())
        return {};
    if (auto direct = walkInAnyCase(path.startsWith('/') ? "/" : from, steps))
        return direct;

    std::optional<QString> best;
    std::tuple<qsizetype, bool, qsizetype> bestLikeness;
    for (const QString& candidate : all_) {
        if (!candidate.endsWith('/' + steps.back(), Qt::CaseInsensitive))
            continue;
        const QStringList parts = candidate.split('/');
        const std::tuple likeness(sharedSteps(parts, steps, true),
                                  !looksIncidental(folder_.relativeFilePath(candidate)),
                                  sharedSteps(parts, from.split('/'), false));
        if (likeness > bestLikeness) {
            best = candidate;
            bestLikeness = likeness;
        }
    }
    return best;
}

QByteArray ProjectFiles::read(const QString& path, qint64 limit) {
    // Opening a pipe would wait for ever.
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
        throw Error({path.toStdString()}, "is not an ordinary file");
    QByteArray contents = readFile(path, limit);
    if ((bytesRead_ += contents.size()) > mostBytesRead)
        throw Error({folder_.path().toStdString()}, "has more than the limit of 1 GB of sources and data");
    fingerprints_[path] = fingerprint(contents);
    return contents;
}

} // namespace swordsim
