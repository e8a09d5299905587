#pragma once

#include <QWidget>

namespace swordsim {

/// Lies over a pane, and rings what a lesson points at. The mouse goes through it.
class Marks : public QWidget {
    Q_OBJECT

public:
    explicit Marks(QWidget* host);

    /// `places` is asked at each repaint, since the pane may have been resized. Null removes the marks.
    void mark(std::function<QList<QRect>()> places);
    /// The rings pass behind this region, which is also asked for at each repaint.
    void keepClearOf(std::function<QRegion()> region) { clear_ = std::move(region); }

protected:
    bool eventFilter(QObject* host, QEvent* event) override;
    void paintEvent(QPaintEvent*) override;

private:
    std::function<QList<QRect>()> places_;
    std::function<QRegion()> clear_;
};

} // namespace swordsim
