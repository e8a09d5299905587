#pragma once

#include <QIcon>
#include <QLabel>

namespace swordsim {

/// Gives the whole application the look of theme().
void applyTheme();

/// A file of resources/icons, without its ending. Its colour is that of text unless one is given.
QIcon icon(const QString& name, const QColor& colour = {});

/// The theme's font at another size.
QFont sizedFont(int pixels, bool bold = false);

/// A label that never takes its text for markup.
QLabel* plainLabel(const QString& text = {}, const QColor& colour = {});

} // namespace swordsim
