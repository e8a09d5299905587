#include "ui/monitor/NoticeBar.h"

#include "ui/Style.h"
#include "ui/Theme.h"
#include "ui/Wording.h"

#include <QBoxLayout>

namespace swordsim {

NoticeBar::NoticeBar(Workbench& bench, QWidget* parent) : QFrame(parent), text_(plainLabel()) {
    setObjectName("notice");
    setAccessibleName(tr("Notice"));
    setCursor(Qt::ArrowCursor);
    onRestyle(this, [this] { setStyleSheet(stripSheet(objectName(), edge_.now())); });
    text_->setWordWrap(true);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setAccessibleName(tr("Progress"));
    button_->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->addWidget(text_, 1);
    row->addWidget(progress_, 1);
    row->addWidget(button_);
    (new QVBoxLayout(parent))->addWidget(this, 0, Qt::AlignTop);
    hide();

    connect(button_, &QPushButton::clicked, this, [this, &bench] {
        if (seeking_)
            bench.send(command::Pause{});
        hide();
    });
    connect(&bench, &Workbench::failed, this, [this](const QString& reason) { say(reason, theme().danger); });
    connect(&bench, &Workbench::waitingForWires, this, [this](bool waiting) {
        const QString text = tr("The wires are still being built. Their values will follow.");
        if (waiting)
            say(text, theme().accent);
        else if (text_->text() == text)
            hide();
    });
    connect(&bench, &Workbench::designChanged, this, [this] {
        // A new build may stop for the same reason, which must be told again.
        notice_.clear();
        seeking_ = false;
        hide();
    });
    connect(&bench, &Workbench::viewChanged, this, &NoticeBar::showView);
}

void NoticeBar::showView(const ViewPtr& view) {
    const bool seeking = view->progress.has_value();
    progress_->setValue(qRound(view->progress.value_or(0) * 100));
    if (seeking == seeking_ && view->notice == notice_)
        return;
    seeking_ = seeking;
    notice_ = view->notice;
    if (seeking_)
        say(tr("Going to that moment…"), theme().accent);
    else if (!notice_.empty())
        say(qt(notice_), theme().warning);
    else
        hide();
}

void NoticeBar::say(const QString& text, const QColor& colour) {
    edge_ = Ink(colour);
    setStyleSheet(stripSheet(objectName(), colour));
    text_->setText(text);
    progress_->setVisible(seeking_);
    button_->setText(seeking_ ? tr("Cancel") : tr("Dismiss"));
    show();
}

} // namespace swordsim
