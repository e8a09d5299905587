#include "core/board/BoardView.h"

#include <algorithm>
#include <span>

namespace swordsim {
namespace {

constexpr float dimmestVisible = 0.1F;

char glyph(unsigned segments) {
    // Segment a is bit 0. Designs draw 6, 7 and 9 with or without a tail; a 6 without one is a b.
    static const std::map<unsigned, char> glyphs{{0x00, ' '}, {0x3F, '0'}, {0x06, '1'}, {0x5B, '2'}, {0x4F, '3'},
                                                 {0x66, '4'}, {0x6D, '5'}, {0x7D, '6'}, {0x07, '7'}, {0x27, '7'},
                                                 {0x7F, '8'}, {0x6F, '9'}, {0x67, '9'}, {0x77, 'A'}, {0x7C, 'B'},
                                                 {0x39, 'C'}, {0x58, 'C'}, {0x5E, 'D'}, {0x79, 'E'}, {0x71, 'F'}};
    const auto found = glyphs.find(segments);
    return found == glyphs.end() ? '?' : found->second;
}

} // namespace

void sharpenDigits(std::vector<float>& glow) {
    for (std::size_t first = 0; first + 8 <= glow.size(); first += 8) {
        const auto lamps = std::span(glow).subspan(first, 8);
        const float brightest = std::ranges::max(lamps);
        for (float& lamp : lamps)
            lamp = lamp > brightest / 2 ? brightest : 0;
    }
}

std::string readDigits(const std::vector<float>& glow) {
    std::vector<float> sharp = glow;
    sharpenDigits(sharp);
    std::string text;
    for (std::size_t first = 0; first + 8 <= sharp.size(); first += 8) {
        unsigned lit = 0;
        for (unsigned segment = 0; segment < 8; ++segment)
            lit |= unsigned{sharp[first + segment] > dimmestVisible} << segment;
        text += glyph(lit & 0x7F);
        if ((lit & 0x80) != 0)
            text += '.';
    }
    return text;
}

std::string readLeds(const std::vector<float>& glow) {
    std::string text;
    for (const float lamp : glow)
        text += lamp > dimmestVisible ? '1' : '0';
    return text;
}

} // namespace swordsim
