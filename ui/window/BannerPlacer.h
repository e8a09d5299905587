#pragma once

#include <QMainWindow>

namespace swordsim {

/// Keeps a banner floating at the top or the bottom of a pane. While that pane is not shown, the banner floats in the
/// middle of the window's width instead.
class BannerPlacer : public QObject {
public:
    BannerPlacer(QMainWindow& window, QWidget& pane, QWidget* banner, Qt::AlignmentFlag edge);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();
    QRect room() const;

    QMainWindow& window_;
    QWidget& pane_;
    QWidget* banner_;
    Qt::AlignmentFlag edge_;
};

} // namespace swordsim
