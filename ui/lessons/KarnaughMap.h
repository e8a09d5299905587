#pragma once

#include "ui/lessons/LessonPlayer.h"

#include <QWidget>

namespace swordsim {

/// The first output of the step's truth table as a Karnaugh map, with its groups and their terms. The cell of the
/// switches is lit, and a click on a cell moves them.
class KarnaughMap : public QWidget {
    Q_OBJECT

public:
    KarnaughMap(Workbench& workbench, const LessonPlayer& player);

    QSize minimumSizeHint() const override { return {240, 160}; }
    /// Where a row of the truth table is on the map.
    QRectF cellOf(int row) const;

protected:
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    bool hasMap() const;
    int rowBits() const { return static_cast<int>(player_.step().table.inputs.size()) / 2; }
    int columnBits() const { return static_cast<int>(player_.step().table.inputs.size()) - rowBits(); }
    QRectF grid() const;
    double side() const;
    void follow();
    void paintHeadings(QPainter& painter) const;
    void paintGroup(QPainter& painter, int index) const;

    Workbench& workbench_;
    const LessonPlayer& player_;
    int lit_ = -1;
};

} // namespace swordsim
