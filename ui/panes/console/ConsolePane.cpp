#include "ui/panes/console/ConsolePane.h"

#include "core/project/Sources.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace swordsim {
namespace {

constexpr std::chrono::milliseconds consolePace{250};

} // namespace

ConsolePane::ConsolePane(Workbench& workbench) : Pane(workbench, consolePace) {
    text_->setAccessibleName(tr("Printed lines"));
    text_->setPlaceholderText(tr("What the design prints with $display appears here."));
    text_->setReadOnly(true);
    text_->setFrameShape(QFrame::NoFrame);
    keepMonoFont(text_);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    auto* column = new QVBoxLayout(this);
    // The margin is needed: a pane that its children cover completely counts as hidden, and is not refreshed.
    column->setContentsMargins(2, 2, 2, 2);
    column->addWidget(text_);
}

bool ConsolePane::suits(const Design& design) const {
    return !isBuiltIn(design);
}

void ConsolePane::load(const Design&) {
    shown_ = nullptr;
    text_->clear();
}

void ConsolePane::refresh(const View& view) {
    if (std::exchange(shown_, view.console) == view.console)
        return;
    QStringList lines;
    if (view.console)
        for (const ConsoleLine& line : *view.console)
            lines << momentText(line.when, 9) + "  " + qt(line.text);
    // It follows the end, unless the user has scrolled back.
    QScrollBar& scroll = *text_->verticalScrollBar();
    const bool follows = scroll.value() == scroll.maximum();
    const int place = scroll.value();
    text_->setPlainText(lines.join('\n'));
    scroll.setValue(follows ? scroll.maximum() : place);
}

} // namespace swordsim
