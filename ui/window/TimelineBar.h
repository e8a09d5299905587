#pragma once

#include "ui/common/Pane.h"

namespace swordsim {

/// The history as a bar to scrub, with inputs marked above it and changes of state below. It says how long it is.
class TimelineBar : public Pane {
    Q_OBJECT

public:
    explicit TimelineBar(Workbench& workbench);

    QSize minimumSizeHint() const override { return {160, 30}; }

public slots:
    /// Marks the moments, in time order, at which the signal `label` changed. An empty list clears the marks, and so
    /// does loading another design.
    void showMarks(const QString& label, const std::vector<SimTime>& moments);

protected:
    void load(const Design&) override;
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

    /// Steps by frames, or by clocks if the design has no picture.
    void step(int count);
    QString lengthText() const;
    int lengthWidth() const;
    QRectF track() const;
    double xOf(SimTime time) const;
    SimTime timeAt(double x) const;
    std::span<const Event> inputsBetween(SimTime from, SimTime to) const;
    std::optional<SimTime> firstMarkedBetween(SimTime from, SimTime to) const;
    std::optional<Mark> markNear(QPointF position) const;

    ViewPtr view_;
    QString markedLabel_;
    std::vector<SimTime> marked_;
    int wheelRest_ = 0;
};

} // namespace swordsim
