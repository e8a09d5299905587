#include "ui/panes/board/BoardPane.h"

#include "core/board/PinPorts.h"
#include "ui/common/HeldButton.h"
#include "ui/common/SignalMenu.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/common/WhyAt.h"
#include "ui/panes/board/CloseUp.h"
#include "ui/panes/board/Parts.h"
#include "ui/state/Wording.h"

#include <QHelpEvent>
#include <QScopedValueRollback>
#include <QToolTip>

namespace swordsim {
namespace {

QSizeF drawnSizeOf(const BoardSpec& board) {
    return {board.area.width, board.area.height};
}

bool isDrawnAlike(const PartSpec& one, const PartSpec& other) {
    return areaOf(one) == areaOf(other) && one.look == other.look;
}

/// An eye blends the old value of a lamp with the new one for a moment, but a still picture must not.
BoardView stillPictureOf(BoardView board) {
    board.glow = board.stillGlow;
    return board;
}

void paintBoardItem(QPainter& painter, const BoardItem& item, std::uint64_t state) {
    constexpr double unusedOpacity = 0.36;
    painter.setOpacity(item.used ? 1 : unusedOpacity);
    item.paint(painter, state);
}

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
    /// The button stays down while the pointer slips off it. Otherwise coming back would count as a second press.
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

BoardPane::BoardPane(Workbench& workbench)
    : Pane(workbench, everyView), closeUp_(icon("close-up"), tr("Close-up of the board")),
      save_(tr("Save the board as a picture…")) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    onRestyle(this, [this] { fit(); });
    closeUp_.setCheckable(true);
    connect(&closeUp_, &QAction::triggered, this, [this](bool wanted) {
        wantsCloseUp_ = wanted;
        fit();
    });
    closeUpButton_->setDefaultAction(&closeUp_);
    closeUpButton_->setAutoRaise(true);
    closeUpButton_->setFocusPolicy(Qt::TabFocus);
    connect(&save_, &QAction::triggered, this, [this] {
        // `kept` keeps the design alive, because it could be built again while the dialog is open.
        if (const DesignPtr kept = this->workbench().design())
            askToSaveDrawing(this, this->workbench(), drawing());
    });
    addActions({&closeUp_, &save_});
}

void BoardPane::showCloseUp(bool shown, std::vector<std::string> essential) {
    wantsCloseUp_ = shown ? std::optional(true) : std::nullopt;
    essential_ = std::move(essential);
    fit();
}

double BoardPane::textHeight() const {
    return largeLetteringHeight * toWidget_.m22();
}

void BoardPane::load(const Design& design) {
    design_ = &design;
    warning_->forgetDismissed();
    warning_->showWarnings({});
    setScene(design.board());
    fit();
}

void BoardPane::resizeEvent(QResizeEvent* /*event*/) {
    // Showing a new handle makes Qt lay out the window, which may resize this pane while its scene is half built.
    if (isChangingScene_)
        QMetaObject::invokeMethod(this, &BoardPane::fit, Qt::QueuedConnection);
    else
        fit();
}

/// A handle that is deleted while it is held could never release its button.
void BoardPane::releaseButtons() {
    for (const Shown& shown : shown_)
        if (shown.item->handling == BoardItem::Handling::Hold && shown.handle->isDown())
            workbench().act({Action::Kind::Release, shown.item->name});
}

void BoardPane::setScene(BoardSpec board) {
    const QScopedValueRollback changing(isChangingScene_, true);
    for (const Shown& shown : shown_)
        delete shown.handle;
    shown_.clear();
    scene_ = std::make_shared<BoardScene>(*design_, std::move(board));
    for (const BoardItem& item : scene_->items())
        shown_.push_back({&item, item.handling == BoardItem::Handling::None ? nullptr : makeHandle(item)});
    closeUpButton_->raise();
    warning_->raise();
    catchUp();
}

QAbstractButton* BoardPane::makeHandle(const BoardItem& item) {
    auto* handle = new Handle(this);
    handle->setAccessibleName(qt(item.name));
    handle->setAccessibleDescription(scene_->roles().role(item.name));
    if (item.handling == BoardItem::Handling::Toggle) {
        handle->setCheckable(true);
        // The switch moves when the mouse is pressed, and not when it is released. A player would feel the delay.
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

double BoardPane::scaleFor(const BoardSpec& board) const {
    constexpr double largestScale = 3.5;
    return std::min({(closeUpButton_->x() - 6) / board.area.width, (height() - 6) / board.area.height, largestScale});
}

void BoardPane::fit() {
    constexpr double smallestReadableScale = 0.62;
    closeUpButton_->setIconSize({px(16), px(16)});
    closeUpButton_->adjustSize();
    closeUpButton_->move(width() - closeUpButton_->width(), 0);
    if (!scene_)
        return;
    const QSize room(closeUpButton_->x(), height());
    BoardSpec board = closeUpOf(*design_, room - QSize(6, 6), essential_);
    const double wholeScale = scaleFor(design_->board());
    const bool isWholeTooSmall = wholeScale < smallestReadableScale;
    const bool isCloseUpClearlyLarger = scaleFor(board) > 1.15 * wholeScale;
    closeUp_.setChecked(wantsCloseUp_.value_or(isWholeTooSmall && isCloseUpClearlyLarger));
    if (!closeUp_.isChecked())
        board = design_->board();
    const QSizeF boardSize = drawnSizeOf(board);
    const double scale = scaleFor(board);
    if (!std::ranges::equal(board.parts, scene_->board().parts, isDrawnAlike)) {
        releaseButtons();
        setScene(std::move(board));
    }
    const QSizeF margin = (QSizeF(room) - boardSize * scale) / 2;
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
            all |= shown.rect | toWidget_.mapRect(shown.item->caption).toRect();
    return all;
}

QRegion BoardPane::labels() const {
    QRegion all;
    if (scene_)
        for (const QRectF& label : scene_->labels())
            all += toWidget_.mapRect(label).toRect();
    return all;
}

void BoardPane::refresh(const View& view) {
    const BoardView board = view.running ? view.board : stillPictureOf(view.board);
    std::vector<std::string> warnings;
    for (const PartSpec& part : design_->board().parts)
        if (part.kind == PartSpec::Kind::ScannedDigits && board.warnings.contains(part.name))
            warnings.push_back(board.warnings.at(part.name));
    warning_->showWarnings(warnings);
    for (Shown& shown : shown_) {
        const std::uint64_t state = shown.item->state(board);
        if (std::exchange(shown.state, state) != state)
            update(shown.rect);
        if (shown.handle)
            shown.handle->setChecked(state != 0);
    }
    if (tipAt_ && QToolTip::isVisible())
        showTip(*tipAt_);
}

Drawing BoardPane::drawing() const {
    const BoardView board = workbench().view() ? stillPictureOf(workbench().view()->board) : BoardView();
    const auto paint = [scene = scene_, board](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        scene->paintBackdrop(painter);
        for (const BoardItem& item : scene->items())
            paintBoardItem(painter, item, item.state(board));
    };
    return {qt(design_->name()) + "-board", drawnSizeOf(scene_->board()), paint};
}

void BoardPane::addPortActions(QMenu& menu, const BoardItem& item) {
    const ViewPtr& view = workbench().view();
    const std::vector<std::string> ports = portsOn(item.pins);
    if (!view || !view->state || ports.empty())
        return;
    if (ports.size() == 1 && !item.digit)
        return addSignalActions(menu, workbench(), ports.front());
    const SimTime turn = item.digit ? view->board.selectedAt.at(item.name).at(*item.digit) : never;
    for (const std::string& port : ports)
        addWhyAt(menu, workbench(), port, turn == never ? view->now : turn);
    menu.addSeparator();
    for (const std::string& port : ports)
        addSignalActions(*menu.addMenu(literalLabel(qt(port))), workbench(), port, SignalAction::Why);
}

void BoardPane::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    if (const Shown* under = shownAt(event->pos()))
        addPortActions(menu, *under->item);
    menu.addSeparator();
    menu.addActions(actions());
    menu.exec(event->globalPos());
}

const BoardPane::Shown* BoardPane::shownAt(QPoint at) const {
    const auto under = std::ranges::find_if(shown_, [at](const Shown& shown) { return shown.rect.contains(at); });
    return under == shown_.end() ? nullptr : &*under;
}

void BoardPane::showTip(QPoint at) {
    const Shown* under = shownAt(at);
    if (!under || !workbench().view())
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
    for (const Shown& shown : shown_)
        if (event->region().intersects(shown.rect))
            paintBoardItem(painter, *shown.item, shown.state);
}

} // namespace swordsim
