#include "core/teaching/HandIns.h"

#include <QCollator>
#include <QDir>

namespace swordsim {
namespace {

constexpr qsizetype mostHandIns = 2000;

bool isZipFile(const QFileInfo& entry) {
    return entry.isFile() && entry.suffix().compare("zip", Qt::CaseInsensitive) == 0;
}

/// Windows and macOS leave these in folders and in zips.
bool isLeftByFileManager(const QFileInfo& entry) {
    return QStringList{"__MACOSX", "Thumbs.db", "desktop.ini"}.contains(entry.fileName(), Qt::CaseInsensitive);
}

HandIn handInOf(const QFileInfo& entry) {
    HandIn handIn{entry.fileName(), entry.absoluteFilePath()};
    // A link could lead to another student's work.
    if (entry.isSymLink())
        handIn.refusal = "it is a link; a hand-in must be a folder or a zip of its own";
    else if (!entry.isDir() && !isZipFile(entry))
        handIn.refusal = "it is neither a folder nor a zip; unpack it, or put it into a folder";
    // Where a zip lies beside its unpacked folder, the ending tells the two apart.
    else if (isZipFile(entry) && !entry.dir().exists(entry.completeBaseName()))
        handIn.name = entry.completeBaseName();
    return handIn;
}

} // namespace

std::vector<HandIn> findHandIns(const QString& folder, const QStringList& ignored) {
    if (!QFileInfo(folder).isDir())
        throw Error({folder.toStdString()}, "is not a folder; put the hand-ins into one, a folder or a zip each");
    const QFileInfoList entries = QDir(folder).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
    if (entries.size() > mostHandIns)
        throw Error({folder.toStdString()}, "has more than the limit of " + std::to_string(mostHandIns) + " hand-ins");

    std::vector<HandIn> handIns;
    for (const QFileInfo& entry : entries) {
        const auto isThis = [&](const QString& path) { return !entry.isSymLink() && QFileInfo(path) == entry; };
        if (!isLeftByFileManager(entry) && std::ranges::none_of(ignored, isThis))
            handIns.push_back(handInOf(entry));
    }
    if (std::ranges::all_of(handIns, [](const HandIn& it) { return !it.refusal.isEmpty(); }))
        throw Error({folder.toStdString()}, "has no hand-ins; each must be a folder or a zip in it");

    // So lab-2 comes before lab-10.
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::ranges::stable_sort(handIns, [&](const HandIn& a, const HandIn& b) { return order(a.name, b.name); });
    return handIns;
}

} // namespace swordsim
