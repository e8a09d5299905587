#include "core/files/ProjectFiles.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/files/Paths.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace swordsim {
namespace {

constexpr qint64 mostBytesRead = qint64{1} << 30;

QString withSlashes(QString path) {
    return path.replace('\\', '/');
}

bool isAbsoluteAnywhere(const QString& written) {
    static const QRegularExpression start(R"(^([/\\]|[A-Za-z]:))");
    return written.contains(start);
}

/// A file that somebody sent may be opened in the home folder, where keys and settings lie in hidden files.
bool isPrivateFile(const QString& pathInFolder) {
    return pathInFolder.contains("/.") && !isDesignFile(pathInFolder);
}

/// Where a path leads by its names alone, whatever links lie on the way.
QString placeOfPath(const QString& written, const QString& from) {
    const QString path = withSlashes(written);
    return QDir::cleanPath(path.startsWith('/') ? path : from + '/' + path);
}

std::optional<QString> fileInAnyCase(const QString& place) {
    if (isFile(place))
        return place;
    QString path;
    for (const QString& step : place.split('/', Qt::SkipEmptyParts)) {
        const QStringList names = isFolder(path + '/' + step) ? QStringList{step} : namesIn(path + '/');
        const auto name =
            std::ranges::find_if(names, [&](const QString& it) { return it.compare(step, Qt::CaseInsensitive) == 0; });
        if (name == names.end())
            return {};
        path += '/' + *name;
    }
    return isFile(path) ? std::optional(path) : std::nullopt;
}

bool isSameStep(const QString& one, const QString& other) {
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

qsizetype sharedFirstSteps(const QStringList& one, const QStringList& other) {
    return std::mismatch(one.begin(), one.end(), other.begin(), other.end(), isSameStep).first - one.begin();
}

qsizetype sharedLastSteps(const QStringList& one, const QStringList& other) {
    return std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend(), isSameStep).first - one.rbegin();
}

} // namespace

QByteArray fingerprint(const QByteArray& contents) {
    return QCryptographicHash::hash(contents, QCryptographicHash::Blake2b_256).toHex();
}

QByteArray fingerprintOfFile(const QString& path) try {
    return isFile(path) ? fingerprint(readFile(path, mostBytesRead)) : QByteArray();
} catch (const Error&) {
    return {};
}

bool isDesignFile(const QString& path) {
    static const QStringList kinds{"v",   "sv",  "vh",  "svh",  "vf",  "vhd", "vhdl",  "sch",  "bd",
                                   "xdc", "ucf", "xci", "xcix", "xco", "edf", "edn",   "edif", "ngc",
                                   "dcp", "coe", "mif", "mem",  "hex", "png", "script"};
    return hasSuffix(path, kinds);
}

