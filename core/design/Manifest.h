#pragma once

#include "core/base/Quoted.h"
#include "core/base/SimTime.h"

#include <optional>
#include <vector>

namespace swordsim {

/// What design.toml says about using a design. docs/design-format.md explains each entry.
struct Manifest {
    struct Control {
        Quoted name;
        std::string role;
    };
    struct Fault {
        Control control;
        std::string effect;
        std::string cause;
        std::string cure;
    };
    struct Key {
        Quoted key;
        std::vector<std::pair<std::string, Quoted>> set;
        std::optional<Quoted> press;
    };
    struct PadButton {
        std::string direction;
        std::optional<Quoted> key;
        std::string press; ///< The bytes that are sent to the design's serial port when it is pressed.
        std::string release;
    };
    struct Outline {
        Quoted x, y, width, height;
    };
    enum class Format { Natural, Hex, Bcd };
    /// An inspector's value, or a table's column.
    struct Value {
        std::string name;
        std::string label;
        Quoted read;
        Format format = Format::Natural;
        std::optional<Outline> outline;
    };
    struct Table {
        static constexpr int mostSlots = 4096;

        std::string name;
        std::string label;
        int slotCount = 0;
        std::vector<Value> columns;
        std::optional<Quoted> active;
        std::optional<Outline> outline;
        int first = 0; ///< The number of the first slot.
    };
    struct Machine {
        struct State {
            Quoted name;
            double column = 0;
            double row = 0;
            bool isPlaced = true;              ///< Otherwise the diagram chooses its place.
            std::optional<std::int64_t> value; ///< For a state that the Verilog gives no name.
        };
        struct Transition {
            Quoted from, to;
            std::string label;
        };
        std::string title;
        Quoted signal;
        std::vector<State> states;
        std::vector<Transition> transitions;
    };
    struct Autoplay {
        /// A named number; or, with `table`, the row for which `read` holds and `least` is least.
        struct Term {
            Quoted name;
            Quoted read;
            std::optional<Quoted> table;
            std::optional<Quoted> least;
        };
        struct Rule {
            Quoted key;
            Quoted condition;
            bool holds = false; ///< The key is held down while the condition is true. Otherwise it is tapped.
            SimTime after{};
        };
        std::vector<Term> terms;
        std::vector<Rule> rules;
    };
    struct Demo {
        Quoted script;
        SimTime midGame{};
    };

    std::string title;
    std::string summary;
    std::string howToPlay; ///< Markdown.
    int rank = 0;
    Quoted board;
    std::vector<std::string> otherBoards; ///< The boards that design.toml has a table for under [on].
    Clock clock;
    int baud = 9600;
    std::optional<Demo> demo;
    std::vector<Control> controls;
    std::vector<Fault> faults;
    std::vector<Key> keys;
    std::vector<PadButton> pad;
    std::vector<Value> values;
    std::vector<Table> tables;
    std::vector<Machine> machines;
    Autoplay autoplay;
};

} // namespace swordsim
