#pragma once

#include "ui/common/Theme.h"
#include "ui/panes/inspectors/InspectorCell.h"
#include "ui/state/Spotlight.h"
#include "ui/state/Workbench.h"

#include <QWidget>

namespace swordsim {

/// One value, large enough for the back of the room.
class ValueTile : public QWidget {
    Q_OBJECT

public:
    ValueTile(Workbench& workbench, Spotlight& spotlight, const ShownInspectors& shown, int index);

    void showReading(const Reading& reading, SimTime now, bool stepped);
    QSize sizeHint() const override { return {px(96), px(42)}; }
    QSize minimumSizeHint() const override { return {48, px(42)}; }

protected:
    void paintEvent(QPaintEvent*) override;
    void enterEvent(QEnterEvent*) override { spotlight_.aim(target_); }
    void leaveEvent(QEvent*) override { spotlight_.aim({}); }
    void focusInEvent(QFocusEvent*) override { spotlight_.aim(target_); }
    void focusOutEvent(QFocusEvent*) override { spotlight_.aim({}); }
    void mousePressEvent(QMouseEvent*) override { workbench_.select(source_); }
    void mouseDoubleClickEvent(QMouseEvent*) override { edit(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    void edit();

    Workbench& workbench_;
    Spotlight& spotlight_;
    Spotlight::Target target_;
    std::string source_;
    std::string edited_; ///< What a new value is written to.
    InspectorCell cell_;
};

} // namespace swordsim
