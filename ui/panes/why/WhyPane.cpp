#include "ui/panes/why/WhyPane.h"

#include "core/causes/Why.h"
#include "core/project/Sources.h"
#include "ui/common/SignalDrag.h"
#include "ui/common/SignalMenu.h"
#include "ui/common/Style.h"
#include "ui/panes/why/CauseText.h"
#include "ui/state/Wording.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QScrollBar>
#include <QToolButton>

namespace swordsim {

WhyPane::WhyPane(Workbench& workbench) : Pane(workbench, readingPace) {
    setAcceptDrops(true);
    field_->setAccessibleName(tr("Signal to explain"));
    field_->setPlaceholderText(tr("A signal's name"));
    field_->setAcceptDrops(false);
    page_->setAccessibleName(tr("Causes"));
    page_->setFrameShape(QFrame::NoFrame);
    page_->setOpenLinks(false);
    page_->setAcceptDrops(false);
    page_->setContextMenuPolicy(Qt::CustomContextMenu);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 4, 4, 0);
    row->addWidget(field_, 1);
    for (const int direction : {-1, 1}) {
        auto* button = new QToolButton;
        button->setArrowType(direction < 0 ? Qt::LeftArrow : Qt::RightArrow);
        button->setToolTip(direction < 0 ? tr("Go to the previous change") : tr("Go to the next change"));
        button->setAccessibleName(button->toolTip());
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, [this, &workbench, direction] {
            if (!field_->text().isEmpty())
                emit workbench.changeSought(field_->text(), direction);
        });
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(page_);

    connect(&workbench, &Workbench::whyAsked, this, &WhyPane::ask);
    connect(field_, &QLineEdit::returnPressed, this, [this] { ask(field_->text().trimmed()); });
    connect(page_, &QTextBrowser::anchorClicked, this, &WhyPane::follow, Qt::QueuedConnection);
    connect(page_, &QWidget::customContextMenuRequested, this, [this, &workbench](const QPoint& at) {
        if (chain_.empty())
            return;
        const QStringList link = page_->anchorAt(at).split(':');
        const bool isOperand = link.front() == "ask";
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addSignalActions(*menu, workbench,
                         isOperand ? chain_[link[1].toInt()].because[link[2].toInt()].source : chain_.back().source);
        menu->popup(page_->viewport()->mapToGlobal(at));
    });
    keepStyled(this, [this] { showChain(); });
}

void WhyPane::load(const Design& /*design*/) {
    background_.stop();
    chain_.clear();
    asked_.reset();
    if (!workbench().isReload())
        field_->clear();
    showChain();
}

void WhyPane::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!draggedSignals(*event->mimeData()).empty());
}

void WhyPane::dropEvent(QDropEvent* event) {
    ask(draggedSignals(*event->mimeData()).front());
}

void WhyPane::ask(const QString& source) {
    if (source.isEmpty() || !workbench().view())
        return;
    asked_ = workbench().view();
    field_->setText(source);
    addStep(0, source.toStdString(), {asked_->now});
}

void WhyPane::addStep(std::size_t step, const std::string& source, const Moment& moment) {
    workbench().select(source);
    background_.start([this, view = asked_, step, source, moment](const std::stop_token& stop) {
        const auto tell = [&](const Cause& cause) {
            background_.tell(stop, [this, step, cause] { takeAnswer(step, cause); });
        };
        try {
            tell(why({view->design, view->history, source, moment, stop, tell}));
        } catch (const std::exception& error) {
            background_.tell(stop, [this, reason = QString(error.what())] { showChain(reason); });
        }
    });
    // The chain is cut last, because `source` and `moment` may refer into a step that is removed.
    chain_.resize(step);
    showChain(tr("Looking back…"));
}

void WhyPane::takeAnswer(std::size_t step, const Cause& cause) {
    const bool isNew = chain_.size() == step;
    chain_.resize(step);
    chain_.push_back(cause);
    showChain();
    if (isNew)
        page_->scrollToAnchor(QString("step%1").arg(step));
}

void WhyPane::follow(const QUrl& link) {
    const QStringList numbers = link.path().split(':');
    const std::size_t step = numbers[0].toUInt();
    if (step >= chain_.size())
        return;
    const Cause& cause = chain_[step];
    const std::size_t operand = numbers.value(1).toUInt();
    if (link.scheme() == "ask" && operand < cause.because.size())
        addStep(step + 1, cause.because[operand].source, cause.moment);
    else if (link.scheme() == "moment" && cause.since)
        workbench().send(command::Seek{*cause.since + SimTime(1)});
    else if (link.scheme() == "code")
        emit workbench().lineRequested(sourcePath(*asked_->design, cause.where), cause.where.line);
}

void WhyPane::showChain(const QString& lastWord) {
    QStringList steps;
    for (int step = 0; step < std::ssize(chain_); ++step) {
        const std::string next = step + 1 < std::ssize(chain_) ? chain_[step + 1].source : std::string();
        workbench().attempt([&] { steps << CauseText::html(*asked_->design, chain_[step], step, next); });
    }
    const QString hint = tr("Right-click a signal, a value, a lamp or a paused pixel, and choose “Why this value?”. "
                            "Then click a name to ask why that had its value.");
    if (!lastWord.isEmpty() || steps.empty())
        steps << QString("<p style='color: %1'>%2</p>")
                     .arg(theme().dimText.name(), (lastWord.isEmpty() ? hint : lastWord).toHtmlEscaped());
    const int scrolled = page_->verticalScrollBar()->value();
    page_->setHtml(steps.join("<hr>"));
    page_->verticalScrollBar()->setValue(scrolled);
}

} // namespace swordsim
