#pragma once

#include "core/base/PortDirection.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace swordsim {

/// The levels of a board's pins in one direction, one bit each.
using PinWord = std::uint64_t;

struct Pin {
    /// Seen from the FPGA. Colour pins are outputs too, kept in a word of their own since they change on every clock.
    enum class Direction { Input, Output, Colour };

    std::string name;    ///< "SW3"
    std::string package; ///< "AA12"; empty if it is not known.
    Direction direction = Direction::Input;
    int bit = 0;
    bool activeLow = false;
    bool restsHigh = false; ///< The level of an output that the design leaves unconstrained.
    std::string port;       ///< The design's port bit on this pin, such as "sw_i[3]"; empty if there is none.

    /// Set for a line that rests at 1 and that both sides may pull low: its bit in the word of the other direction.
    /// The input bit is 0 while the board pulls. The output bit is the level on the line if the design's port is an
    /// inout, the port's level if it is an output, and else 1.
    std::optional<int> otherBit;
    bool openDrain = false; ///< An output with a pull-up on the board: high impedance reads 1.

    /// True if a port of this direction can be on it.
    bool takes(PortDirection port) const {
        return port == PortDirection::Inout || otherBit ||
               (port == PortDirection::Input) == (direction == Direction::Input);
    }
    PinWord mask() const { return PinWord{1} << bit; }
    bool level(PinWord word) const { return (word & mask()) != 0; }
    bool active(PinWord word) const { return level(word) != activeLow; }
    void setActive(PinWord& word, bool active) const { word = active != activeLow ? word | mask() : word & ~mask(); }
};

/// The expression that reads a pin.
inline std::string sourceOf(const Pin& pin) {
    return "@" + pin.name;
}

/// Pins with one job, from index 0 upwards.
struct Bus : std::vector<Pin> {
    PinWord mask() const;
    /// Bit i is set where pin i is active.
    std::uint64_t active(PinWord word) const;
};

/// In the board's own drawing units.
struct Area {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

struct PartSpec {
    /// docs/board-format.md lists each kind's buses.
    enum class Kind {
        Switches,
        Buttons,
        KeyMatrix,
        Leds,
        SerialLeds,
        ScannedDigits,
        SerialDigits,
        Buzzer,
        Vga,
        Ps2,
        Uart,
        Decoration
    };

    Kind kind = Kind::Decoration;
    std::string name; ///< "digits.main"
    int count = 0;    ///< The LEDs or digits of a serial chain.
    std::map<std::string, Bus, std::less<>> buses;
    Area area;
    std::map<std::string, std::string, std::less<>> look; ///< Free-form hints for whoever draws it.
    bool isPlugIn = false; ///< It is there only if the design has a use for it on these pins.

    /// Throws Error if the part has no such bus.
    const Bus& bus(std::string_view role) const;
    const Pin& pin(std::string_view role) const { return bus(role).front(); }
    /// True if the design has a port on any of its pins.
    bool isBound() const;
    /// The names of its switches or buttons. A key matrix lists them row by row.
    std::vector<std::string> controls() const;
};

struct BoardSpec {
    struct Oscillator {
        static constexpr const char* pinName = "CLK";

        std::string package;
        std::string negativePackage; ///< Of a differential pair.
        std::int64_t hz = 0;
    };

    /// With Either, the first of them that the user works is the one in the socket.
    enum class Ps2Device { Either, Keyboard, Mouse };

    std::string id;
    std::string title;
    std::string fpga;
    Area area;
    std::vector<PartSpec> parts;
    Oscillator clock;
    std::vector<std::string> devices; ///< How the vendor's names for its FPGA start, in lower case: "xc7k160t".
    /// The package pin of each pin of the Pmod headers, by its name: "JA1".
    std::map<std::string, std::string> headerPins;
    bool isPreferred = false; ///< It is chosen where another board fits a design just as well.

    // What is plugged in depends on the design.
    Ps2Device ps2Device = Ps2Device::Either;
    bool findsBaud = true; ///< The serial terminal takes on the rate at which the design sends.

    /// True if the design has a port on a part of this kind.
    bool uses(PartSpec::Kind kind) const;

    /// The first of this kind that the design uses, or else the first.
    const PartSpec* part(PartSpec::Kind kind) const;
    /// The part that has this switch or button.
    const PartSpec* partWithControl(std::string_view control) const;
    const Pin* pin(std::string_view name) const;
    std::vector<const Pin*> pins() const;
    const Pin* pinAt(std::string_view package) const;
    /// The name of the header's pin on this package pin; empty if there is none.
    std::string headerPinAt(std::string_view package) const;
};

} // namespace swordsim
