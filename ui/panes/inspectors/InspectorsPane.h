#pragma once

#include "ui/common/Pane.h"
#include "ui/panes/inspectors/SlotTable.h"
#include "ui/panes/inspectors/ValueTile.h"

namespace swordsim {

/// The values and tables of design.toml, read from the model's registers.
class InspectorsPane : public Pane {
    Q_OBJECT

public:
    InspectorsPane(Workbench& workbench, Spotlight& spotlight);

    bool suits(const Design& design) const override;

protected:
    void load(const Design& design) override;
    void refresh(const View& view) override;

private:
    void offerSource(QWidget& widget, const std::function<std::string(QPoint)>& sourceAt);

    Spotlight& spotlight_;
    QWidget* page_ = nullptr;
    std::vector<ValueTile*> tiles_;
    std::vector<SlotTable*> tables_;
    SimTime shownTime_{};
    bool wasRunning_ = false;
};

} // namespace swordsim
