#include "ui/panes/editor/FindBar.h"

#include "ui/common/Style.h"
#include "ui/common/Theme.h"

#include <Qsci/qsciscintilla.h>

#include <QBoxLayout>
#include <QCheckBox>
#include <QShortcut>
#include <QToolButton>

namespace swordsim {

FindBar::FindBar() : exact_(new QCheckBox(tr("Exact name"))), result_(plainLabel({}, theme().dimText)) {
    field_->setAccessibleName(tr("Find"));
    field_->setPlaceholderText(tr("Find"));
    replacement_->setAccessibleName(tr("Replace with"));
    replacement_->setPlaceholderText(tr("Replace with"));
    exact_->setToolTip(tr("Only whole words, in the same letter case"));
    exact_->setFocusPolicy(Qt::TabFocus);
    const auto addButton = [this](QHBoxLayout* row, const QString& text, const std::function<void()>& work) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setAccessibleName(text);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, work);
        row->addWidget(button);
    };
    auto* finding = new QHBoxLayout;
    finding->addWidget(field_, 1);
    finding->addWidget(result_);
    addButton(finding, tr("‹ Previous"), [this] { find(Search::Previous); });
    addButton(finding, tr("Next ›"), [this] { find(Search::Next); });
    addButton(finding, tr("Close"), [this] { end(); });
    auto* replacing = new QHBoxLayout(replacing_);
    replacing->setContentsMargins({});
    replacing->addWidget(replacement_, 1);
    replacing->addWidget(exact_);
    addButton(replacing, tr("Replace"), [this] { replaceOne(); });
    addButton(replacing, tr("Replace all"), [this] { replaceAll(); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 3, 4, 3);
    column->setSpacing(3);
    column->addLayout(finding);
    column->addWidget(replacing_);
    setTabOrder(field_, replacement_);

    connect(replacement_, &QLineEdit::returnPressed, this, &FindBar::replaceOne);
    connect(exact_, &QCheckBox::toggled, this, [this] { find(Search::Here); });
    connect(field_, &QLineEdit::textEdited, this, [this] { find(Search::Here); });
    connect(field_, &QLineEdit::returnPressed, this, [this] { find(Search::Next); });
    const auto addKey = [this](const QKeySequence& key, const std::function<void()>& work) {
        connect(new QShortcut(key, this, nullptr, nullptr, Qt::WidgetWithChildrenShortcut), &QShortcut::activated, this,
                work);
    };
    addKey(Qt::SHIFT | Qt::Key_Return, [this] { find(Search::Previous); });
    addKey(Qt::Key_Escape, [this] { end(); });
    hide();
}

void FindBar::setView(QsciScintilla* view) {
    if (std::exchange(view_, view) != view)
        result_->clear();
}

void FindBar::begin(bool replaces) {
    replacing_->setVisible(replaces);
    if (view_ && view_->hasSelectedText() && !view_->selectedText().contains('\n'))
        field_->setText(view_->selectedText());
    show();
    field_->selectAll();
    field_->setFocus();
}

void FindBar::end() {
    if (view_)
        view_->setFocus();
    hide();
}

void FindBar::find(Search search) {
    result_->clear();
    if (!view_ || field_->text().isEmpty())
        return;
    int line = 0;
    int index = 0;
    const long from = view_->SendScintilla(search == Search::Next ? QsciScintilla::SCI_GETSELECTIONEND
                                                                  : QsciScintilla::SCI_GETSELECTIONSTART);
    view_->lineIndexFromPosition(static_cast<int>(from), &line, &index);
    const int count = matchCount();
    const bool forwards = search != Search::Previous;
    view_->findFirst(field_->text(), false, isExact(), isExact(), true, forwards, line, index);
    result_->setText(count > 0 ? tr("%1 in this file").arg(count) : tr("Not found"));
}

bool FindBar::isExact() const {
    return exact_->isVisible() && exact_->isChecked();
}

long FindBar::aimAtMatch(long from, long to) {
    const QByteArray text = field_->text().toUtf8();
    const int flags = isExact() ? QsciScintilla::SCFIND_WHOLEWORD | QsciScintilla::SCFIND_MATCHCASE : 0;
    view_->SendScintilla(QsciScintilla::SCI_SETSEARCHFLAGS, flags);
    view_->SendScintilla(QsciScintilla::SCI_SETTARGETRANGE, from, to);
    return view_->SendScintilla(QsciScintilla::SCI_SEARCHINTARGET, static_cast<uintptr_t>(text.size()),
                                text.constData());
}

long FindBar::targetEnd() const {
    return view_->SendScintilla(QsciScintilla::SCI_GETTARGETEND);
}

int FindBar::matchCount() {
    int count = 0;
    for (long from = 0; aimAtMatch(from, view_->length()) >= 0; from = targetEnd())
        ++count;
    return count;
}

bool FindBar::mayReplace() {
    if (view_ && view_->isReadOnly())
        result_->setText(tr("This file cannot be changed"));
    return view_ && !view_->isReadOnly() && !field_->text().isEmpty();
}

void FindBar::replaceTarget() {
    const QByteArray text = replacement_->text().toUtf8();
    view_->SendScintilla(QsciScintilla::SCI_REPLACETARGET, static_cast<uintptr_t>(text.size()), text.constData());
}

void FindBar::replaceOne() {
    if (!mayReplace())
        return;
    const long start = view_->SendScintilla(QsciScintilla::SCI_GETSELECTIONSTART);
    const long end = view_->SendScintilla(QsciScintilla::SCI_GETSELECTIONEND);
    // Only a match that the user has seen selected is replaced.
    if (aimAtMatch(start, end) == start && targetEnd() == end) {
        replaceTarget();
        view_->SendScintilla(QsciScintilla::SCI_GOTOPOS, targetEnd());
    }
    find(Search::Here);
}

void FindBar::replaceAll() {
    if (!mayReplace())
        return;
    int count = 0;
    view_->beginUndoAction();
    for (long from = 0; aimAtMatch(from, view_->length()) >= 0; from = targetEnd()) {
        replaceTarget();
        ++count;
    }
    view_->endUndoAction();
    result_->setText(tr("%1 replaced").arg(count));
}

} // namespace swordsim
