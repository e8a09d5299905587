#include "ui/Theme.h"

#include <QFontDatabase>

namespace swordsim {
namespace {

QFont systemFont(QFontDatabase::SystemFont kind, int pixels) {
    QFont font = QFontDatabase::systemFont(kind);
    font.setPixelSize(pixels);
    return font;
}

} // namespace

const Theme& theme() {
    static const Theme dark{
        .window = 0x14181E,
        .pane = 0x1C222A,
        .screen = 0x0D1014,
        .raised = 0x2A323D,
        .border = 0x3A4452,
        .grid = 0x242B35,
        .text = 0xE6EAF0,
        .dimText = 0xA0ABBA,
        .faintText = 0x687382,
        .accent = 0x4DB8FF,
        .onAccent = 0x0A1420,
        .changed = 0xFFD24D,
        .good = 0x5FD98A,
        .warning = 0xFFA94D,
        .danger = 0xFF6B6B,
        .traces = {0xFFD24D, 0x4DD2FF, 0xFF7AC6, 0x5FD98A, 0xFFA94D, 0xB69CFF, 0x5FE0CF, 0xFF8A80},
        .font = systemFont(QFontDatabase::GeneralFont, 13),
        .smallFont = systemFont(QFontDatabase::GeneralFont, 11),
        .monoFont = systemFont(QFontDatabase::FixedFont, 13),
    };
    return dark;
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, double part) {
    const auto mix = [part](float a, float b) { return static_cast<float>(a + (b - a) * part); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

} // namespace swordsim
