#pragma once

#include <QMimeData>

namespace swordsim {

/// Dragged signals: an expression on each line.
constexpr auto signalMimeType = "application/x-swordsim-signal";

inline QStringList draggedSignals(const QMimeData& data) {
    return QString::fromUtf8(data.data(signalMimeType)).split('\n', Qt::SkipEmptyParts);
}

} // namespace swordsim