bool looksIncidental(const QString& path) {
    static const QRegularExpression incidental(
        R"((^|[/_. (-])(tb|sim|sim_\d+|simulation|testbench|test|bak|backup|old|copy|unused|stub|netlist|example_design|)"
        R"(cache|runs|ip_user_files|isim|ooc)([/_. )-]|$)|副本|备份)",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(incidental);
}

ProjectFiles::ProjectFiles(const QString& folder, Reach reach, int depth)
    : folder_(QDir::cleanPath(QDir(folder).absolutePath())), realFolder_(realPath(folder)), reach_(reach) {
    namespace fs = std::filesystem;
    int seen = 0;
    std::error_code failure;
    fs::recursive_directory_iterator entry(nativePath(folder_.path()), fs::directory_options::skip_permission_denied,
                                           failure);
    for (; entry != end(entry); entry.increment(failure)) {
        if (entry->path().filename().native().starts_with('.')) {
            entry.disable_recursion_pending();
            continue;
        }
        if (entry.depth() == depth)
            entry.disable_recursion_pending();
        if (++seen > mostFiles)
            throw Error({folder.toStdString()},
                        translated("has more than %1 files; open the design's own folder", mostFiles));
        const QString path = decodePath(entry->path());
        if (entry->is_symlink(failure) && !isInReach(path))
            linksToOutside_.append(path);
        else if (entry->is_regular_file(failure))
            all_.append(path);
    }
    all_.sort();
    std::stable_partition(all_.begin(), all_.end(),
                          [&](const QString& path) { return !looksIncidental(path.mid(folder_.path().size())); });
}

bool ProjectFiles::isInReach(const QString& path) const {
    if (namedOutside_.contains(path))
        return true;
    const QString real = realPath(path);
    return real.startsWith(realFolder_ + '/') && !isPrivateFile(real.mid(realFolder_.size()));
}

QStringList ProjectFiles::withSuffix(const QStringList& suffixes) const {
    QStringList found;
    for (const QString& path : all_)
        if (hasSuffix(path, suffixes))
            found.append(path);
    return found;
}

std::optional<QString> ProjectFiles::locateListed(const QString& written, const QString& from) {
    const std::optional<QString> path = fileInAnyCase(placeOfPath(written, from));
    // A link in the folder is as good as an absolute path, so only a path that climbs counts.
    const bool climbs = path && !isAbsoluteAnywhere(written) && !path->startsWith(folder_.path() + '/');
    if (climbs && reach_ == Reach::NamedFiles && isDesignFile(realPath(*path)) && !isInReach(*path))
        namedOutside_.append(*path);
    return locate(written, from);
}

// It does not tell whether a file outside exists.
std::string ProjectFiles::whyNotFound(const QString& written, const QString& from) const {
    const QString place = placeOfPath(written, from);
    for (const QString& link : linksToOutside_)
        if ((place + '/').startsWith(link + '/'))
            return translated("'%1' is behind a link that leads out of the design's folder; copy the file into the "
                              "folder",
                              written);
    // In a string, the \t of src\top.v is a tab.
    if (std::ranges::any_of(written, [](QChar character) { return character < u' '; }))
        return translated(
            "a backslash in this path is taken for the start of a special character; write / in its place");
    const bool isInside = place.startsWith(folder_.path() + '/') && !isAbsoluteAnywhere(written);
    if (isInside && isPrivateFile(place.mid(folder_.path().size())))
        return translated("'%1' is hidden, so a design may not read it; use names that start with no dot", written);
    if (isInside)
        return translated("there is no file '%1'", written);
    if (reach_ == Reach::NamedFiles && isDesignFile(written))
        return translated("'%1' is not in the design's folder; copy it there, or have design.toml or the project file "
                          "name it by a relative path",
                          written);
    return translated("'%1' is not in the design's folder; copy it there", written);
}

std::optional<QString> ProjectFiles::locate(const QString& written, const QString& from) const {
    const QStringList steps = withSlashes(written).split('/', Qt::SkipEmptyParts);
    if (steps.isEmpty())
        return {};
    if (auto direct = fileInAnyCase(placeOfPath(written, from)); direct && isInReach(*direct))
        return direct;

    std::optional<QString> best;
    std::tuple<qsizetype, bool, qsizetype> bestLikeness;
    for (const QString& candidate : all_ + namedOutside_) {
        if (!candidate.endsWith('/' + steps.back(), Qt::CaseInsensitive))
            continue;
        const QStringList parts = candidate.split('/');
        const std::tuple likeness(sharedLastSteps(parts, steps), !looksIncidental(folder_.relativeFilePath(candidate)),
                                  sharedFirstSteps(parts, from.split('/')));
        if (likeness > bestLikeness) {
            best = candidate;
            bestLikeness = likeness;
        }
    }
    return best;
}

QByteArray ProjectFiles::read(const QString& path, qint64 limit) {
    // Opening a pipe would wait for ever.
    if (!isFile(path))
        throw Error({path.toStdString()}, translated("is missing, or is not an ordinary file"));
    if (!isInReach(path))
        throw Error({path.toStdString()},
                    translated("leads out of the design's folder; copy the file into the folder"));
    QByteArray contents = readFile(path, limit);
    if ((bytesRead_ += contents.size()) > mostBytesRead)
        throw Error({folder_.path().toStdString()}, translated("has more than the limit of 1 GB of sources and data"));
    fingerprints_[path] = fingerprint(contents);
    return contents;
}

QStringList ProjectFiles::readOutside() const {
    QStringList paths = namedOutside_;
    paths.removeIf([this](const QString& path) { return !fingerprints_.contains(path); });
    return paths;
}

} // namespace swordsim
