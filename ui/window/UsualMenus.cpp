#include "ui/window/UsualMenus.h"

#include "ui/common/Theme.h"
#include "ui/dialogs/Manual.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>

namespace swordsim {
namespace {

struct UsualMenus {
    Q_DECLARE_TR_FUNCTIONS(swordsim::UsualMenus)
};

void gatherShortcuts(const QList<QAction*>& actions, QList<QAction*>& found) {
    for (QAction* action : actions) {
        if (action->menu())
            gatherShortcuts(action->menu()->actions(), found);
        else if (!action->shortcut().isEmpty() && !found.contains(action))
            found << action;
    }
}

void showShortcuts(QWidget& window) {
    auto* list = new QTreeWidget;
    list->setAccessibleName(UsualMenus::tr("Keyboard shortcuts"));
    list->setHeaderLabels({UsualMenus::tr("Key"), UsualMenus::tr("Action")});
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const QAction* action : shortcutActions(window))
        new QTreeWidgetItem(list, {QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText),
                                   action->text().remove('&').remove("…")});
    const QList<QStringList> inControls{
        {"Tab", UsualMenus::tr("Go to the next control. Space, Enter and the arrows then work it")},
        {"Esc", UsualMenus::tr("Give all keys back to the design")},
        {"← → ↓ ↑ Home End", UsualMenus::tr("Timeline: a frame, a second, the start, the end")},
        {"← → + − End", UsualMenus::tr("Waveforms: pan, zoom, follow the present")},
        {"↑ ↓ Enter", UsualMenus::tr("Waveforms: choose a channel, open its menu")},
        {"Shift+← →, Ctrl+← →", UsualMenus::tr("Waveforms: move cursor A, cursor B")}};
    for (const QStringList& row : inControls)
        new QTreeWidgetItem(list, row);

    auto* dialog = new QDialog(&window);
    dialog->setWindowTitle(list->accessibleName());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(list);
    column->addWidget(buttons);
    dialog->resize(px(680), window.height() * 4 / 5);
    dialog->open();
}

void showManual(QWidget& window) {
    auto* manual = window.findChild<Manual*>();
    if (!manual)
        manual = new Manual(&window);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

} // namespace

QList<QAction*> shortcutActions(const QWidget& window) {
    QList<QAction*> found;
    gatherShortcuts(window.findChild<QMenuBar*>()->actions(), found);
    gatherShortcuts(window.findChildren<QAction*>(), found);
    return found;
}

void addEditing(QMenu& menu, QWidget& window) {
    const auto add = [&](const QString& text, QKeySequence::StandardKey key, const char* slot) {
        const auto offered = [&window, slot] {
            const QWidget* focus = window.focusWidget();
            return focus && focus->metaObject()->indexOfSlot(QByteArray(slot).append("()").constData()) >= 0;
        };
        QAction* action = menu.addAction(text, &menu, [&window, slot, offered] {
            if (offered())
                QMetaObject::invokeMethod(window.focusWidget(), slot);
        });
        // The menu only shows the shortcut. Each text widget handles that key itself.
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetShortcut);
        QObject::connect(&menu, &QMenu::aboutToShow, action, [&window, action, offered] {
            action->setEnabled(offered() || qobject_cast<QMenuBar*>(window.focusWidget()));
        });
    };
    add(UsualMenus::tr("Undo"), QKeySequence::Undo, "undo");
    add(UsualMenus::tr("Redo"), QKeySequence::Redo, "redo");
    menu.addSeparator();
    add(UsualMenus::tr("Cut"), QKeySequence::Cut, "cut");
    add(UsualMenus::tr("Copy"), QKeySequence::Copy, "copy");
    add(UsualMenus::tr("Paste"), QKeySequence::Paste, "paste");
    add(UsualMenus::tr("Select all"), QKeySequence::SelectAll, "selectAll");
}

void addHelp(QMenu& menu, QWidget& window) {
    menu.addAction(UsualMenus::tr("Manual"), &menu, [&window] { showManual(window); })
        ->setShortcut(Qt::SHIFT | Qt::Key_F1);
    menu.addAction(UsualMenus::tr("Keyboard shortcuts"), &menu, [&window] { showShortcuts(window); })
        ->setShortcut(Qt::Key_F1);
    menu.addSeparator();
    menu.addAction(UsualMenus::tr("About swordsim"), &menu, [&window] {
        QMessageBox::about(
            &window, UsualMenus::tr("About swordsim"),
            QString("<h3>swordsim %1</h3><p>%2</p><p>%3</p>")
                .arg(QApplication::applicationVersion(),
                     UsualMenus::tr("Runs Verilog designs on a drawn FPGA teaching board, with Verilator."),
                     UsualMenus::tr("Free software under the GNU GPL, version 3 or later.")));
    });
    menu.addAction(UsualMenus::tr("About Qt"), qApp, &QApplication::aboutQt);
}

} // namespace swordsim
