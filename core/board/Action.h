#pragma once

#include "core/base/SimTime.h"

#include <string>

namespace swordsim {

/// Something that the user does to the board or to the design.
struct Action {
    enum class Kind {
        Set,   ///< Switch `target` to `value`.
        Press, ///< Button `target`.
        Release,
        KeyDown, ///< Key `target` of the PS/2 keyboard, named as in ScanCodes.h.
        KeyUp,
        Uart,     ///< Sends the bytes of `target`.
        Force,    ///< Holds input pin `target` at `value`, or frees it if that is `freePin`.
        Edit,     ///< Writes `value` to the design's value or register `target`.
        Bounce,   ///< Contacts bounce from now on if `value` is 1, and no longer if it is 0.
        Scramble, ///< Gives each register that has no initial value a random one, with `value` as the seed.
        Mouse,    ///< Moves the PS/2 mouse and sets its buttons; `value` is a packed MouseMove.
        Baud,     ///< Sets the serial terminal to `value` baud. With 0 it goes back to the design's own rate.
    };
    static constexpr std::int64_t freePin = -1;

    Kind kind = Kind::Set;
    std::string target;
    std::int64_t value = 0;

    bool operator==(const Action&) const = default;
};

struct MouseMove {
    std::int16_t right = 0;
    std::int16_t up = 0;
    std::uint8_t buttons = 0; ///< Those that are down: 1 left, 2 right, 4 middle.

    static MouseMove of(const Action& action) {
        return {static_cast<std::int16_t>(action.value >> 24), static_cast<std::int16_t>(action.value >> 8),
                static_cast<std::uint8_t>(action.value)};
    }
    Action action() const {
        return {Action::Kind::Mouse, "mouse",
                std::int64_t{static_cast<std::uint16_t>(right)} << 24 | static_cast<std::uint16_t>(up) << 8 | buttons};
    }
};

/// It takes effect before the first rising clock edge at or after `when`.
struct Event {
    SimTime when{};
    Action action;

    bool operator==(const Event&) const = default;
};

} // namespace swordsim
