#include "ui/common/Layouts.h"

#include "ui/common/Theme.h"

#include <QCoreApplication>
#include <QMouseEvent>

namespace swordsim {
namespace {

/// Raise it when docks come or go, so that older saved layouts are dropped.
constexpr int layoutVersion = 2;
/// In a lower window the side panes share tabs instead of a column.
constexpr int roomyHeight = 900;

} // namespace

Layouts::Layouts(QMainWindow& window, QSettings& settings)
    : window_(window), settings_(settings),
      kind_(static_cast<Kind>(std::clamp(settings.value("window/layout").toInt(), 0, 2))) {}

QString Layouts::key(const QString& name) const {
    return "window/" + occasion_ + std::array{"", "signals/", "editing/"}[static_cast<int>(kind_)] + name;
}

void Layouts::setOccasion(bool presenting, bool monitorApart) {
    occasion_ = QString(presenting ? "presenting/" : "") + (monitorApart ? "apart/" : "");
}

void Layouts::end() {
    save();
    begun_ = false;
}

void Layouts::begin() {
    if (!std::exchange(begun_, true))
        restore();
}

void Layouts::choose(Kind kind) {
    save();
    kind_ = kind;
    settings_.setValue("window/layout", static_cast<int>(kind));
    if (begun_)
        restore();
}

void Layouts::overrideArrangement(std::function<void()> arrange) {
    save();
    arrangementOverride_ = std::move(arrange);
    if (begun_)
        restore();
}

void Layouts::endDrags() const {
    QList<QWidget*> draggers{&window_};
    std::ranges::copy(window_.findChildren<QDockWidget*>(), std::back_inserter(draggers));
    for (QWidget* dragger : draggers) {
        QMouseEvent release(QEvent::MouseButtonRelease, {}, QCursor::pos(), Qt::LeftButton, Qt::NoButton, {});
        QCoreApplication::sendEvent(dragger, &release);
    }
}

void Layouts::save() const {
    endDrags();
    if (isOverridden() || !begun_)
        return;
    QStringList closed;
    for (const Dock* dock : docks())
        if (!dock->isWanted())
            closed << dock->objectName();
    settings_.setValue(key("closed"), closed);
    settings_.setValue(key("docks"), window_.saveState(layoutVersion));
}

void Layouts::restore() {
    endDrags();
    if (isOverridden())
        return arrangementOverride_();
    if (window_.restoreState(settings_.value(key("docks")).toByteArray(), layoutVersion))
        showAllBut(settings_.value(key("closed")).toStringList());
    else
        reset();
}

void Layouts::showAllBut(const QStringList& closed) {
    for (Dock* one : docks())
        one->setWanted(one == &dock("editor") ? kind_ == Kind::Code : !closed.contains(one->objectName()));
}

void Layouts::reset() {
    endDrags();
    if (isOverridden())
        return arrangementOverride_();
    for (Dock* dock : docks()) {
        dock->setFloating(false);
        window_.removeDockWidget(dock);
    }
    window_.setCorner(Qt::BottomRightCorner, kind_ == Kind::Code ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea);
    const bool roomy = window_.height() >= px(roomyHeight);
    if (kind_ == Kind::Code)
        arrangeForEditing(roomy);
    else if (kind_ == Kind::Signals)
        arrangeForSignals();
    else
        arrangeForPlaying(roomy);
}

void Layouts::place(Qt::DockWidgetArea area, const QStringList& tabs) {
    window_.addDockWidget(area, &dock(tabs.front()));
    for (const QString& tab : tabs.mid(1))
        window_.tabifyDockWidget(&dock(tabs.front()), &dock(tab));
}

void Layouts::resize(const QStringList& names, const QList<int>& sizes, Qt::Orientation direction) {
    QList<QDockWidget*> resized;
    for (const QString& name : names)
        resized << &dock(name);
    window_.resizeDocks(resized, sizes, direction);
}

void Layouts::arrangeForPlaying(bool roomy) {
    if (roomy) {
        place(Qt::LeftDockWidgetArea, {"designs"});
        place(Qt::LeftDockWidgetArea, {"guide", "faults", "hierarchy"});
        place(Qt::RightDockWidgetArea, {"inspectors"});
        place(Qt::RightDockWidgetArea, {"machines"});
    } else {
        place(Qt::LeftDockWidgetArea, {"guide", "faults", "hierarchy", "designs"});
        place(Qt::RightDockWidgetArea, {"inspectors", "machines"});
    }
    place(Qt::LeftDockWidgetArea, {"keyboard"});
    place(Qt::LeftDockWidgetArea, {"serial"});
    place(Qt::RightDockWidgetArea, {"editor"});
    place(Qt::BottomDockWidgetArea, {"board"});
    place(Qt::BottomDockWidgetArea, {"analyzer", "console", "problems", "report"});
    showAllBut({});
    for (const char* front : {"guide", "inspectors", "analyzer"})
        dock(front).raise();

    // The board and the analyzer stand side by side, which leaves the monitor the most height.
    const int width = window_.width();
    const int bottom = window_.height() * 31 / 100;
    const int top = window_.height() - bottom - px(90);
    const int sides = window_.centralWidget() ? std::max(width - top * 4 / 3, width / 2) : width;
    resize({"guide", "inspectors"}, {sides * 43 / 100, sides * 57 / 100}, Qt::Horizontal);
    resize({"board", "analyzer"}, {width * 48 / 100, width * 52 / 100}, Qt::Horizontal);
    resize({"board"}, {bottom}, Qt::Vertical);
    if (roomy) {
        int below = 0;
        for (const char* name : {"keyboard", "serial"})
            below += dock(name).isHidden() ? 0 : dock(name).sizeHint().height();
        resize({"designs", "guide"}, {top * 44 / 100, top * 56 / 100 - below}, Qt::Vertical);
        resize({"inspectors", "machines"}, {top * 57 / 100, top * 43 / 100}, Qt::Vertical);
    }
}

void Layouts::arrangeForSignals() {
    // The analyzer has the whole width. Above it are the signals to drag there, the monitor and the board.
    place(Qt::LeftDockWidgetArea, {"hierarchy", "guide", "faults", "designs", "keyboard", "serial"});
    place(Qt::RightDockWidgetArea, {"board", "inspectors", "machines"});
    place(Qt::RightDockWidgetArea, {"editor"});
    place(Qt::BottomDockWidgetArea, {"analyzer", "console", "problems", "report"});
    showAllBut({"designs", "faults"});
    for (const char* front : {"hierarchy", "board", "analyzer"})
        dock(front).raise();
    resize({"hierarchy", "board"}, {window_.width() * 27 / 100, window_.width() * 43 / 100}, Qt::Horizontal);
    resize({"analyzer"}, {window_.height() * 46 / 100}, Qt::Vertical);
}

void Layouts::arrangeForEditing(bool roomy) {
    // The code has the right side from top to bottom. What it does is on the left: the monitor, and the board below.
    const QStringList beside{"hierarchy", "inspectors", "guide", "faults", "designs", "keyboard"};
    const QStringList below{"board", "analyzer", "machines", "serial"};
    if (roomy)
        place(Qt::LeftDockWidgetArea, beside);
    place(Qt::BottomDockWidgetArea, roomy ? below : below + beside);
    place(Qt::RightDockWidgetArea, {"editor"});
    place(Qt::RightDockWidgetArea, {"problems", "console", "report"});
    showAllBut({"designs", "keyboard", "faults"});
    for (const char* front : {"hierarchy", "board", "problems"})
        dock(front).raise();

    const int width = window_.width();
    const int height = window_.height();
    resize({"editor"}, {width * (roomy ? 45 : 52) / 100}, Qt::Horizontal);
    if (roomy)
        resize({"hierarchy"}, {width * 17 / 100}, Qt::Horizontal);
    resize({"board"}, {height * 36 / 100}, Qt::Vertical);
    resize({"editor", "problems"}, {height * 70 / 100, height * 20 / 100}, Qt::Vertical);
}

} // namespace swordsim
