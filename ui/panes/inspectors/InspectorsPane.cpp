#include "ui/panes/inspectors/InspectorsPane.h"

#include "ui/common/Style.h"
#include "ui/state/Wording.h"

#include <QGridLayout>
#include <QMenu>

namespace swordsim {

InspectorsPane::InspectorsPane(Workbench& workbench, Spotlight& spotlight)
    : Pane(workbench, tablePace), spotlight_(spotlight) {
    (new QVBoxLayout(this))->setContentsMargins(6, 6, 6, 6);
}

bool InspectorsPane::suits(const Design& design) const {
    return !design.manifest().values.empty() || !design.manifest().tables.empty();
}

void InspectorsPane::load(const Design& design) {
    constexpr int tilesInRow = 4;
    const Manifest& manifest = design.manifest();
    tiles_.clear();
    tables_.clear();
    delete std::exchange(page_, new QWidget);

    auto* values = new QGridLayout;
    values->setSpacing(4);
    for (int index = 0; index < std::ssize(manifest.values); ++index) {
        tiles_.push_back(new ValueTile(workbench(), spotlight_, index));
        values->addWidget(tiles_.back(), index / tilesInRow, index % tilesInRow);
        offerSource(*tiles_.back(), [source = manifest.values[index].read.text](QPoint) { return source; });
    }
    auto* tables = new QGridLayout;
    tables->setVerticalSpacing(2);
    for (int index = 0; index < std::ssize(manifest.tables); ++index) {
        tables_.push_back(new SlotTable(manifest.tables[index], index, spotlight_));
        offerSource(*tables_.back(), [view = tables_.back(), &table = manifest.tables[index]](QPoint at) {
            const int column = std::max(view->columnAt(at.x()) - 1, 0);
            return table.columns.empty() ? std::string() : table.columns[column].read.text;
        });
        QLabel* title = plainLabel(designText(manifest.tables[index].label));
        keepFont(title, 12, true);
        tables_.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        tables->addWidget(title, 0, index);
        tables->addWidget(tables_.back(), 1, index);
        tables->setColumnStretch(index, tables_.back()->wantedWidth() + 10);
    }
    auto* column = new QVBoxLayout(page_);
    column->setContentsMargins({});
    column->addLayout(values);
    column->addLayout(tables, 1);
    if (tables_.empty())
        column->addStretch(1);
    layout()->addWidget(page_);
}

void InspectorsPane::offerSource(QWidget& widget, const std::function<std::string(QPoint)>& sourceAt) {
    widget.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&widget, &QWidget::customContextMenuRequested, this, [this, &widget, sourceAt](QPoint at) {
        auto* menu = new QMenu(&widget);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(tr("Go to the source"), this,
                        [this, source = sourceAt(at)] { workbench().showSource(source); });
        menu->popup(widget.mapToGlobal(at));
    });
}

void InspectorsPane::refresh(const View& view) {
    if (!view.state)
        return;
    const bool stepped = !view.running && !wasRunning_ && view.now != shownTime_;
    shownTime_ = view.now;
    wasRunning_ = view.running;
    const Inspection inspection = view.design->inspectors().read(view.state->state());
    for (std::size_t index = 0; index < tiles_.size(); ++index)
        tiles_[index]->showReading(inspection.values[index].cells.front(), view.now, stepped);
    for (std::size_t index = 0; index < tables_.size(); ++index)
        tables_[index]->showRows(inspection.tables[index], view.now, stepped);
}

} // namespace swordsim
