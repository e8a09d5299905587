#include "core/board/BaudFinder.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace swordsim {
namespace {

constexpr int usualFastBaud = 115200;

/// A receiver copes with a rate that is off by about 4 %.
bool isWholeBits(double bits) {
    const double whole = std::round(bits);
    return whole >= 1 && std::abs(bits - whole) <= 0.045 * whole;
}

/// How many of the edges lie in frames that are valid at this rate.
std::size_t edgesInSoundFrames(std::span<const SimTime> edges, int baud) {
    constexpr double middleOfStopBit = 9.5;
    std::size_t sound = 0;
    for (std::size_t start = 0; start < edges.size();) {
        bool isSound = true;
        std::size_t end = start + 1;
        for (; end < edges.size(); ++end) {
            const double bits = seconds(edges[end] - edges[start]) * baud;
            if (bits > middleOfStopBit)
                break;
            isSound &= isWholeBits(bits);
        }
        // Edges with an odd index are rises. If the next is one, the line was low during the stop bit.
        if (end < edges.size() && end % 2 == 1) {
            isSound = false;
            ++end;
        }
        sound += isSound ? end - start : 0;
        start = end;
    }
    return sound;
}

} // namespace

std::span<const int> standardBauds() {
    static constexpr std::array bauds{300,   600,    1200,   2400,   4800,   9600,    14400,   19200,  38400,
                                      57600, 115200, 230400, 460800, 921600, 1000000, 2000000, 3000000};
    return bauds;
}

int findBaud(std::span<const SimTime> edges, int expected) {
    if (edgesInSoundFrames(edges, expected) == edges.size())
        return expected;
    // One pulse may be only a glitch of the design's reset, so it is no reason to try unusual rates.
    constexpr std::size_t twoPulses = 4;
    std::vector<int> candidates{expected, usualFastBaud};
    if (edges.size() >= twoPulses)
        candidates.insert(candidates.end(), standardBauds().begin(), standardBauds().end());

    double shortest = 1;
    for (std::size_t edge = 1; edge < edges.size(); ++edge)
        shortest = std::min(shortest, seconds(edges[edge] - edges[edge - 1]));
    // At a multiple of the true rate many frames look valid too, but then no pulse is a single bit.
    const auto rank = [&](int baud) {
        const std::size_t sound = edgesInSoundFrames(edges, baud);
        const bool hasSingleBit = std::round(shortest * baud) == 1;
        return std::pair(hasSingleBit && sound > 0, sound);
    };
    const int best = *std::ranges::max_element(candidates, {}, rank);

    // The rate may be none of the standard ones. Then the shortest pulse is probably one bit.
    constexpr double fastestBaud = 12e6;
    if (edges.size() <= twoPulses || shortest * fastestBaud < 1)
        return best;
    const auto measured = static_cast<int>(std::lround(1 / shortest));
    const bool fitsBetter = edgesInSoundFrames(edges, measured) > edgesInSoundFrames(edges, best);
    return fitsBetter && measured >= standardBauds().front() ? measured : best;
}

} // namespace swordsim
