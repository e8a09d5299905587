#pragma once

#include "core/board/Action.h"
#include "core/engine/Clocks.h"

#include <limits>
#include <optional>
#include <variant>
#include <vector>

namespace swordsim::command {

/// Does an action now. At a moment in the past it starts a new future, unless it changes nothing. A very short press is
/// held a little longer.
struct Act {
    Action action;
};
/// A key of the host, named as in ScanCodes.h. It does what design.toml binds it to, or else goes to the PS/2 keyboard.
struct HostKey {
    std::string name;
    bool down = true;
};
/// Lets go of every key and button that the user holds.
struct ReleaseAll {};
struct Run {};
/// Except in slow motion, the picture that is being drawn is finished first. It cancels a long seek, and a Run
/// that waits behind one.
struct Pause {};
/// Switches the board off and on. Switches stay where they are, and contacts go on bouncing; the history is gone.
struct Restart {
    std::optional<std::int64_t> scrambleSeed; ///< For a random power-on state.
};
/// Sets the speed, which is simulated time divided by real time.
struct SetSpeed {
    static constexpr double unlimited = std::numeric_limits<double>::infinity();
    double speed = 1;
};
/// Pauses, and moves forwards or, with a negative count, backwards.
struct Step {
    enum class Unit { Clock, Line, Frame };
    Unit unit = Unit::Frame;
    int count = 1;
};
/// From now on, a step by clocks counts the ticks of one of clocksOf(), or with none the cycles of the design's own.
struct FollowClock {
    std::optional<DesignClock> clock;
};
/// Pauses, takes back the last input that started a new future, and goes to its moment in the old one.
struct Undo {};
/// Brings back the future that the last Undo has left.
struct Redo {};
/// Also captures this register live, as a channel of View::channels. An empty one turns that off.
struct FollowMachine {
    std::string signal;
};
/// Pauses, and goes to firstStop() of a moment of the history. If several Seeks wait, only the last is done.
struct Seek {
    SimTime time{};
    bool thenRun = false;
};
/// The waveforms to capture live, each an expression for Design::expression().
struct SetChannels {
    std::vector<std::string> sources;
};
/// Pauses on the clock on which an expression becomes true. An empty one turns that off.
struct PauseWhen {
    std::string condition;
};
/// Makes the design play itself by the rules of its design.toml. They act only at the end of the history, never in the
/// past.
struct Autoplay {
    bool on = true;
};
/// Starts again from power-on and plays these events. The history reaches to `end` at once; later parts take longer to
/// seek to.
struct Play {
    std::vector<Event> events;
    SimTime end{};
};

} // namespace swordsim::command

namespace swordsim {

using Command = std::variant<command::Act, command::HostKey, command::ReleaseAll, command::Run, command::Pause,
                             command::Restart, command::SetSpeed, command::Step, command::Seek, command::SetChannels,
                             command::PauseWhen, command::Play, command::Autoplay, command::FollowClock, command::Undo,
                             command::Redo, command::FollowMachine>;

} // namespace swordsim
