#include "ui/panes/guide/GuidePane.h"

#include "ui/common/Markdown.h"
#include "ui/common/Style.h"
#include "ui/state/Wording.h"

#include <QBoxLayout>

namespace swordsim {

GuidePane::GuidePane(Workbench& workbench) : Pane(workbench, readingPace) {
    text_->setAccessibleName(tr("Instructions"));
    onRestyle(this, [this] { resizeEvent(nullptr); });
    text_->setReadOnly(true);
    text_->setFrameShape(QFrame::NoFrame);
    text_->viewport()->setAutoFillBackground(false);
    text_->document()->setDocumentMargin(10);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(text_);
}

bool GuidePane::suits(const Design& design) const {
    return !design.manifest().howToPlay.empty();
}

void GuidePane::load(const Design& design) {
    showMarkdown(*text_, designText(design.manifest().howToPlay), 5);
}

void GuidePane::resizeEvent(QResizeEvent*) {
    text_->setFont(sizedFont(std::clamp(width() / px(28), 13, 20)));
    text_->document()->setIndentWidth(text_->fontMetrics().horizontalAdvance("0. "));
}

} // namespace swordsim
