#pragma once

#include "ui/common/Pane.h"
#include "ui/panes/inspectors/TableShelf.h"
#include "ui/panes/inspectors/ValueTile.h"

class QToolButton;

namespace swordsim {

/// Values and tables, read live from the model. Signals can be dropped on it.
class InspectorsPane : public Pane {
    Q_OBJECT

public:
    InspectorsPane(Workbench& workbench, Spotlight& spotlight);

protected:
    void load(const Design&) override { editing_.load(); }
    void refresh(const View& view) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeBar();
    void makePage();
    void pin(const QString& source);
    void offerMenu(QWidget& widget, const std::function<void(QMenu&, QPoint)>& fill);
    void popUp(QPoint onScreen, const std::function<void(QMenu&)>& fill);

    Spotlight& spotlight_;
    InspectorEditing editing_;
    QWidget* page_ = nullptr;
    QWidget* bar_ = nullptr;
    QToolButton* save_ = nullptr;
    std::vector<ValueTile*> tiles_;
    TableShelf* shelf_ = nullptr;
    SimTime shownTime_{};
    bool wasRunning_ = false;
};

} // namespace swordsim
