#pragma once

#include "ui/state/Workbench.h"

#include <QMouseEvent>
#include <QTimer>
#include <QWidget>

namespace swordsim {

/// Lets the pointer over the running monitor be the design's PS/2 mouse, at one count for each pixel of the picture.
class HostMouse : public QObject {
    Q_OBJECT

public:
    HostMouse(Workbench& workbench, QWidget* monitor);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    bool drivesDesign() const;
    void follow(const QMouseEvent& event);
    void send();

    Workbench& workbench_;
    QWidget* monitor_;
    std::optional<QPointF> pointer_;
    QPointF unsent_;
    std::uint8_t buttons_ = 0;
    QTimer gather_; ///< Each action is kept in the history, so small moves are added up first.
};

} // namespace swordsim
