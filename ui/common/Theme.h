#pragma once

#include <QColor>
#include <QFont>

#include <array>

namespace swordsim {

/// What the user has chosen about the window's appearance.
struct Look {
    bool light = false;
    double scale = 1; ///< Multiplies the size of all text, and the lengths that depend on it.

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
    QColor marker;    ///< Marks on the monitor's picture. It is the same in every theme.
    QColor good;
    QColor warning;
    QColor danger;
    std::array<QColor, 8> traces; ///< Waveforms take these colours in turn.

    QFont font;
    QFont smallFont;
    QFont monoFont;
    Look look;
};

/// The present theme. Do not store its values, because the user may change the look. It needs a QGuiApplication.
const Theme& theme();
/// Changes what theme() answers. applyTheme() also tells the widgets.
void chooseTheme(Look look);
/// Scales a length in pixels as the look scales text.
int px(int pixels);

/// Remembers which of the theme's text colours it was made from, such as `warning`. After a change of theme, now()
/// gives that colour of the new theme. Any other colour stays as it is.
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
/// Blends two colours. A `part` of 0 gives `from`, and 1 gives `to`.
QColor mixed(const QColor& from, const QColor& to, double part);

} // namespace swordsim
