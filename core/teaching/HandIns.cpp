#include "core/teaching/HandIns.h"

#include "core/base/Translated.h"
#include "core/files/Paths.h"

#include <QCollator>
#include <QDir>

namespace swordsim {
namespace {

constexpr qsizetype mostHandIns = 2000;

/// Windows and macOS leave these in folders and in zips.
bool isLeftByFileManager(const QString& name) {
    return QStringList{"__MACOSX", "Thumbs.db", "desktop.ini"}.contains(name, Qt::CaseInsensitive);
}

/// `folder` is a real path, and `names` are all that it holds.
HandIn handInOf(const QDir& folder, const QString& name, const QStringList& names) {
    HandIn handIn{name, folder.filePath(name)};
    const bool isZip = isFile(handIn.path) && hasSuffix(name, {"zip"});
    // A link could lead to another student's work.
    if (realPath(handIn.path) != handIn.path)
        handIn.refusal = translated("it is a link; a hand-in must be a folder or a zip of its own").c_str();
    else if (!isZip && !isFolder(handIn.path))
        handIn.refusal = translated("it is neither a folder nor a zip; unpack it, or put it into a folder").c_str();
    // Where a zip lies beside its unpacked folder, the ending tells the two apart.
    if (const QString stem = name.section('.', 0, -2); isZip && !names.contains(stem))
        handIn.name = stem;
    return handIn;
}

} // namespace

std::vector<HandIn> findHandIns(const QString& folder, QStringList ignored) {
    if (!isFolder(folder))
        throw Error({folder.toStdString()},
                    translated("is not a folder; put the hand-ins into one, a folder or a zip each"));
    const QStringList names = namesIn(folder);
    if (names.size() > mostHandIns)
        throw Error({folder.toStdString()}, translated("has more than the limit of %1 hand-ins", mostHandIns));

    std::ranges::transform(ignored, ignored.begin(), realPath);
    const QDir real(realPath(folder));
    std::vector<HandIn> handIns;
    for (const QString& name : names)
        if (!isLeftByFileManager(name) && !ignored.contains(real.filePath(name)))
            handIns.push_back(handInOf(real, name, names));
    if (std::ranges::all_of(handIns, [](const HandIn& it) { return !it.refusal.isEmpty(); }))
        throw Error({folder.toStdString()}, translated("has no hand-ins; each must be a folder or a zip in it"));

    // So lab-2 comes before lab-10.
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::ranges::stable_sort(handIns, [&](const HandIn& a, const HandIn& b) { return order(a.name, b.name); });
    return handIns;
}

} // namespace swordsim
