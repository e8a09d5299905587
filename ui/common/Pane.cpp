#include "ui/common/Pane.h"

#include "ui/common/Style.h"

namespace swordsim {

Pane::Pane(Workbench& workbench, std::chrono::milliseconds pace, QWidget* parent)
    : QWidget(parent), workbench_(workbench), pace_(pace) {
    delay_.setSingleShot(true);
    onRestyle(this, [this] { catchUp(); });
    connect(&delay_, &QTimer::timeout, this, &Pane::onView);
    connect(&workbench, &Workbench::viewChanged, this, &Pane::onView);
    connect(&workbench, &Workbench::designChanged, this, [this](const DesignPtr& design) {
        load(*design);
        design_ = design;
    });
}

void Pane::catchUp() {
    delay_.start(0);
}

void Pane::onView() {
    // A pane behind another tab still counts as visible, but has no region.
    const ViewPtr view = workbench_.view();
    if (!view || visibleRegion().isEmpty())
        return;
    const auto now = std::chrono::steady_clock::now();
    if (now < due_) {
        // Each new view restarts the timer, so it fires only after the last one. Until then the views themselves cause
        // the refreshes, and the pane repaints together with the monitor.
        delay_.start(pace_);
        return;
    }
    delay_.stop();
    due_ = std::max(due_ + pace_, now + pace_ / 2);
    refresh(*view);
}

} // namespace swordsim
