#include "ui/panes/analyzer/WorkStrip.h"

#include "ui/common/Theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace swordsim {

WorkStrip::WorkStrip(QWidget* parent)
    : QFrame(parent), label_(new QLabel), bar_(new QProgressBar), button_(new QToolButton),
      errorTimer_(new QTimer(this)) {
    setObjectName("workStrip");
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setAccessibleName(tr("Analyzer message"));
    bar_->setAccessibleName(tr("Replay progress"));
    bar_->setTextVisible(false);
    bar_->setFixedSize(120, 8);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 2, 2, 2);
    layout->addWidget(label_, 1);
    layout->addWidget(bar_);
    layout->addWidget(button_);

    errorTimer_->setSingleShot(true);
    errorTimer_->setInterval(std::chrono::seconds(10));
    connect(errorTimer_, &QTimer::timeout, this, [this] { showError({}); });
    connect(button_, &QToolButton::clicked, this, [this] { error_.isEmpty() ? emit cancelled() : showError({}); });
    hide();
}

void WorkStrip::showError(const QString& message) {
    error_ = message;
    error_.isEmpty() ? errorTimer_->stop() : errorTimer_->start();
    refresh();
}

void WorkStrip::showProgress(std::optional<double> progress) {
    if (std::exchange(progress_, progress) != progress)
        refresh();
}

void WorkStrip::refresh() {
    const bool isError = !error_.isEmpty();
    setVisible(isError || progress_);
    if (isHidden())
        return;
    const QString style = QString("#workStrip { background: %1; border: 1px solid %2; border-radius: 4px; }")
                              .arg(theme().raised.name(), (isError ? theme().danger : theme().border).name());
    if (style != styleSheet())
        setStyleSheet(style);
    label_->setText(isError ? error_ : tr("Replaying the past…"));
    button_->setText(isError ? tr("Dismiss") : tr("Cancel"));
    bar_->setVisible(!isError);
    bar_->setValue(static_cast<int>(100 * progress_.value_or(0)));

    const int wanted =
        label_->fontMetrics().horizontalAdvance(label_->text()) + button_->sizeHint().width() + (isError ? 30 : 160);
    const int width = std::min(wanted, parentWidget()->width() - 16);
    const int height = heightForWidth(width);
    setGeometry((parentWidget()->width() - width) / 2, parentWidget()->height() - height - 3, width, height);
    raise();
}

} // namespace swordsim
