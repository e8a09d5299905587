#pragma once

#include "ui/common/Pane.h"

namespace swordsim {

/// The history as a bar to scrub, with inputs marked above it and changes of state below.
class TimelineBar : public Pane {
    Q_OBJECT

public:
    explicit TimelineBar(Workbench& workbench);

    QSize minimumSizeHint() const override { return {120, 30}; }

protected:
    void load(const Design&) override { view_.reset(); }
    void refresh(const View&) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Mark {
        SimTime when;
        QString text;
    };

    QRectF track() const;
    double xOf(SimTime time) const;
    SimTime timeAt(double x) const;
    std::span<const Event> inputsBetween(SimTime from, SimTime to) const;
    std::optional<Mark> markNear(QPointF position) const;

    ViewPtr view_;
    int wheelRest_ = 0;
};

} // namespace swordsim
