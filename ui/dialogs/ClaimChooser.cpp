#include "ui/dialogs/ClaimChooser.h"

#include "core/files/Files.h"
#include "core/files/ScriptClaims.h"
#include "ui/common/Style.h"
#include "ui/state/Wording.h"

#include <QtWidgets>

namespace swordsim {

ClaimChooser::ClaimChooser(Workbench& workbench)
    : Pane(workbench, readingPace), column_(new QVBoxLayout(this)), picture_(new QLabel) {
    column_->setContentsMargins({});
    column_->addWidget(plainLabel(tr("The board shows now:")));
    column_->addWidget(picture_, 0, Qt::AlignHCenter);
    picture_->setAccessibleName(tr("Pixels to claim"));
    picture_->setToolTip(tr("Click a pixel to claim its colour"));
    picture_->setCursor(Qt::CrossCursor);
    picture_->hide();
}

void ClaimChooser::addButton() {
    const qsizetype index = buttons_.size();
    auto* button = new QPushButton;
    button->setAutoDefault(false);
    button->setStyleSheet("text-align: left; padding: 4px 8px");
    keepMonoFont(button);
    connect(button, &QPushButton::clicked, this, [this, index] { choose(offers_[index]); });
    column_->insertWidget(column_->indexOf(picture_), button);
    buttons_.append(button);
}

void ClaimChooser::refresh(const View&) {
    shown_ = workbench().view();
    offers_ = claimsThatHold(shown_->design->board(), {shown_->board, shown_->monitor, shown_->frame});
    while (buttons_.size() < offers_.size())
        addButton();
    for (qsizetype index = 0; index < buttons_.size(); ++index) {
        const QString offer = offers_.value(index);
        buttons_[index]->setVisible(!offer.isEmpty());
        buttons_[index]->setText("+ " + literalLabel(offer));
        buttons_[index]->setAccessibleName(tr("Claim %1").arg(offer.section(' ', 0, 0)));
        // At power-on no lamp has shone for long enough to be read.
        buttons_[index]->setEnabled(shown_->now > SimTime(0));
    }
    picture_->setVisible(shown_->frame != nullptr);
    if (shown_->frame)
        picture_->setPixmap(QPixmap::fromImage(asImage(*shown_->frame).copy().scaledToHeight(px(180))));
}

void ClaimChooser::mousePressEvent(QMouseEvent* event) {
    const QRect area = picture_->geometry();
    if (!shown_ || !shown_->frame || event->button() != Qt::LeftButton || !area.contains(event->pos()))
        return;
    const Frame& frame = *shown_->frame;
    const QPoint point = event->pos() - area.topLeft();
    choose(claimOnPixel(frame, point.x() * frame.width / area.width(), point.y() * frame.height / area.height()));
}

void ClaimChooser::choose(const QString& words) {
    // The receiver may ask a question, and meanwhile newer views take the place of both.
    const ViewPtr view = shown_;
    emit chosen(*view, QString(words));
}

} // namespace swordsim
