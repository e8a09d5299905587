#pragma once

#include "ui/panes/editor/EditorTabs.h"
#include "ui/panes/editor/NameInCode.h"
#include "ui/state/Workbench.h"

class QMenu;

namespace swordsim {

/// Ties the names in the open files to the running design: their values under the pointer, their context menu, and the
/// selection that all panes share.
class LiveNames : public QObject {
    Q_OBJECT

public:
    LiveNames(Workbench& workbench, EditorTabs& tabs);

    /// Brings the tip under the pointer up to date.
    void showValues();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<NameInCode> nameAt(QPoint point) const;
    /// The signals that the name at this point stands for, one for each instance. The selected instance comes first.
    std::vector<NamedSignal> signalsAt(QPoint point) const;
    void selectAt(QPoint point);
    void markSelection(SourceTab& tab) const;
    void followSelection();
    void showMenu(QPoint point);
    void addActionsOf(QMenu& menu, const NamedSignal& signal);
    void addLines(QMenu& menu, const std::vector<Location>& lines);

    Workbench& workbench_;
    EditorTabs& tabs_;
    std::optional<QPoint> hovered_;
    bool isSelecting_ = false;
};

} // namespace swordsim
