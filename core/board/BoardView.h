#pragma once

#include "core/base/SimTime.h"
#include "core/board/BoardSpec.h"

#include <optional>
#include <set>

namespace swordsim {

struct SerialByte {
    SimTime when{};
    std::uint8_t value = 0;
    bool toDesign = true;

    bool operator==(const SerialByte&) const = default;
};

/// What can be seen and heard of the board at one moment.
struct BoardView {
    PinWord inputs = 0;
    PinWord outputs = 0;
    std::set<std::string, std::less<>> raised; ///< Switches that are up.
    std::set<std::string, std::less<>> held;   ///< Buttons that are down.
    std::set<std::string, std::less<>> keys;   ///< Keys of the PS/2 keyboard that are down.
    /// By part, each lamp from 0 to 1, left to right. A digit is eight lamps: a to g, then the point.
    std::map<std::string, std::vector<float>, std::less<>> glow;
    /// The same for a picture that stands still. Lamps that have just changed show their new value, and no blend.
    std::map<std::string, std::vector<float>, std::less<>> stillGlow;
    /// By scanned display, a recent moment at which each digit was selected, left to right. It may be `never`.
    std::map<std::string, std::vector<SimTime>, std::less<>> selectedAt;
    std::optional<double> buzzerHz;
    std::vector<SerialByte> scanCodes; ///< The last few, oldest first.
    std::vector<SerialByte> uart;      ///< The last few hundred in both directions, oldest first.
    bool bouncing = false;             ///< Contacts bounce when they are operated.
    bool mouseReports = false;         ///< The design has asked the PS/2 port for a mouse's movements.
    unsigned mouseButtons = 0;         ///< Those that are down, as in MouseMove.
    unsigned keyboardLamps = 0;        ///< Those that are lit: 1 Scroll Lock, 2 Num Lock, 4 Caps Lock.
    int baud = 0;                      ///< The rate of the serial terminal.
    int chosenBaud = 0;                ///< The rate that an Action has set it to, or 0.
    /// By part, what would go wrong with the real one, in whole sentences.
    std::map<std::string, std::string> warnings;

    bool operator==(const BoardView&) const = default;
};

/// Makes each segment dark, or as bright as the brightest of its digit. So a digit that has just changed shows the old
/// value or the new one, and no mix of them.
void sharpenDigits(std::vector<float>& glow);
/// What an eye reads: a space for a dark digit, "?" for no hex digit, "." after a digit with its point lit.
std::string readDigits(const std::vector<float>& glow);
/// "1" for each lit LED and "0" for each dark one.
std::string readLeds(const std::vector<float>& glow);

} // namespace swordsim
