#include "ui/window/BannerPlacer.h"

#include "ui/common/Theme.h"

#include <QEvent>
#include <QStatusBar>
#include <QStyle>
#include <QToolBar>

namespace swordsim {

BannerPlacer::BannerPlacer(QMainWindow& window, QWidget& pane, QWidget* banner, Qt::AlignmentFlag edge)
    : QObject(banner), window_(window), pane_(pane), banner_(banner), edge_(edge) {
    banner->setParent(&window);
    banner->hide();
    for (QWidget* watched : std::initializer_list<QWidget*>{&window, &pane, banner})
        watched->installEventFilter(this);
}

bool BannerPlacer::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr std::array reasons{QEvent::Show, QEvent::Hide, QEvent::Resize, QEvent::LayoutRequest};
    if (std::ranges::count(reasons, event->type()) > 0 && !banner_->isHidden())
        QMetaObject::invokeMethod(this, &BannerPlacer::place, Qt::QueuedConnection);
    return false;
}

QRect BannerPlacer::room() const {
    const QRect pane(pane_.mapTo(pane_.window(), QPoint()), pane_.size());
    // A pane behind another tab is moved out of the window.
    if (pane_.isVisible() && pane_.window() == &window_ && window_.rect().contains(pane))
        return pane;
    const int width = std::min(px(720), window_.width());
    const int top = window_.findChild<QToolBar*>("toolbar")->geometry().bottom() + px(24);
    return {(window_.width() - width) / 2, top, width, window_.statusBar()->y() - top};
}

void BannerPlacer::place() {
    const QRect inside = room().adjusted(9, 9, -9, -9);
    const int height =
        banner_->hasHeightForWidth() ? banner_->heightForWidth(inside.width()) : banner_->sizeHint().height();
    banner_->setGeometry(QStyle::alignedRect(Qt::LeftToRight, edge_, {inside.width(), height}, inside));
    banner_->raise();
}

} // namespace swordsim
