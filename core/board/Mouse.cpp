#include "core/board/Mouse.h"

#include "core/board/Ps2Codes.h"

#include <algorithm>
#include <array>
#include <utility>

namespace swordsim {

void Mouse::move(const MouseMove& move) {
    constexpr std::size_t mostStrokes = 32;
    const bool clicked = std::exchange(buttons_, move.buttons) != move.buttons;
    if (!reports() || (!clicked && move.right == 0 && move.up == 0))
        return;
    if (strokes_.empty() || (clicked && strokes_.size() < mostStrokes))
        strokes_.emplace_back();
    Stroke& stroke = strokes_.back();
    stroke = {stroke.right + move.right, stroke.up + move.up, buttons_};
}

Ps2Bytes Mouse::obey(std::uint8_t command, std::uint8_t argument) {
    using namespace ps2code;
    if (command == ReadData)
        return takePacket();
    strokes_.clear();
    switch (command) {
    case Reset:
        settings_ = {};
        return {SelfTestPassed, MouseId};
    case AskId:
        return {MouseId};
    case AskStatus:
        return status();
    case SetDefaults:
        settings_ = {};
        break;
    case Enable:
    case Disable:
        settings_.enabled = command == Enable;
        break;
    case RemoteMode:
    case StreamMode:
        settings_.remote = command == RemoteMode;
        break;
    case ScaleOneToOne:
    case ScaleTwoToOne:
        settings_.scaled = command == ScaleTwoToOne;
        break;
    case SetRate:
        settings_.sampleHz = std::clamp<std::uint8_t>(argument, 10, 200);
        break;
    case SetResolution:
        settings_.resolution = argument & 3;
        break;
    default:
        break;
    }
    return {};
}

Ps2Bytes Mouse::status() const {
    // Here the buttons are in another order than in a packet: left, middle, right from bit 2 down.
    const unsigned flags = unsigned{settings_.remote} << 6 | unsigned{settings_.enabled} << 5 |
                           unsigned{settings_.scaled} << 4 | (buttons_ & 1) << 2 | buttons_ >> 1;
    return {static_cast<std::uint8_t>(flags), settings_.resolution, settings_.sampleHz};
}

int Mouse::takeCounts(std::int64_t& distance) const {
    constexpr std::array smallScaled{0, 1, 1, 3, 6, 9};
    const bool scaled = settings_.scaled && !settings_.remote;
    const int sign = distance < 0 ? -1 : 1;
    const int counts = static_cast<int>(std::min<std::int64_t>(std::abs(distance), scaled ? 127 : 255));
    distance -= std::int64_t{sign} * counts;
    if (!scaled)
        return sign * counts;
    return sign * (counts < std::ssize(smallScaled) ? smallScaled[counts] : 2 * counts);
}

Ps2Bytes Mouse::takePacket() {
    if (strokes_.empty())
        strokes_.push_back({.buttons = buttons_});
    Stroke& stroke = strokes_.front();
    const int right = takeCounts(stroke.right);
    const int up = takeCounts(stroke.up);
    const unsigned flags = unsigned{up < 0} << 5 | unsigned{right < 0} << 4 | 1U << 3 | stroke.buttons;
    if (stroke.right == 0 && stroke.up == 0)
        strokes_.erase(strokes_.begin());
    return {static_cast<std::uint8_t>(flags), static_cast<std::uint8_t>(right), static_cast<std::uint8_t>(up)};
}

} // namespace swordsim
