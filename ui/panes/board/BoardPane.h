#pragma once

#include "ui/common/Pane.h"
#include "ui/panes/board/BoardScene.h"

#include <QAbstractButton>

namespace swordsim {

/// Shows the design's board, and works its switches and buttons.
class BoardPane : public Pane {
    Q_OBJECT

public:
    explicit BoardPane(Workbench& workbench);

    QSize minimumSizeHint() const override { return {320, 110}; }
    /// Where a control or a part is on the widget.
    QRect place(const std::string& name) const;

protected:
    void load(const Design& design) override;
    void refresh(const View& view) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { fit(); }

private:
    struct Shown {
        const BoardItem* item;
        QAbstractButton* handle; ///< Null for what cannot be worked.
        QRect rect;
        std::uint64_t state = 0;
    };

    QAbstractButton* makeHandle(const BoardItem& item);
    void fit();
    void showTip(QPoint at);

    std::unique_ptr<BoardScene> scene_;
    std::vector<Shown> shown_;
    QSizeF boardSize_;
    QTransform toWidget_;
    QPixmap backdrop_;
    std::optional<QPoint> tipAt_;
};

} // namespace swordsim
