#pragma once

#include "ui/common/Theme.h"

#include <QIcon>
#include <QLabel>

namespace swordsim {

/// Gives the whole application this look, also while its windows are open.
void applyTheme(Look look = {});
/// Calls `restyle` after each change of look, as long as `owner` lives.
void onRestyle(QObject* owner, const std::function<void()>& restyle);
/// The same, and once now. For whatever keeps a colour, a font or a size of the theme.
void keepStyled(QObject* owner, const std::function<void()>& restyle);
/// Gives a widget sizedFont(), or the theme's fixed font, in every look.
void keepFont(QWidget* widget, int pixels, bool bold = false);
void keepMonoFont(QWidget* widget);

/// A file of resources/icons, without its ending. Its colour is that of text unless one is given.
QIcon icon(const QString& name, const QColor& colour = {});

/// The theme's font at another size, which grows with the look's scale.
QFont sizedFont(int pixels, bool bold = false);
/// The same for writing that grows with its picture or pane instead.
QFont unscaledFont(int pixels, bool bold = false);

/// The style sheet of a strip with a message, whose object has this name.
QString stripSheet(const QString& name, const QColor& edge);

/// A label that never takes its text for markup.
QLabel* plainLabel(const QString& text = {}, const QColor& colour = {});

} // namespace swordsim
