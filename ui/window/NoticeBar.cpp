#include "ui/window/NoticeBar.h"

#include "ui/state/Wording.h"

namespace swordsim {

NoticeBar::NoticeBar(Workbench& workbench) : Banner(tr("Notice")), workbench_(workbench) {
    connect(&workbench, &Workbench::failed, this, [this](const QString& reason) { tell(reason, theme().danger); });
    connect(&workbench, &Workbench::designChanged, this, [this] {
        // A new build may stop for the same reason, which must be told again.
        notice_.clear();
        seeking_ = false;
        hide();
    });
    connect(&workbench, &Workbench::viewChanged, this, &NoticeBar::showView);
}

void NoticeBar::showView(const ViewPtr& view) {
    const bool seeking = view->progress.has_value();
    if (seeking != seeking_ || view->notice != notice_) {
        seeking_ = seeking;
        notice_ = view->notice;
        if (seeking)
            say({}, theme().accent, {{tr("Cancel"), [this] { workbench_.send(command::Pause{}); }}});
        else if (!notice_.empty())
            tell(qt(notice_), theme().warning);
        else
            hide();
    }
    if (seeking)
        showProgress(tr("Going to that moment…"), *view->progress);
}

void NoticeBar::tell(const QString& text, const QColor& colour) {
    say(text, colour, {{tr("Dismiss"), [this] { hide(); }}});
}

} // namespace swordsim
