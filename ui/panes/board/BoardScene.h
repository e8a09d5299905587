#pragma once

#include "core/board/BoardView.h"
#include "ui/panes/board/BoardRoles.h"

#include <QPainter>

#include <functional>

namespace swordsim {

/// One thing on the board: a switch, a lamp, a digit, a socket. It is repainted when its state changes.
struct BoardItem {
    enum class Handling { None, Toggle, Hold };

    QRectF area; ///< In board units. The item paints nothing outside.
    std::string name;
    QRectF caption; ///< Lettering that a ring around the item takes in. It may be empty.
    std::vector<const Pin*> pins;
    Handling handling = Handling::None; ///< Unless None, `name` is a control's.
    bool used = true;
    std::function<std::uint64_t(const BoardView&)> state = [](const BoardView&) { return 0; };
    /// For a scanned digit, its place from the left. Its pins show its value only while it has its turn.
    std::optional<int> digit;
    std::function<void(QPainter&, std::uint64_t state)> paint;
};

/// A board's drawing for one design, which must outlive it.
class BoardScene {
public:
    /// `board` is the design's own, or a close-up of it.
    BoardScene(const Design& design, BoardSpec board);
    /// The items point into the scene.
    BoardScene(const BoardScene&) = delete;

    const BoardSpec& board() const { return board_; }
    const BoardRoles& roles() const { return roles_; }
    const std::vector<BoardItem>& items() const { return items_; }
    /// Where the lettering and the tags are.
    const std::vector<QRectF>& labels() const { return labels_; }
    /// Everything that never changes. The items go on top.
    void paintBackdrop(QPainter& painter) const;
    /// The item's name, role and pins, as rich text.
    QString describe(const BoardItem& item, const BoardView& view) const;

    void add(BoardItem item) { items_.push_back(std::move(item)); }
    void addBackdrop(std::function<void(QPainter&)> paint) { backdrop_.push_back(std::move(paint)); }
    void addLettering(const QRectF& area, const QString& text, bool used = true);
    /// Writes a control's or display's role, if it has one, in the middle of `room`. A line joins it to `anchor`.
    void addRole(const std::string& name, const QRectF& room, std::optional<QPointF> anchor = {});
    /// Writes any text as addRole() writes a role. The tag of a fault has a colour of its own.
    void addTag(const QString& text, const QRectF& room, std::optional<QPointF> anchor = {}, bool isFault = false);

private:
    BoardSpec board_;
    BoardRoles roles_;
    std::vector<BoardItem> items_;
    std::vector<QRectF> labels_;
    std::vector<std::function<void(QPainter&)>> backdrop_;
};

} // namespace swordsim
