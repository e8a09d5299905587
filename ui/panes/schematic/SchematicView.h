#pragma once

#include "ui/common/ZoomView.h"
#include "ui/panes/schematic/SchematicPicture.h"

namespace swordsim {

/// Shows one schematic, and takes the clicks on it.
class SchematicView : public ZoomView {
    Q_OBJECT

public:
    explicit SchematicView(Workbench& workbench);

    /// It may be null.
    void setPicture(std::unique_ptr<SchematicPicture> picture);
    SchematicPicture* picture() const { return picture_.get(); }
    void savePicture();
    /// Fits the picture, or shows the marked part of it where its text would then be lower than `pixels`. The same is
    /// done for each new size and picture, until this is called with 0.
    void keepTextAtLeast(int pixels);
    /// The height of the text on the screen.
    double textPixels() const { return schematic::fontPixels * transform().m11(); }
    /// Scrolls to what is marked, if that is out of sight.
    void revealMarks();

signals:
    void sheetRequested(const swordsim::schematic::Sheet& sheet);

protected:
    void paintDrawing(QPainter& painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// Gives false if there is no input there that a switch or a button drives.
    bool workControlAt(const QPoint& point);
    void toggle(const std::string& name);
    void releaseButton();
    /// The signal or the instance under a point of the viewport; empty if there is none.
    std::string sourceAt(const QPoint& point) const;
    QString tipAt(const QPoint& point) const;
    void showCode(const Location& where);

    Workbench& workbench_;
    std::unique_ptr<SchematicPicture> picture_;
    std::optional<QPoint> pressedAt_;
    std::string heldButton_;
    int leastTextPixels_ = 0;
    QSize fittedSize_;
};

} // namespace swordsim
