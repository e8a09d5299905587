#pragma once

#include "ui/common/Pane.h"

#include <QCheckBox>
#include <QScrollArea>

namespace swordsim {

/// The design's deliberate bugs, each with its switch, effect, cause and cure.
class FaultsPane : public Pane {
    Q_OBJECT

public:
    explicit FaultsPane(Workbench& workbench);

    bool suits(const Design& design) const override { return !design.manifest().faults.empty(); }

protected:
    void load(const Design& design) override;
    void refresh(const View& view) override;

private:
    QScrollArea* scroll_ = new QScrollArea;
    std::map<std::string, QCheckBox*> switches_;
};

} // namespace swordsim
