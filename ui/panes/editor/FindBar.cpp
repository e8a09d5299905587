#include "ui/panes/editor/FindBar.h"

#include "ui/common/Style.h"
#include "ui/common/Theme.h"

#include <Qsci/qsciscintilla.h>

#include <QBoxLayout>
#include <QShortcut>
#include <QToolButton>

namespace swordsim {

FindBar::FindBar() : result_(plainLabel({}, theme().dimText)) {
    field_->setAccessibleName(tr("Find"));
    field_->setPlaceholderText(tr("Find"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 3, 4, 3);
    row->addWidget(field_, 1);
    row->addWidget(result_);
    const auto addButton = [&](const QString& text, const std::function<void()>& work) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, work);
        row->addWidget(button);
    };
    addButton(tr("‹ Previous"), [this] { findNext(false); });
    addButton(tr("Next ›"), [this] { findNext(true); });
    addButton(tr("Close"), [this] { end(); });
    connect(field_, &QLineEdit::textEdited, this, [this] { find(true, true); });
    connect(field_, &QLineEdit::returnPressed, this, [this] { findNext(true); });
    const auto addKey = [this](const QKeySequence& key, const std::function<void()>& work) {
        connect(new QShortcut(key, this, nullptr, nullptr, Qt::WidgetWithChildrenShortcut), &QShortcut::activated, this,
                work);
    };
    addKey(Qt::SHIFT | Qt::Key_Return, [this] { findNext(false); });
    addKey(Qt::Key_Escape, [this] { end(); });
    hide();
}

void FindBar::setView(QsciScintilla* view) {
    view_ = view;
    result_->clear();
}

void FindBar::begin() {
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

void FindBar::findNext(bool forwards) {
    find(forwards, false);
}

void FindBar::find(bool forwards, bool mayStay) {
    result_->clear();
    if (!view_ || field_->text().isEmpty())
        return;
    int line = 0;
    int index = 0;
    const long from = view_->SendScintilla(forwards && !mayStay ? QsciScintilla::SCI_GETSELECTIONEND
                                                                : QsciScintilla::SCI_GETSELECTIONSTART);
    view_->lineIndexFromPosition(static_cast<int>(from), &line, &index);
    const bool found = view_->findFirst(field_->text(), false, false, false, true, forwards, line, index);
    result_->setText(found ? tr("%1 in this file").arg(view_->text().count(field_->text(), Qt::CaseInsensitive))
                           : tr("Not found"));
}

} // namespace swordsim
