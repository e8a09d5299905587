#pragma once

#include "ui/panes/analyzer/Instrument.h"
#include "ui/panes/analyzer/WavePlot.h"

namespace swordsim {

/// What the mouse does in the plot. Panning is left to QCustomPlot, which gets the events of such a drag.
class PlotMouse : public QObject {
    Q_OBJECT

public:
    /// The plot owns it.
    PlotMouse(WavePlot& plot, Instrument& instrument);

signals:
    void scrollRequested(int lanes);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Drag { None, Click, Pan, Cursor, Present, Name, Remove };

    Drag dragAt(QPoint point) const;
    void press(QPoint point);
    void drag(QPoint point);
    void release(QPoint point);
    void hover(QPoint point);
    void wheel(const QWheelEvent& event);
    void zoomToItemAt(QPoint point);
    void showMenu(QPoint point);
    QString toolTipAt(QPoint point) const;

    const Lane* laneAt(QPoint point) const;
    int nearerCursor(int x) const;
    SimTime snapped(QPoint point) const;

    WavePlot& plot_;
    Instrument& instrument_;
    Drag drag_ = Drag::None;
    int dragged_ = 0; ///< The cursor or the channel.
    QPoint pressedAt_;
    int wheelRest_ = 0;
};

} // namespace swordsim
