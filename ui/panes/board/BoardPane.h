#pragma once

#include "ui/common/Pane.h"
#include "ui/common/PictureExport.h"
#include "ui/common/WarningBanner.h"
#include "ui/panes/board/BoardScene.h"

#include <QAction>
#include <QToolButton>

namespace swordsim {

/// Shows the design's board, and works its switches and buttons. Its actions() are for a menu.
class BoardPane : public Pane {
    Q_OBJECT

public:
    explicit BoardPane(Workbench& workbench);

    QSize minimumSizeHint() const override { return {320, 110}; }
    /// Where a control or a part is on the widget.
    QRect place(const std::string& name) const;
    /// Where the lettering and the tags are on the widget.
    QRegion labels() const;
    /// Shows only the parts that the design uses, as large as they fit. If their text would still be small, only the
    /// parts named in `essential` are shown. If `shown` is false, the pane itself chooses the close-up whenever it is
    /// too small for the whole board.
    void showCloseUp(bool shown, std::vector<std::string> essential = {});
    /// How high the text of a tag is, in pixels. In a close-up no text is smaller.
    double textHeight() const;
    /// A drawing of what the pane shows now. It must not be painted after the design has changed.
    Drawing drawing() const;

protected:
    void load(const Design& design) override;
    void refresh(const View& view) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Shown {
        const BoardItem* item;
        QAbstractButton* handle; ///< Null if the item is not a switch or a button.
        QRect rect;
        std::uint64_t state = 0;
    };

    QAbstractButton* makeHandle(const BoardItem& item);
    double scaleFor(const BoardSpec& board) const;
    void fit();
    void addPortActions(QMenu& menu, const BoardItem& item);
    void releaseButtons();
    void setScene(BoardSpec board);
    const Shown* shownAt(QPoint at) const;
    void showTip(QPoint at);

    QAction closeUp_;
    QAction save_;
    std::optional<bool> wantsCloseUp_;
    std::vector<std::string> essential_;
    QToolButton* closeUpButton_ = new QToolButton(this);
    WarningBanner* warning_ = new WarningBanner(tr("Display warning"), this);
    const Design* design_ = nullptr;
    std::shared_ptr<BoardScene> scene_;
    std::vector<Shown> shown_;
    bool isChangingScene_ = false;
    QTransform toWidget_;
    QPixmap backdrop_;
    std::optional<QPoint> tipAt_;
};

} // namespace swordsim
