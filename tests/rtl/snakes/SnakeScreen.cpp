#include "tests/rtl/snakes/SnakeScreen.h"

#include <vector>

namespace swordsim {

namespace {

struct Look {
    int cellWidth;
    int cellHeight;
    int ground;
    std::optional<int> wall;
    int head;
    std::vector<int> body; ///< The cubes take these colours in turn, counting from the head.
};

Look lookOf(Snake snake) {
    if (snake == Snake::Classic)
        return {16, 16, black, blue, yellow, {green}};
    if (snake == Snake::Levels)
        return {16, 16, black, magenta, green, {cyan}};
    return {20, 24, white, std::nullopt, green, {green, blue, magenta}};
}

} // namespace

const Frame& freshFrame(Rig& rig) {
    rig.runFrame();
    return rig.runFrame();
}

int count(const Frame& frame, int colour, Patch area) {
    int pixels = 0;
    for (int y = area.y; y < area.y + area.height; ++y)
        for (int x = area.x; x < area.x + area.width; ++x)
            pixels += frame.rgb444(x, y) == colour;
    return pixels;
}

std::map<Cell, int> readField(const Frame& frame, Snake snake) {
    const Look look = lookOf(snake);
    std::vector<int> telling = look.body;
    telling.insert(telling.end(), {look.head, look.wall.value_or(red), red});

    std::map<Cell, int> field;
    for (int y = 0; y < frame.height / look.cellHeight; ++y) {
        for (int x = 0; x < frame.width / look.cellWidth; ++x) {
            const Patch area{x * look.cellWidth, y * look.cellHeight, look.cellWidth, look.cellHeight};
            for (const int colour : telling)
                if (count(frame, colour, area) > area.width * area.height / 6)
                    field.emplace(Cell{x, y}, colour);
        }
    }
    return field;
}

std::map<Cell, int> expectedField(Snake snake, const std::deque<Cell>& cubes, Cell food) {
    const Look look = lookOf(snake);
    std::map<Cell, int> field{{food, red}};
    for (std::size_t i = 0; i < cubes.size(); ++i)
        field[cubes[i]] = i == 0 ? look.head : look.body[i % look.body.size()];
    if (look.wall) {
        for (int x = 0; x < 40; ++x)
            field[{x, 0}] = field[{x, 29}] = *look.wall;
        for (int y = 0; y < 30; ++y)
            field[{0, y}] = field[{39, y}] = *look.wall;
    }
    return field;
}

bool cubesJoin(const Frame& frame, Snake snake, const std::deque<Cell>& cubes) {
    const Look look = lookOf(snake);
    for (std::size_t i = 1; i + 1 < cubes.size(); ++i) {
        for (const Way way : allWays) {
            const Cell side = Cell{1, 1}.next(way); // 0, 1 or 2 halves across the cell
            const int x = cubes[i].x * look.cellWidth + side.x * (look.cellWidth - 1) / 2;
            const int y = cubes[i].y * look.cellHeight + side.y * (look.cellHeight - 1) / 2;
            const bool joined = cubes[i].next(way) == cubes[i - 1] || cubes[i].next(way) == cubes[i + 1];
            if ((frame.rgb444(x, y) != look.ground) != joined)
                return false;
        }
    }
    return true;
}

} // namespace swordsim
