#include "ui/dialogs/Manual.h"

#include "core/files/Files.h"
#include "ui/common/Markdown.h"
#include "ui/common/Style.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace swordsim {
namespace {

constexpr auto manualContents = "qrc:/manual/docs/README.md";

QString manualFile(const QUrl& page) {
    return ':' + page.path();
}

} // namespace

QString anchorOfHeading(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w\- ])");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

Manual::Manual(QWidget* parent) : QDialog(parent), visits_{{QUrl(manualContents)}} {
    setWindowTitle(tr("Manual"));
    text_->setAccessibleName(tr("Page of the manual"));
    text_->setOpenLinks(false);
    text_->setFrameShape(QFrame::NoFrame);
    text_->document()->setDocumentMargin(px(20));
    back_->setText(tr("Back"));
    back_->setShortcut(QKeySequence::Back);
    auto* contents = new QToolButton;
    contents->setText(tr("Contents"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find on this page"));
    search->setAccessibleName(search->placeholderText());

    auto* row = new QHBoxLayout;
    row->addWidget(back_);
    row->addWidget(contents);
    row->addStretch(1);
    row->addWidget(search, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(text_);

    connect(text_, &QTextBrowser::anchorClicked, this, &Manual::follow, Qt::QueuedConnection);
    connect(back_, &QToolButton::clicked, this, &Manual::goBack);
    connect(contents, &QToolButton::clicked, this, [this] { follow(QUrl(manualContents)); });
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        if (text_->find(search->text()))
            return;
        text_->moveCursor(QTextCursor::Start);
        text_->find(search->text());
    });
    resize(std::min(px(960), parent->width()), parent->height() * 9 / 10);
    keepFont(text_, 15);
    onRestyle(this, [this] { showPage(); });
    text_->setFocus();
}

// Pictures are fitted to the width.
void Manual::resizeEvent(QResizeEvent* /*event*/) {
    visits_.back().scrolled = text_->verticalScrollBar()->value();
    showPage();
}

void Manual::follow(const QUrl& link) {
    const QUrl page = visits_.back().page.resolved(link);
    if (page.scheme() != "qrc") {
        QDesktopServices::openUrl(page);
        return;
    }
    if (!QFile::exists(manualFile(page)))
        return;
    visits_.back().scrolled = text_->verticalScrollBar()->value();
    visits_ << Visit{page};
    showPage();
    scrollToHeading(page.fragment());
}

void Manual::goBack() {
    visits_.pop_back();
    showPage();
}

void Manual::showPage() {
    const Visit visit = visits_.back();
    const auto picture = [&visit](const QString& name) { return QImage(manualFile(visit.page.resolved(name))); };
    showMarkdown(*text_, QString::fromUtf8(readFile(manualFile(visit.page))), px(10), picture);
    // Asking for the size finishes the layout, without which the page cannot be scrolled yet.
    text_->document()->size();
    text_->verticalScrollBar()->setValue(visit.scrolled);
    back_->setEnabled(visits_.size() > 1);
}

void Manual::scrollToHeading(const QString& anchor) {
    for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 && anchorOfHeading(block.text()) == anchor)
            text_->verticalScrollBar()->setValue(qRound(block.layout()->position().y()));
}

} // namespace swordsim
