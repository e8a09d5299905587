#pragma once

#include "ui/common/Pane.h"
#include "ui/common/WarningBanner.h"
#include "ui/panes/monitor/MonitorScreen.h"
#include "ui/state/Spotlight.h"

#include <QAction>
#include <QDeadlineTimer>

namespace swordsim {

/// The VGA monitor, with the inspectors' outlines on it. Its actions() switch what else it shows.
class MonitorPane : public Pane {
    Q_OBJECT

public:
    MonitorPane(Workbench& workbench, Spotlight& spotlight);

    bool suits(const Design& design) const override { return design.board().uses(PartSpec::Kind::Vga); }
    QSize minimumSizeHint() const override { return {320, 240}; }
    /// How many different pictures have reached the screen.
    std::int64_t picturesShown() const { return picturesShown_; }
    void showWholeRaster(bool shown) { wholeRaster_.setChecked(shown); }
    bool showsWholeRaster() const { return wholeRaster_.isChecked(); }
    /// Magnifies this part of the picture while the design is paused or in slow motion. An empty part ends that.
    void zoomTo(const QRect& pixels);
    /// Where pixels of the picture are on the widget.
    QRectF place(const QRectF& pixels) const { return layOut().place(pixels); }

protected:
    void load(const Design&) override;
    void refresh(const View& view) override;
    void paintEvent(QPaintEvent*) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent*) override;

private:
    MonitorScreen layOut() const { return {*view_, rect(), wholeRaster_.isChecked(), whyNoSignal_, zoom_}; }
    std::vector<Spotlight::Outline> outlines() const;
    /// When the pixel of the paused picture at this place was drawn.
    std::optional<SimTime> timeOfPixelAt(QPointF position) const;
    void explainMissingSignal(const View& view);
    void aimAtPointer();
    void paintOutlines(QPainter& painter);
    /// Leaves the number out if it would cover one of those in `taken`.
    void paintSlotNumber(QPainter& painter, const QRect& outline, const QString& slot, QRegion& taken);
    void paintPixelNote(QPainter& painter, QPointF pointer);
    void paintNote(QPainter& painter, QPointF corner, const QString& text, const QColor& colour);

    Spotlight& spotlight_;
    QAction wholeRaster_;
    QAction outlineAll_;
    WarningBanner* warning_ = new WarningBanner(tr("Monitor warning"), this);
    QRect zoom_;
    QString whyNoSignal_;
    QDeadlineTimer nextExplanation_;
    ViewPtr view_ = std::make_shared<View>();
    std::optional<QPointF> pointer_;
    bool pictureIsNew_ = false;
    std::int64_t picturesShown_ = 0;
};

} // namespace swordsim
