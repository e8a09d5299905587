#pragma once

#include <QColor>
#include <QFont>

#include <array>

namespace swordsim {

/// The colours and fonts of the window. The board's own materials are in ui/board/Materials.h.
struct Theme {
    QColor window; ///< Toolbars, title bars and the gaps between panes.
    QColor pane;   ///< Behind a pane's contents.
    QColor screen; ///< Behind plots, diagrams and text fields.
    QColor raised; ///< Buttons and table headers.
    QColor border;
    QColor grid;
    QColor text;
    QColor dimText;   ///< Units, captions and hints.
    QColor faintText; ///< What is inactive.
    QColor accent;    ///< What is selected or current.
    QColor onAccent;  ///< Text on the accent, and on the other bright colours.
    QColor changed;   ///< A value that has just changed; also cursors and outlines.
    QColor good;
    QColor warning;
    QColor danger;
    std::array<QColor, 8> traces; ///< For waveforms, in turn.

    QFont font;
    QFont smallFont;
    QFont monoFont;
};

/// Call it each time: the answer is not kept for ever. It needs a QGuiApplication.
const Theme& theme();

/// `colour` at an opacity from 0 to 1.
QColor faded(QColor colour, double opacity);
/// `from` at 0 and `to` at 1.
QColor mixed(const QColor& from, const QColor& to, double part);

} // namespace swordsim
