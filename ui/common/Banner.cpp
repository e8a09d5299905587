#include "ui/common/Banner.h"

#include "ui/common/Style.h"
#include "ui/common/Theme.h"

#include <QPushButton>

namespace swordsim {

Banner::Banner(const QString& name) : text_(plainLabel()) {
    setObjectName("banner");
    setAccessibleName(name);
    setCursor(Qt::ArrowCursor);
    onRestyle(this, [this] { setStyleSheet(stripSheet(objectName(), edge_.now())); });
    text_->setWordWrap(true);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);
    auto* message = new QVBoxLayout;
    message->setSpacing(4);
    message->addWidget(text_);
    message->addWidget(progress_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 6, 5);
    row->addLayout(message, 1);
    row->addLayout(buttons_);
    hide();
}

void Banner::say(const QString& text, const QColor& colour, const Buttons& buttons) {
    edge_ = Ink(colour);
    setStyleSheet(stripSheet(objectName(), colour));
    text_->setText(text);
    setAccessibleDescription(text);
    progress_->hide();
    while (const std::unique_ptr<QLayoutItem> old{buttons_->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const auto& [caption, work] : buttons) {
        auto* button = new QPushButton(caption);
        button->setFocusPolicy(Qt::TabFocus);
        // The call is queued, because the work may open a dialog, and this button may be replaced meanwhile.
        connect(button, &QPushButton::clicked, this, work, Qt::QueuedConnection);
        buttons_->addWidget(button);
    }
    show();
}

void Banner::showProgress(const QString& text, double done) {
    text_->setText(text);
    setAccessibleDescription(text);
    progress_->setValue(qRound(done * 100));
    progress_->show();
}

} // namespace swordsim
