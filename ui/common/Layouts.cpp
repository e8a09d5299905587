#include "ui/common/Layouts.h"

#include "ui/common/UsualLayouts.h"

#include <QCoreApplication>
#include <QMouseEvent>

namespace swordsim {
namespace {

/// Raise it when docks come or go, so that older saved layouts are dropped.
constexpr int layoutVersion = 3;
constexpr std::array layoutNames{"play", "signals", "code", "circuit", "bench"};

Layouts::Kind savedLayoutKind(const QSettings& settings) {
    const int number = settings.value("window/layout").toInt();
    return static_cast<Layouts::Kind>(number >= 0 && number < std::ssize(layoutNames) ? number : 0);
}

} // namespace

Layouts::Layouts(QMainWindow& window, QSettings& settings)
    : window_(window), settings_(settings), kind_(savedLayoutKind(settings)) {}

QString Layouts::key() const {
    QStringList parts{QString("%1x%2").arg(occasion_.screen.width()).arg(occasion_.screen.height())};
    parts << layoutNames[static_cast<int>(kind_)];
    if (occasion_.isPresenting)
        parts << "presenting";
    if (occasion_.hasMonitor)
        parts << "monitor";
    return "layouts/" + parts.join('-');
}

void Layouts::setOccasion(const Occasion& occasion) {
    if (occasion == occasion_)
        return;
    save();
    occasion_ = occasion;
    restoreSaved();
}

void Layouts::end() {
    save();
    begun_ = false;
}

void Layouts::begin() {
    if (!std::exchange(begun_, true))
        restoreSaved();
}

void Layouts::choose(Kind kind) {
    save();
    kind_ = kind;
    settings_.setValue("window/layout", static_cast<int>(kind));
    restoreSaved();
}

void Layouts::overrideArrangement(std::optional<Arrangement> arrangement) {
    save();
    override_ = std::move(arrangement);
    restoreSaved();
}

void Layouts::endDrags() const {
    QList<QWidget*> draggers{&window_};
    std::ranges::copy(window_.findChildren<QDockWidget*>(), std::back_inserter(draggers));
    for (QWidget* dragger : draggers) {
        QMouseEvent release(QEvent::MouseButtonRelease, {}, QCursor::pos(), Qt::LeftButton, Qt::NoButton, {});
        QCoreApplication::sendEvent(dragger, &release);
    }
    // Qt also remembers the separator under the mouse, and would crash at the next move if that one has gone.
    QHoverEvent leave(QEvent::HoverLeave, QPointF(), QPointF(), QPointF());
    QCoreApplication::sendEvent(&window_, &leave);
}

// Qt would restore a damaged state as a strange layout. The state is compressed because that adds a checksum, so a
// damaged one is refused.
QByteArray Layouts::state() const {
    QStringList wanted;
    for (const Dock* dock : docks())
        if (dock->isWanted())
            wanted << dock->objectName();
    return qCompress(wanted.join(',').toUtf8() + '\n' + window_.saveState(layoutVersion));
}

bool Layouts::restore(const QByteArray& state) {
    const QByteArray bytes = state.isEmpty() ? state : qUncompress(state);
    const qsizetype lineEnd = bytes.indexOf('\n');
    if (lineEnd < 0 || !window_.restoreState(bytes.mid(lineEnd + 1), layoutVersion))
        return false;
    const QStringList wanted = QString::fromUtf8(bytes.left(lineEnd)).split(',');
    for (Dock* dock : docks()) {
        const bool isEditor = dock->objectName() == "editor";
        dock->setWanted(isEditor ? showsCode() : wanted.contains(dock->objectName()));
    }
    return true;
}

void Layouts::save() {
    endDrags();
    endEnlarging();
    if (begun_ && !override_)
        settings_.setValue(key(), state());
}

void Layouts::restoreSaved() {
    if (!begun_)
        return;
    endDrags();
    if (override_ || !restore(settings_.value(key()).toByteArray()))
        reset();
}

Arrangement Layouts::firstArrangement() const {
    Arrangement arrangement = usualArrangement(kind_, occasion_.hasMonitor, window_.size());
    if (override_ && showsCode()) {
        const Tile& kept = override_->whole.tiles.front();
        arrangement.whole.share = 100 - kept.share;
        arrangement.whole = Tile::row(1, {kept, arrangement.whole});
    } else if (override_) {
        arrangement = *override_;
    }
    // A dock without a place would open as a window of its own.
    Tile others{25};
    for (const Dock* dock : docks())
        if (!arrangement.whole.names().contains(dock->objectName()))
            others.tabs << dock->objectName();
    if (!others.tabs.empty()) {
        arrangement.closed += others.tabs;
        arrangement.whole.share = 75;
        arrangement.whole = Tile::row(1, {arrangement.whole, others});
    }
    return arrangement;
}

void Layouts::reset() {
    endDrags();
    beforeEnlarging_.clear();
    const Arrangement arrangement = firstArrangement();
    placeDocks(window_, arrangement.whole);
    for (const QString& name : arrangement.whole.names()) {
        auto* placed = window_.findChild<QDockWidget*>(name);
        if (auto* dock = qobject_cast<Dock*>(placed))
            dock->setWanted(!arrangement.closed.contains(name));
        else
            placed->show();
    }
    sizeDocks(window_, arrangement.whole);
}

void Layouts::show(const QString& name) {
    Dock& wanted = dock(name);
    if (!wanted.isWanted())
        endEnlarging();
    wanted.setWanted(true);
    wanted.raise();
}

void Layouts::toggleEnlarged(Dock& dock) {
    endDrags();
    if (!beforeEnlarging_.isEmpty())
        return endEnlarging();
    beforeEnlarging_ = state();
    for (Dock* other : docks())
        other->setWanted(other == &dock);
}

void Layouts::endEnlarging() {
    if (!beforeEnlarging_.isEmpty())
        restore(std::exchange(beforeEnlarging_, {}));
}

} // namespace swordsim
