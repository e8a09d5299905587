#include "tests/rtl/dino/DinoArt.h"

#include "core/base/Error.h"

#include <map>

namespace swordsim::dino {
namespace {

const QImage& load(const char* path) {
    static std::map<std::string, QImage> sheets;
    QImage& sheet = sheets[path];
    if (sheet.isNull() && !sheet.load(QStringLiteral(SWORDSIM_SOURCE "/rtl/") + path))
        throw Error(std::string("cannot read ") + path);
    return sheet;
}

} // namespace

std::optional<int> Sprite::at(int x, int y) const {
    if (!box.contains(x, y))
        return {};
    const QRgb colour = sheet->pixel(x - box.x(), y - box.y() + sheetTop);
    if (qAlpha(colour) == 0)
        return {};
    return qRed(colour) / 17 << 8 | qGreen(colour) / 17 << 4 | qBlue(colour) / 17;
}

bool Sprite::touches(const Sprite& other) const {
    const QRect both = box & other.box;
    for (int y = both.top(); y <= both.bottom(); ++y) {
        for (int x = both.left(); x <= both.right(); ++x) {
            if (at(x, y) && other.at(x, y))
                return true;
        }
    }
    return false;
}

Sprite runnerSprite(Pose pose, int y) {
    const bool ducking = pose == Pose::DuckA || pose == Pose::DuckB;
    return {&load("games/dino/art/runner.png"), 47 * static_cast<int>(pose),
            ducking ? QRect(50, y + 17, 59, 30) : QRect(50, y, 44, 47)};
}

Sprite obstacleSprite(int kind, int right, bool wingsUp) {
    struct Shape {
        int cell, width, height, bottom;
    };
    static const std::map<int, Shape> shapes = {
        {1, {0, 17, 35, 347}}, {2, {1, 34, 35, 347}},  {3, {2, 51, 35, 347}},
        {5, {3, 25, 50, 347}}, {6, {4, 50, 50, 347}},  {7, {5, 75, 50, 347}},
        {9, {6, 46, 40, 350}}, {10, {6, 46, 40, 314}}, {11, {6, 46, 40, 286}},
    };
    const Shape& shape = shapes.at(kind);
    return {&load("games/dino/art/obstacles.png"), 50 * (shape.cell + (kind >= lowFlyer && wingsUp)),
            QRect(right - shape.width, shape.bottom - shape.height, shape.width, shape.height)};
}

Sprite cloudSprite(int x, int y) {
    return {&load("games/dino/art/cloud.png"), 0, QRect(x, y, 92, 27)};
}

Sprite stripSprite(bool bumpy, int x) {
    return {&load("games/dino/art/ground.png"), bumpy ? 14 : 0, QRect(x, 335, 600, 14)};
}

Sprite horizonSprite() {
    return {&load("games/dino/art/horizon.png"), 0, QRect(20, 279, 600, 60)};
}

Sprite bannerSprite(bool over) {
    return {&load("games/dino/art/banners.png"), over ? 48 : 0, QRect(128, 104, 384, 48)};
}

bool fontDot(char character, int x, int y) {
    const int code = character & 63;
    return qGray(load("lib/art/font.png").pixel(code % 16 * 8 + x, code / 16 * 8 + y)) > 127;
}

} // namespace swordsim::dino
