#pragma once

#include "core/board/BoardSpec.h"

#include <QStringList>

namespace swordsim {

QStringList boardIds();
/// A board that came with the program. Throws Error, listing those that there are.
BoardSpec loadBoard(const QString& id);
/// Throws Error, with file and line.
BoardSpec readBoardFile(const QString& path);

} // namespace swordsim
