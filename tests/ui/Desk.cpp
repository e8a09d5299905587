#include "tests/ui/Desk.h"

#include "core/project/BuiltIn.h"
#include "ui/common/Style.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

namespace swordsim {
namespace {

QAction& entryOf(const QList<QMenu*>& menus, const QString& text) {
    for (const QMenu* menu : menus)
        for (QAction* action : menu->actions())
            if (action->text() == text)
                return *action;
    throw Error("no menu has " + text.toStdString());
}

} // namespace

Desk::Desk(const QString& design, QSize size) : design_(design), size_(size) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // Qt's file dialog keeps settings of its own.
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder_.path());
    qputenv("XDG_DATA_HOME", QFile::encodeName(file("data")));
    applyTheme();
    settings_.setValue("sound/muted", true);
    open();
}

void Desk::open() {
    workbench_ = std::make_unique<Workbench>();
    window_ = std::make_unique<MainWindow>(*workbench_, settings_);
    workbench_->open(loadBuiltIn(design_));
    window_->setWindowState(Qt::WindowNoState);
    window_->resize(size_);
    window_->show();
    window_->activateWindow();
    const bool hasPicture = workbench_->design()->board().uses(PartSpec::Kind::Vga);
    await([&] { return window_->isActiveWindow() && workbench_->view() && (view().frame || !hasPicture); });
}

void Desk::reopen(const std::function<void(QSettings&)>& meanwhile) {
    window_->close();
    window_.reset();
    if (meanwhile)
        meanwhile(settings_);
    open();
}

std::int64_t Desk::read(const std::string& expression) const {
    return view().design->expression(expression).evaluate(view().state->state());
}

QString Desk::notice() {
    const QWidget& bar = find("Notice");
    return bar.isVisible() ? bar.findChild<QLabel*>()->text() : QString();
}

void Desk::mouse(QTest::MouseAction action, QWidget& widget, std::optional<QPoint> at) {
    QTest::mouseEvent(action, window_->windowHandle(), action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                      widget.mapTo(window_.get(), at.value_or(widget.rect().center())));
}

void Desk::mouseOnRow(QTest::MouseAction action, QAbstractItemView& list, const QModelIndex& index) {
    mouse(action, *list.viewport(), list.visualRect(index).center());
}

void Desk::key(Qt::Key key, QTest::KeyAction action, Qt::KeyboardModifiers modifiers) {
    QTest::keyEvent(action, window_->windowHandle(), key, modifiers);
}

void Desk::type(const QString& text) {
    for (const char letter : text.toLatin1())
        QTest::keyClick(window_->windowHandle(), letter);
}

void Desk::choose(const QString& text) {
    auto* popup = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (!popup)
        return chooseFromMenuBar(text);
    entryOf({popup}, text).trigger();
    popup->close();
}

void Desk::chooseFromMenuBar(const QString& text) {
    entryOf(window_->findChildren<QMenu*>(), text).trigger();
}

void Desk::pickFile(const QString& path) {
    await([] { return QApplication::activeModalWidget() != nullptr; });
    auto* field = QApplication::activeModalWidget()->findChild<QLineEdit*>("fileNameEdit");
    field->setText(path);
    QTest::keyClick(field, Qt::Key_Return);
    window_->activateWindow();
    await([this] { return !QApplication::activeModalWidget() && window_->isActiveWindow(); });
}

void Desk::await(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, 20'000))
        throw Error("the window never got there");
}

void Desk::pause() {
    key(Qt::Key_F5);
    await([this] { return !view().running && !view().progress && shown("Status").contains("Paused"); });
}

} // namespace swordsim
