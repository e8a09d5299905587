#pragma once

#include <array>
#include <compare>
#include <deque>
#include <optional>

namespace swordsim {

enum class Way { Up, Down, Left, Right };

inline constexpr std::array<Way, 4> allWays{Way::Up, Way::Down, Way::Left, Way::Right};

struct Cell {
    int x = 0;
    int y = 0;

    Cell next(Way way) const;
    auto operator<=>(const Cell&) const = default; // NOLINT(modernize-use-nullptr): clang-tidy 14 misreads it
};

/// The figures of a game's written rules.
struct SnakeRules {
    Cell topLeft; ///< Of the cells that the snake may enter.
    Cell bottomRight;
    Cell start;
    int maxLength = 0;
    bool restsAtFirst = false; ///< It lies still until the first up, down or right.

    bool contains(Cell cell) const;
};

/// The written rules of the snakes, a step at a time. It knows nothing of clocks or of where food appears.
class SnakeModel {
public:
    enum class Outcome { Moved, Ate, LeftField, BitItself };

    explicit SnakeModel(const SnakeRules& rules);

    void press(Way way);
    Outcome step(Cell food);
    /// The safe way that leads nearest to `food`.
    Way wayTo(Cell food) const;

    const std::deque<Cell>& body() const { return body_; } ///< Head first.
    bool covers(Cell cell) const;
    Way way() const { return way_; }
    bool moving() const { return moving_; }
    bool dead() const { return dead_; }
    bool turnWaits() const { return waiting_.has_value(); }
    int meals() const { return meals_; }

private:
    bool bites(Cell cell) const;
    bool hasRoomFrom(Cell cell) const;

    SnakeRules rules_;
    std::deque<Cell> body_;
    Way way_ = Way::Right;
    std::optional<Way> waiting_;
    bool turned_ = false;
    bool moving_;
    bool dead_ = false;
    int meals_ = 0;
};

} // namespace swordsim
