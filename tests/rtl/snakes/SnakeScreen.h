#pragma once

#include "core/board/Frame.h"
#include "tests/rtl/snakes/SnakePlayer.h"

#include <map>

namespace swordsim {

constexpr int black = 0x000, blue = 0x00F, green = 0x0F0, cyan = 0x0FF;
constexpr int red = 0xF00, magenta = 0xF0F, yellow = 0xFF0, white = 0xFFF;

struct Patch {
    int x = 0;
    int y = 0;
    int width = 640;
    int height = 480;
};

/// A picture that was drawn wholly after the design's latest change.
const Frame& freshFrame(Rig& rig);

/// How many pixels of the area have that colour.
int count(const Frame& frame, int colour, Patch area = {});

/// Reads the field from the picture. A cell gets the colour of the head, body, wall or food that covers a good part of
/// it. Cells with only the ground are left out.
std::map<Cell, int> readField(const Frame& frame, Snake snake);

/// What the rules put on the field.
std::map<Cell, int> expectedField(Snake snake, const std::deque<Cell>& cubes, Cell food);

/// Whether each cube between head and tail reaches the edges of its cell towards its two neighbours, and no others.
bool cubesJoin(const Frame& frame, Snake snake, const std::deque<Cell>& cubes);

} // namespace swordsim
