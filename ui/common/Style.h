#pragma once

#include "ui/common/Theme.h"

#include <QIcon>
#include <QLabel>

namespace swordsim {

/// Gives the whole application this look, also while its windows are open.
void applyTheme(Look look = {});
/// Calls `restyle` after each change of look, as long as `owner` lives.
void onRestyle(QObject* owner, const std::function<void()>& restyle);
/// Calls `restyle` now, and again after each change of look. Use it wherever a colour, a font or a size of the theme is
/// stored.
void keepStyled(QObject* owner, const std::function<void()>& restyle);
/// Gives a widget sizedFont(), or the theme's fixed font, in every look.
void keepFont(QWidget* widget, int pixels, bool bold = false);
void keepMonoFont(QWidget* widget);

/// Loads the icon resources/icons/NAME.svg. It has the colour of text unless another colour is given.
QIcon icon(const QString& name, const QColor& colour = {});

/// The theme's font at another size, which grows with the look's scale.
QFont sizedFont(int pixels, bool bold = false);
/// The theme's font at exactly this size. It is for text that grows with its picture or pane, and not with the look.
QFont unscaledFont(int pixels, bool bold = false);

/// The style sheet of a strip with a message, whose object has this name.
QString stripSheet(const QString& name, const QColor& edge);

/// A label that never takes its text for markup.
QLabel* plainLabel(const QString& text = {}, const QColor& colour = {});

} // namespace swordsim
