#pragma once

#include "ui/common/Pane.h"
#include "ui/panes/hierarchy/SignalTree.h"

#include <QComboBox>
#include <QLineEdit>

namespace swordsim {

/// Every signal of the design by module, with search, and a watch list below.
class HierarchyPane : public Pane {
    Q_OBJECT

public:
    explicit HierarchyPane(Workbench& workbench);

protected:
    void load(const Design& design) override;
    void refresh(const View& view) override;

private:
    void fill(const Design& design);
    void watch(const QString& source);

    QLineEdit* search_ = new QLineEdit;
    QComboBox* radix_ = new QComboBox;
    SignalTree* tree_;
    SignalTree* watched_;
};

} // namespace swordsim
