#pragma once

#include "ui/panes/analyzer/Instrument.h"
#include "ui/panes/analyzer/WavePlot.h"

class QKeyEvent;

namespace swordsim {

/// What the keyboard does in the plot.
class PlotKeys : public QObject {
    Q_OBJECT

public:
    /// The plot owns it.
    PlotKeys(WavePlot& plot, Instrument& instrument);

signals:
    void scrollRequested(int lanes);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(const QKeyEvent& key);
    void chooseLane(int lane);
    void moveCursor(int which, int direction);
    void goToChange(int direction);
    void showMenu();

    WavePlot& plot_;
    Instrument& instrument_;
    int lane_ = 0;
};

} // namespace swordsim
