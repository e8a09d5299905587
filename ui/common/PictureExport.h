#pragma once

#include "ui/state/Workbench.h"

#include <QPainter>

namespace swordsim {

/// Something that can be painted at any size.
struct Drawing {
    QString name; ///< The file name that is proposed, without its ending.
    QSizeF size;
    /// Paints into the rectangle from (0, 0) to `size`, with the background.
    std::function<void(QPainter&)> paint;
};

/// True if the path ends in .svg or .png.
bool isDrawingFile(const QString& path);
/// Writes an SVG or a PNG, as the path's ending says. The PNG has two pixels for each unit, unless that is too many.
/// Gives the size that the file has. Throws Error.
QSize saveDrawing(const Drawing& drawing, const QString& path);
/// Asks for a file and writes it. The workbench tells the user of a failure.
void askToSaveDrawing(QWidget* parent, Workbench& workbench, const Drawing& drawing);

} // namespace swordsim
