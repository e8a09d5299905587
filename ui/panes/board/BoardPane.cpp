#include "ui/panes/board/BoardPane.h"

#include "ui/common/HeldButton.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QHelpEvent>
#include <QToolTip>

namespace swordsim {
namespace {

constexpr double unusedOpacity = 0.36;

/// Lies over a drawn control, and gives it the mouse, the keyboard and a name for screen readers.
class Handle : public QAbstractButton {
public:
    explicit Handle(QWidget* parent) : QAbstractButton(parent) {
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        releaseWithTheMouse(*this);
    }

protected:
    /// Else a pointer that slips off and comes back would press again.
    bool hitButton(const QPoint& /*at*/) const override { return true; }

    void paintEvent(QPaintEvent*) override {
        if (!underMouse() && !hasFocus())
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().accent, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 3, 3);
    }
};

} // namespace

BoardPane::BoardPane(Workbench& workbench) : Pane(workbench, everyView) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    onRestyle(this, [this] { fit(); });
}

void BoardPane::load(const Design& design) {
    for (const Shown& shown : shown_)
        delete shown.handle;
    shown_.clear();
    scene_ = std::make_unique<BoardScene>(design);
    boardSize_ = {design.board().area.width, design.board().area.height};
    for (const BoardItem& item : scene_->items())
        shown_.push_back({&item, item.handling == BoardItem::Handling::None ? nullptr : makeHandle(item)});
    fit();
}

QAbstractButton* BoardPane::makeHandle(const BoardItem& item) {
    auto* handle = new Handle(this);
    handle->setAccessibleName(qt(item.name));
    handle->setAccessibleDescription(scene_->role(item.name));
    if (item.handling == BoardItem::Handling::Toggle) {
        handle->setCheckable(true);
        // On the press, not the release: in a game the difference is felt.
        connect(handle, &QAbstractButton::pressed, this, [this, &item] {
            const bool up = workbench().view() && item.state(workbench().view()->board) != 0;
            workbench().act({Action::Kind::Set, item.name, up ? 0 : 1});
        });
        connect(handle, &QAbstractButton::clicked, this, &Pane::catchUp);
    } else {
        connect(handle, &QAbstractButton::pressed, this, [this, &item] {
            workbench().act({Action::Kind::Press, item.name});
        });
        connect(handle, &QAbstractButton::released, this, [this, &item] {
            workbench().act({Action::Kind::Release, item.name});
        });
    }
    handle->show();
    return handle;
}

void BoardPane::fit() {
    if (!scene_)
        return;
    const double scale = std::min((width() - 6) / boardSize_.width(), (height() - 6) / boardSize_.height());
    const QSizeF margin = (QSizeF(size()) - boardSize_ * scale) / 2;
    toWidget_ = QTransform(scale, 0, 0, scale, margin.width(), margin.height());
    for (Shown& shown : shown_) {
        shown.rect = toWidget_.mapRect(shown.item->area).toAlignedRect().adjusted(-2, -2, 2, 2);
        if (shown.handle)
            shown.handle->setGeometry(shown.rect);
    }
    backdrop_ = {};
    update();
}

QRect BoardPane::place(const std::string& name) const {
    QRect all;
    for (const Shown& shown : shown_)
        if (shown.item->name == name)
            all |= shown.rect;
    return all;
}

void BoardPane::refresh(const View& view) {
    for (Shown& shown : shown_) {
        const std::uint64_t state = shown.item->state(view.board);
        if (std::exchange(shown.state, state) != state)
            update(shown.rect);
        if (shown.handle)
            shown.handle->setChecked(state != 0);
    }
    if (tipAt_ && QToolTip::isVisible())
        showTip(*tipAt_);
}

void BoardPane::showTip(QPoint at) {
    const auto under = std::ranges::find_if(shown_, [at](const Shown& shown) { return shown.rect.contains(at); });
    if (under == shown_.end() || !workbench().view())
        return;
    const QString text = scene_->describe(*under->item, workbench().view()->board);
    if (!QToolTip::isVisible() || text != QToolTip::text())
        QToolTip::showText(mapToGlobal(at), text, this, under->rect);
    tipAt_ = at;
}

bool BoardPane::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        tipAt_.reset();
        showTip(static_cast<QHelpEvent*>(event)->pos());
        return true;
    }
    if (event->type() == QEvent::Leave)
        tipAt_.reset();
    return Pane::event(event);
}

void BoardPane::paintEvent(QPaintEvent* event) {
    if (backdrop_.isNull() || backdrop_.devicePixelRatio() != devicePixelRatio()) {
        backdrop_ = QPixmap(size() * devicePixelRatio());
        backdrop_.setDevicePixelRatio(devicePixelRatio());
        backdrop_.fill(theme().pane);
        QPainter painter(&backdrop_);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(toWidget_);
        scene_->paintBackdrop(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, backdrop_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toWidget_);
    for (const Shown& shown : shown_) {
        if (!event->region().intersects(shown.rect))
            continue;
        painter.setOpacity(shown.item->used ? 1 : unusedOpacity);
        shown.item->paint(painter, shown.state);
    }
}

} // namespace swordsim
