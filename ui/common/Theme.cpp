#include "ui/common/Theme.h"

#include <QFontDatabase>

namespace swordsim {
namespace {

QFont systemFont(QFontDatabase::SystemFont kind, int pixels) {
    QFont font = QFontDatabase::systemFont(kind);
    font.setPixelSize(pixels);
    return font;
}

Theme darkColours() {
    return {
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
        .marker = 0xFFD24D,
        .good = 0x5FD98A,
        .warning = 0xFFA94D,
        .danger = 0xFF6B6B,
        .traces = {0xFFD24D, 0x4DD2FF, 0xFF7AC6, 0x5FD98A, 0xFFA94D, 0xB69CFF, 0x5FE0CF, 0xFF8A80},
    };
}

/// For a projector in a lit room.
Theme lightColours() {
    return {
        .window = 0xE4E8EE,
        .pane = 0xF6F8FA,
        .screen = 0xFFFFFF,
        .raised = 0xD3DAE3,
        .border = 0x8E99A8,
        .grid = 0xE2E6EC,
        .text = Qt::black,
        .dimText = 0x2E3743,
        .faintText = 0x5F6977,
        .accent = 0x0050C0,
        .onAccent = 0xFFFFFF,
        .changed = 0xB00078,
        .marker = 0xFFD24D,
        .good = 0x006B2D,
        .warning = 0x9A4500,
        .danger = 0xC00000,
        .traces = {0x7A5200, 0x0050C0, 0xB00078, 0x006B2D, 0xA83C00, 0x5B2DC4, 0x00666B, 0xC00000},
    };
}

Theme makeTheme(Look look) {
    Theme made = look.light ? lightColours() : darkColours();
    made.font = systemFont(QFontDatabase::GeneralFont, qRound(13 * look.scale));
    made.smallFont = systemFont(QFontDatabase::GeneralFont, qRound(11 * look.scale));
    made.monoFont = systemFont(QFontDatabase::FixedFont, qRound(13 * look.scale));
    made.look = look;
    return made;
}

Theme& chosenTheme() {
    static Theme chosen = makeTheme({});
    return chosen;
}

} // namespace

const Theme& theme() {
    return chosenTheme();
}

void chooseTheme(Look look) {
    chosenTheme() = makeTheme(look);
}

int px(int pixels) {
    return qRound(pixels * theme().look.scale);
}

Ink::Ink(const QColor& colour) : colour_(colour) {
    for (const auto role : {&Theme::text, &Theme::dimText, &Theme::faintText, &Theme::accent, &Theme::changed,
                            &Theme::good, &Theme::warning, &Theme::danger})
        if (theme().*role == colour)
            role_ = role;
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
