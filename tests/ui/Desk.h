#pragma once

#include "ui/window/MainWindow.h"

#include <QAbstractItemView>
#include <QTemporaryDir>
#include <QTest>

namespace swordsim {

/// The real window on a built-in design, with settings of its own. Clicks and keys enter it as the window system's do.
class Desk {
public:
    explicit Desk(const QString& design, QSize size = {1920, 1040});

    /// Closes the window and opens a new one on the same settings, which `meanwhile` may change.
    void reopen(const std::function<void(QSettings&)>& meanwhile = {});
    MainWindow& window() { return *window_; }
    Workbench& workbench() { return *workbench_; }
    const View& view() const { return *workbench_->view(); }
    QString file(const QString& name) const { return folder_.filePath(name); }
    /// An expression's value in the newest view.
    std::int64_t read(const std::string& expression) const;

    /// The widget with this accessible name. Of several, it is one that is visible. Throws if there is none.
    template <typename Widget = QWidget>
    Widget& find(const QString& name) {
        for (const bool mustBeVisible : {true, false})
            for (Widget* widget : window_->findChildren<Widget*>())
                if (widget->accessibleName() == name && (widget->isVisible() || !mustBeVisible))
                    return *widget;
        throw Error("no widget is named " + name.toStdString());
    }
    /// What a screen reader would be told that the widget shows.
    QString shown(const QString& name) { return find(name).accessibleDescription(); }
    /// The text of the notice over the monitor; empty while it is hidden.
    QString notice();
    Dock& dock(const QString& name) { return *window_->findChild<Dock*>(name); }

    /// In the middle of the widget, unless `at` is given.
    void mouse(QTest::MouseAction action, QWidget& widget, std::optional<QPoint> at = {});
    void click(const QString& name) { mouse(QTest::MouseClick, find(name)); }
    void mouseOnRow(QTest::MouseAction action, QAbstractItemView& list, const QModelIndex& index);
    void key(Qt::Key key, QTest::KeyAction action = QTest::Click, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Triggers an entry of the menu bar, or of the context menu that is open.
    void choose(const QString& text);
    /// The same, also while a stray click has left another menu open.
    void chooseFromMenuBar(const QString& text);
    /// Answers the file dialog that is open.
    void pickFile(const QString& path);
    /// Waits until `condition` holds. Throws if it never does.
    void await(const std::function<bool()>& condition);
    void pause();

private:
    void open();

    QString design_;
    QSize size_;
    QTemporaryDir folder_;
    QSettings settings_{file("settings.ini"), QSettings::IniFormat};
    std::unique_ptr<Workbench> workbench_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace swordsim
