#pragma once

#include <QColor>
#include <QFont>

#include <array>

namespace swordsim {

/// What the user has chosen about the window's appearance.
struct Look {
    bool light = false;
    double scale = 1; ///< Of all type, and of the sizes that depend on it.

    bool operator==(const Look&) const = default;
};

/// The colours and fonts of the window. The board's own materials are in ui/panes/board/Materials.h.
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
    QColor changed;   ///< A value that has just changed.
    QColor marker;    ///< The same on the monitor's picture, which no theme changes.
    QColor good;
    QColor warning;
    QColor danger;
    std::array<QColor, 8> traces; ///< For waveforms, in turn.

    QFont font;
    QFont smallFont;
    QFont monoFont;
    Look look;
};

/// Call it each time: the answer is not kept for ever. It needs a QGuiApplication.
const Theme& theme();
/// Changes what theme() answers. applyTheme() also tells the widgets.
void chooseTheme(Look look);
/// A length that goes with the size of type.
int px(int pixels);

/// A colour of text in theme() that stays the same role, such as "warning", when the theme changes.
class Ink {
public:
    explicit Ink(const QColor& colour);

    QColor now() const { return role_ ? theme().*role_ : colour_; }

private:
    QColor colour_;
    QColor Theme::*role_ = nullptr;
};

/// `colour` at an opacity from 0 to 1.
QColor faded(QColor colour, double opacity);
/// `from` at 0 and `to` at 1.
QColor mixed(const QColor& from, const QColor& to, double part);

} // namespace swordsim
