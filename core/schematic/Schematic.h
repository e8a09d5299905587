#pragma once

#include "core/circuit/BlockValues.h"

#include <optional>

namespace swordsim::schematic {

/// What one schematic shows: an instance, or a part of its logic that is folded in the instance's own schematic.
struct Sheet {
    int instance = 0;
    std::vector<int> drivers; ///< The indexes of that part among the instance's drivers. It is empty for all.
    std::string title;

    bool operator==(const Sheet&) const = default;
};

/// Some bits of a word.
struct Piece {
    circuit::Word word;
    int lsb = 0;
    int width = 0;
};

/// What one output of a symbol drives.
struct Net {
    int width = 1;
    std::vector<Piece> carries; ///< The signals that are this net. The first one names it.
    std::string name;
    int symbol = -1; ///< It is -1 if the box that drives the net has too many pins to show this one.
    int pin = 0;
    bool showsName = false;
    int valueLetters = 0; ///< The room for its value beside the symbol that drives it.
};

/// The bits that a pin is on: a constant, or `bits` bits of a net with zeros above them.
struct Tap {
    int net = -1;
    int lsb = 0;
    int bits = 0;
    int width = 0;
    circuit::ExprPtr constant;
};

struct Point {
    int x = 0;
    int y = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the 0 in a generated comparison for a pointer.
    auto operator<=>(const Point&) const = default;
};

struct Pin {
    enum class Role {
        Data,
        Select,
        Clock,
        Enable,
        Reset,      ///< It acts at the clock's edge.
        AsyncReset, ///< It acts at once.
        Address     ///< The address of a memory's output. The outputs and their addresses have the same order.
    };

    Tap tap;
    std::string name;
    Role role = Role::Data;
    bool isInverted = false;
    /// For a multiplexer's input: the values of the select pin that choose it, or none if all others do. For a reset:
    /// the value that it loads.
    std::vector<std::uint64_t> values;
    bool isHidden = false;   ///< A constant that the symbol's own text stands for.
    bool isBelow = false;    ///< Its wire comes from the left, and turns up into the bottom of the symbol.
    bool isLabelled = false; ///< The net's name stands at the pin in the place of a wire.
    std::string note;        ///< That name, a constant, or which bits of a bus the pin takes.
    int y = 0;               ///< Where its wire runs, from the top of the symbol's body.
    bool isVertical = false; ///< An input on the top of the body, or an output on its bottom.
    int x = 0;               ///< Where such a pin is, from the left of the body.

    bool isWired() const { return tap.net >= 0 && !isLabelled; }
};

struct Symbol {
    enum class Kind {
        Input,
        Output,
        Undriven, ///< A signal that nothing in the instance drives, so that it keeps its first value.
        Gate,     ///< `op` is And, Or, Xor or Not.
        Operator, ///< Any other `op`.
        Join,     ///< Makes a bus of its inputs. The first is the highest.
        Part,     ///< Gives some bits of a bus a name of their own. It has no body.
        Multiplexer,
        Table, ///< A multiplexer of constants, which are not drawn.
        Register,
        Latch,
        Memory,
        Instance,
        Folded
    };

    Kind kind = Kind::Gate;
    circuit::Op op = circuit::Op::And;
    std::string text;    ///< Inside the body.
    std::string caption; ///< Above the body.
    std::vector<Pin> inputs;
    std::vector<Pin> outputs;
    Location where;
    std::optional<Sheet> opens;
    std::vector<int> variables; ///< A memory's array, or all that a folded box drives.
    std::uint64_t signs = 0;    ///< For `**`: which operands are signed, as in Expr::value.
    bool isStage = false;       ///< It is one instance of a chain. Its caption is inside the body.

    // The body, in pixels.
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    // The room that its notes, names and values need round the body.
    int left = 0;
    int right = 0;
    int above = 0;
    int below = 0;

    bool isAdder() const { return kind == Kind::Operator && (op == circuit::Op::Add || op == circuit::Op::Subtract); }
    bool isPort() const { return kind == Kind::Input || kind == Kind::Output || kind == Kind::Undriven; }
    // Where a pin's wire meets the body.
    Point inputPoint(const Pin& pin) const;
    Point outputPoint(const Pin& pin) const;
};

/// A horizontal or vertical stretch of wire.
struct Wire {
    Tap tap;
    Point from;
    Point to;
};

struct Junction {
    int net = 0;
    Point at;
};

struct Schematic {
    Sheet sheet;
    std::vector<Net> nets;
    std::vector<Symbol> symbols;
    std::vector<Wire> wires;
    std::vector<Junction> junctions;
    int width = 0;
    int height = 0;

    Tap wholeOf(int net) const { return {net, 0, nets[net].width, nets[net].width}; }
};

/// Pins and wires lie on a grid of this many pixels.
constexpr int grid = 10;
/// All text is in a font of fixed width. These are its height and the width of one letter.
constexpr int fontPixels = 12;
constexpr double letterWidth = 7.25;

double textWidth(std::string_view text);
/// Rounds a length up to a multiple of the grid.
int roundedUp(double pixels);

Sheet sheetOf(const circuit::Circuit& circuit, int instance);
/// The instance with this path. The empty path gives the top.
std::optional<Sheet> sheetOf(const circuit::Circuit& circuit, std::string_view path);
/// Makes the symbols, places them and routes the wires. Call it on one thread only, since Graphviz has global state.
Schematic draw(const circuit::Circuit& circuit, const Sheet& sheet);

} // namespace swordsim::schematic
