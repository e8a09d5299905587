#pragma once

#include "core/design/Manifest.h"

#include <QStringList>

namespace swordsim {

/// What an .xpr or an .xise says, before any of its files has been looked for.
struct ProjectListing {
    struct File {
        QString path; ///< As written, and so from the project file's folder.
        Location where;
    };

    Quoted top;
    std::string part;
    std::vector<File> files;  ///< Only those that go into the chip.
    QStringList repositories; ///< The folders of packaged cores, as written.
    QStringList macros;
    std::map<std::string, Quoted> generics;

    Quoted simulationTop;
    std::vector<File> simulationFiles; ///< With those that go into the chip, and with the unused ones last.
    QStringList simulationMacros;
    Quoted runTime;
};

/// Each throws Error, with `file` and the line.
ProjectListing parseXpr(const QByteArray& text, const QString& file);
ProjectListing parseXise(const QByteArray& text, const QString& file);

} // namespace swordsim
