#include "tests/rtl/snakes/SnakeModel.h"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <set>
#include <vector>

namespace swordsim {

namespace {

bool isVertical(Way way) {
    return way == Way::Up || way == Way::Down;
}

} // namespace

Cell Cell::next(Way way) const {
    return {x + (way == Way::Right) - (way == Way::Left), y + (way == Way::Down) - (way == Way::Up)};
}

bool SnakeRules::contains(Cell cell) const {
    return cell.x >= topLeft.x && cell.x <= bottomRight.x && cell.y >= topLeft.y && cell.y <= bottomRight.y;
}

SnakeModel::SnakeModel(const SnakeRules& rules) : rules_(rules), moving_(!rules.restsAtFirst) {
    for (int i = 0; i < 3; ++i)
        body_.push_back({rules.start.x - i, rules.start.y});
}

void SnakeModel::press(Way way) {
    const bool allowed = moving_ ? isVertical(way) != isVertical(way_) : way != Way::Left;
    if (dead_ || !allowed)
        return;
    if (turned_) {
        waiting_ = way;
        return;
    }
    way_ = way;
    turned_ = true;
    moving_ = true;
}

SnakeModel::Outcome SnakeModel::step(Cell food) {
    const Cell ahead = body_.front().next(way_);
    if (!rules_.contains(ahead) || bites(ahead)) {
        dead_ = true;
        return rules_.contains(ahead) ? Outcome::BitItself : Outcome::LeftField;
    }
    body_.push_front(ahead);
    if (ahead != food || std::ssize(body_) > rules_.maxLength)
        body_.pop_back();
    meals_ += ahead == food;

    turned_ = waiting_.has_value();
    way_ = waiting_.value_or(way_);
    waiting_.reset();
    return ahead == food ? Outcome::Ate : Outcome::Moved;
}

Way SnakeModel::wayTo(Cell food) const {
    Way best = way_;
    int least = INT_MAX;
    for (const Way way : allWays) {
        const Cell ahead = body_.front().next(way);
        const int distance = std::abs(ahead.x - food.x) + std::abs(ahead.y - food.y);
        const int cost = 2 * distance + (way != way_);
        if (cost < least && hasRoomFrom(ahead)) {
            least = cost;
            best = way;
        }
    }
    return best;
}

bool SnakeModel::covers(Cell cell) const {
    return std::find(body_.begin(), body_.end(), cell) != body_.end();
}

bool SnakeModel::bites(Cell cell) const {
    return covers(cell) && cell != body_.back();
}

bool SnakeModel::hasRoomFrom(Cell cell) const {
    std::set<Cell> reached;
    std::vector<Cell> open{cell};
    while (!open.empty() && reached.size() <= 2 * body_.size()) {
        const Cell here = open.back();
        open.pop_back();
        if (!rules_.contains(here) || bites(here) || !reached.insert(here).second)
            continue;
        for (const Way way : allWays)
            open.push_back(here.next(way));
    }
    return reached.size() > 2 * body_.size();
}

} // namespace swordsim
