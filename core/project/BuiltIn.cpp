#include "core/project/BuiltIn.h"

#include "core/base/Translated.h"
#include "core/files/DesignFile.h"
#include "core/project/BuiltDesign.h"

#include <QCoreApplication>
#include <QDir>

namespace swordsim {

QString BuiltIn::thumbnail() const {
    return QDir(folder).filePath(built::thumbnail);
}

std::vector<BuiltIn> builtInDesigns() {
    const QDir root(QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/swordsim/designs"));
    std::vector<BuiltIn> designs;
    for (const QFileInfo& folder : root.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (QDir(folder.filePath()).exists(built::model)) {
            const Manifest manifest = DesignFile::read(folder.filePath()).manifest;
            designs.push_back({folder.fileName(), folder.filePath(), manifest, {manifest.board.text.c_str()}});
            for (const std::string& board : manifest.otherBoards)
                designs.back().boards.append(board.c_str());
        }
    if (designs.empty())
        throw Error({root.path().toStdString()}, translated("the built-in designs are missing"));
    std::ranges::stable_sort(designs, {}, [](const BuiltIn& design) { return design.manifest.rank; });
    return designs;
}

BuiltIn findBuiltIn(const QString& name) {
    QStringList names;
    for (const BuiltIn& design : builtInDesigns()) {
        if (design.name == name)
            return design;
        names.append(design.name);
    }
    throw Error(translated("there is no design '%1'; the designs are: %2", name, names.join(", ")));
}

DesignPtr loadBuiltIn(const QString& name, const QString& board) {
    const BuiltIn design = findBuiltIn(name);
    if (!board.isEmpty() && !design.boards.contains(board))
        throw Error(
            translated("%1 is not made for the board '%2', only for: %3", name, board, design.boards.join(", ")));
    return loadDesign(design.boards.indexOf(board) > 0 ? design.folder + '/' + board : design.folder,
                      {":/rtl/games/" + name});
}

} // namespace swordsim
