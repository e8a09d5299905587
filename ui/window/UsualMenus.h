#pragma once

#include <QMenu>

namespace swordsim {

/// Adds Undo, Redo, Cut, Copy, Paste and Select all. They act on the text field or editor that has the focus.
void addEditing(QMenu& menu, QWidget& window);
/// Adds the manual, the list of shortcuts, About and About Qt.
void addHelp(QMenu& menu, QWidget& window);
/// Every action in the window that has a shortcut, in the order of the menus.
QList<QAction*> shortcutActions(const QWidget& window);

} // namespace swordsim
