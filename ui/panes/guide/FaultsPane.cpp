#include "ui/panes/guide/FaultsPane.h"

#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

#include <QGridLayout>

namespace swordsim {

FaultsPane::FaultsPane(Workbench& workbench) : Pane(workbench, readingPace) {
    scroll_->setAccessibleName(tr("List of faults"));
    scroll_->setWidgetResizable(true);
    scroll_->setFrameShape(QFrame::NoFrame);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(scroll_);
}

void FaultsPane::load(const Design& design) {
    switches_.clear();
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setColumnStretch(1, 1);
    grid->setVerticalSpacing(4);
    for (const Manifest::Fault& fault : design.manifest().faults) {
        const std::string name = fault.control.name.text;
        auto* box = new QCheckBox(literalLabel(tr("%1: %2").arg(qt(name), designText(fault.control.role))));
        box->setAccessibleName(tr("Fault %1").arg(qt(name)));
        keepFont(box, 14, true);
        keepStyled(box, [box] { box->setStyleSheet("QCheckBox { color: " + theme().warning.name() + "; }"); });
        connect(box, &QCheckBox::clicked, this, [this, name](bool up) {
            workbench().act({Action::Kind::Set, name, up ? 1 : 0});
        });
        switches_[name] = box;
        grid->addWidget(box, grid->rowCount(), 0, 1, 2);
        for (const auto& [caption, sentence] :
             {std::pair(tr("Effect"), fault.effect), std::pair(tr("Cause"), fault.cause),
              std::pair(tr("Cure"), fault.cure)}) {
            QLabel* text = plainLabel(designText(sentence));
            text->setWordWrap(true);
            const int row = grid->rowCount();
            grid->addWidget(plainLabel(caption, theme().dimText), row, 0, Qt::AlignTop);
            grid->addWidget(text, row, 1);
        }
        grid->setRowMinimumHeight(grid->rowCount(), 8);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    scroll_->setWidget(page);
    page->setAutoFillBackground(false);
    scroll_->viewport()->setAutoFillBackground(false);
}

void FaultsPane::refresh(const View& view) {
    for (const auto& [name, box] : switches_)
        box->setChecked(view.board.raised.contains(name));
}

} // namespace swordsim
