#pragma once

#include "ui/common/Pane.h"
#include "ui/panes/monitor/MonitorPane.h"

#include <QElapsedTimer>

namespace swordsim {

/// Shows the simulated time and the speed. For a design with a picture it also shows the video mode, the beam's
/// position, and how many pictures are shown each second.
class StatusLine : public Pane {
    Q_OBJECT

public:
    StatusLine(Workbench& workbench, const MonitorPane& monitor);

    QSize minimumSizeHint() const override { return {200, fontMetrics().height() + 2}; }

protected:
    void refresh(const View& view) override;
    void paintEvent(QPaintEvent*) override;

private:
    QString countPictures(const View& view);

    const MonitorPane& monitor_;
    QStringList fields_;
    bool hasPicture_ = true;
    bool speedStandsOut_ = false;
    QElapsedTimer counting_;
    std::int64_t picturesBefore_ = 0;
    QString pictureRate_;
};

} // namespace swordsim
