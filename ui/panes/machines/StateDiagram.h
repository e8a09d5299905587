#pragma once

#include "ui/common/ZoomView.h"
#include "ui/panes/machines/DiagramPicture.h"

namespace swordsim {

/// The diagram of one state machine. It is laid out when it is first seen.
class StateDiagram : public ZoomView {
    Q_OBJECT

public:
    StateDiagram(Workbench& workbench, const StateMachine& machine);

    /// `before` and `current` are values of the machine's signal, and not indexes of states.
    void showState(std::optional<std::int64_t> before, std::int64_t current);
    void savePicture();
    QSize minimumSizeHint() const override { return {160, 100}; }

protected:
    void paintDrawing(QPainter& painter, const QRectF&) override { picture_.paint(painter); }
    void showEvent(QShowEvent*) override { arrange(); }
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void arrange();
    QString tipAt(const QPointF& point) const;

    Workbench& workbench_;
    DiagramPicture picture_;
    QSize arrangedSize_;
};

} // namespace swordsim
