#pragma once

#include "core/board/BoardView.h"
#include "core/design/Design.h"

#include <QPainter>

#include <functional>

namespace swordsim {

/// One thing on the board: a switch, a lamp, a digit, a socket. It is repainted when its state changes.
struct BoardItem {
    enum class Handling { None, Toggle, Hold };

    QRectF area; ///< In board units. The item paints nothing outside.
    std::string name;
    std::vector<const Pin*> pins;
    Handling handling = Handling::None; ///< Unless None, `name` is a control's.
    bool used = true;
    std::function<std::uint64_t(const BoardView&)> state = [](const BoardView&) { return 0; };
    std::function<void(QPainter&, std::uint64_t state)> paint;
};

/// A board's drawing for one design, which must outlive it.
class BoardScene {
public:
    explicit BoardScene(const Design& design);

    const std::vector<BoardItem>& items() const { return items_; }
    /// Everything that never changes. The items go on top.
    void paintBackdrop(QPainter& painter) const;
    /// The item's name, role and pins, as rich text.
    QString describe(const BoardItem& item, const BoardView& view) const;

    void add(BoardItem item) { items_.push_back(std::move(item)); }
    void addBackdrop(std::function<void(QPainter&)> paint) { backdrop_.push_back(std::move(paint)); }
    void addLettering(const QRectF& area, const QString& text, bool used = true);
    /// Writes a control's or display's role, if it has one, in the middle of `room`. A line joins it to `anchor`.
    void addRole(const std::string& name, const QRectF& room, std::optional<QPointF> anchor = {});
    /// Whether to show it at full strength. Where design.toml gives no roles, whatever is `bound` to a port is used.
    bool uses(const std::string& name, bool bound) const;
    QString role(const std::string& name) const;

private:
    const Manifest::Fault* fault(const std::string& name) const;

    const Manifest& manifest_;
    std::vector<BoardItem> items_;
    std::vector<std::function<void(QPainter&)>> backdrop_;
};

} // namespace swordsim
