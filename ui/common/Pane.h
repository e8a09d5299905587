#pragma once

#include "ui/state/Workbench.h"

#include <QTimer>
#include <QWidget>

namespace swordsim {

/// A widget that shows the workbench's design and views. It is refreshed at most once in each `pace`, and only while it
/// can be seen. It may skip views, but it always gets the newest one in the end.
class Pane : public QWidget {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds everyView{0};
    static constexpr std::chrono::milliseconds tablePace{40};
    static constexpr std::chrono::milliseconds readingPace{100};

    Pane(Workbench& workbench, std::chrono::milliseconds pace, QWidget* parent = nullptr);

    /// False if the design has no use for this pane.
    virtual bool suits(const Design&) const { return true; }
    /// Shows the newest view soon.
    void catchUp();

protected:
    /// Is called for each new design. The design stays alive until the next call of load() has returned.
    virtual void load(const Design&) {}
    virtual void refresh(const View&) {}
    void showEvent(QShowEvent*) override { catchUp(); }
    Workbench& workbench() const { return workbench_; }

private:
    void onView();

    Workbench& workbench_;
    DesignPtr design_;
    std::chrono::milliseconds pace_;
    std::chrono::steady_clock::time_point due_;
    QTimer delay_;
};

} // namespace swordsim
