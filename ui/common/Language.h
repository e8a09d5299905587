#pragma once

#include <QSettings>

class QMenu;

namespace swordsim {

/// Installs the translations for the language in the settings, or else the system's. Call it before making a window.
void installLanguage(const QSettings& settings);
/// Installs the translations for a locale such as "zh_CN".
void installLanguage(const QString& locale);
/// Adds the submenu that chooses the language of the next start.
void addLanguageMenu(QMenu& menu, QSettings& settings);

} // namespace swordsim
