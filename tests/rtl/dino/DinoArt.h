#pragma once

#include <QImage>
#include <optional>

namespace swordsim::dino {

constexpr int groundY = 300;
constexpr int lowFlyer = 9;
constexpr int middleFlyer = 10;
constexpr int highFlyer = 11;

/// In the order of art/runner.png.
enum class Pose { Leap, StrideA, StrideB, DuckA, DuckB, Dead };

/// A cell of the art at a place on the screen, with the sizes that the rules give.
struct Sprite {
    const QImage* sheet = nullptr;
    int sheetTop = 0;
    QRect box;

    /// The colour as RGB444, where the sprite is opaque.
    std::optional<int> at(int x, int y) const;
    bool touches(const Sprite& other) const;
};

Sprite runnerSprite(Pose pose, int y);
Sprite obstacleSprite(int kind, int right, bool wingsUp = false);
Sprite cloudSprite(int x, int y);
Sprite stripSprite(bool bumpy, int x);
Sprite horizonSprite();
Sprite bannerSprite(bool over);
/// A character of the font at one pixel a dot, with its corner at the origin.
bool fontDot(char character, int x, int y);

} // namespace swordsim::dino
