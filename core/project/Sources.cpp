#include "core/project/Sources.h"

#include <QDir>

namespace swordsim {

QString canonicalPath(const QString& path) {
    const QFileInfo file(QDir::cleanPath(path));
    return file.exists() ? QFileInfo(path).canonicalFilePath() : file.absoluteFilePath();
}

bool isBuiltIn(const Design& design) {
    return design.sourceFolder().starts_with(':');
}

QString sourcePath(const Design& design, const Location& where) {
    const QDir folder(QString::fromStdString(design.sourceFolder()));
    return canonicalPath(QDir::cleanPath(folder.filePath(QString::fromStdString(where.file))));
}

std::optional<Location> declarationOf(const Design& design, const std::string& source) {
    const Catalog& catalog = design.catalog();
    if (source.starts_with('@')) {
        const Pin* pin = design.board().pin(source.substr(1));
        return pin ? declarationOf(design, pin->port.substr(0, pin->port.find('['))) : std::nullopt;
    }
    if (const std::optional<int> signal = catalog.find(source))
        return catalog[*signal].declared;
    for (const ModuleInstance& instance : catalog.instances())
        if (instance.path == source)
            return instance.where;
    try {
        Expression::Names names = design.inspectors().names();
        names.emplace("slot", Expression(0));
        for (const Place& place : Expression::parse(source, catalog, names).places())
            if (place.signal >= Catalog::FirstOfDesign)
                return catalog[place.signal].declared;
    } catch (const Error&) {
        // A generate block is no expression, and is found by what is in it.
    }
    for (const Signal& signal : catalog.all())
        if (signal.path.starts_with(source + "."))
            return signal.declared;
    return std::nullopt;
}

} // namespace swordsim
