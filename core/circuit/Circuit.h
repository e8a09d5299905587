#pragma once

#include "core/base/PortDirection.h"
#include "core/base/Type.h"
#include "core/circuit/Statement.h"

namespace swordsim::circuit {

struct Variable {
    enum class Kind {
        Signal,    ///< Declared in a module or a generate block.
        Local,     ///< Declared inside an `always` or `initial` block, or made by us.
        Temporary, ///< It keeps nothing between two runs of a block, like the variables of a function.
        Constant
    };

    std::string path; ///< Dotted, from the harness.
    Kind kind = Kind::Signal;
    int width = 1;          ///< Of an element, if it is an array.
    std::int64_t count = 0; ///< The number of an array's elements, over all its dimensions; else 0.
    TypePtr type;
    Location declared;
    int instance = 0;
    int aliasOf = -1; ///< For an input port that is only another name: the variable that has the bits.
    /// The first value, in words of 64 bits from the lowest, element after element. What is left out is 0.
    std::vector<std::uint64_t> contents;

    bool isArray() const { return count > 0; }
    int wordsPerElement() const { return (width + 63) / 64; }
    /// Writes a literal into the contents.
    void setContents(std::int64_t index, int lsb, const ExprPtr& literal);
};

struct Parameter {
    std::string name;
    Location declared;
    ExprPtr value; ///< Null unless it is made of bits.
};

struct Instance {
    struct Port {
        std::string name;
        PortDirection direction = PortDirection::Input;
        int variable = 0;
    };

    std::string path;
    std::string module;
    Location where;
    int parent = -1;
    std::vector<Port> ports;
    std::vector<Parameter> parameters;
};

struct Trigger {
    enum class Edge { Rising, Falling, Any };

    Edge edge = Edge::Rising;
    ExprPtr signal;
};

/// What one `assign`, `always`, `initial` or port connection does, in one instance.
struct Block {
    enum class Kind {
        Continuous,
        Connection,
        Combinational, ///< An `always` without edges. Synthesis ignores its list, and so do we.
        Clocked,
        Initial
    };

    Kind kind = Kind::Continuous;
    std::vector<Trigger> triggers;
    Statements body;
    Location where;
    int instance = 0;
    bool isMeantAsLatch = false;
    bool isDeclaration = false; ///< An Initial block that stands for the value in a declaration.
};

/// The modules of rtl/xilinx that stand for an output of a clock manager, and for how it locks.
constexpr std::string_view oscillatorModule = "swordsim_clock";
constexpr std::string_view lockModule = "swordsim_lock";

/// A clock that no logic makes: the board's oscillator, or an output of a clock manager.
struct Oscillator {
    static constexpr int turn = 72000; ///< Phases are counted in these parts of a period.

    std::string name;
    int level = 0;       ///< The variable that it drives.
    int running = -1;    ///< The variable that lets it run, if it has one.
    int reference = -1;  ///< The variable of a clock manager's input, if it has one.
    std::int64_t hz = 0; ///< For a clock manager, while its input has the rate `referenceHz`.
    std::int64_t referenceHz = 0;
    int rise = 0;
    int high = turn / 2;
    bool onlyLocks = false; ///< Nothing but the locking of clock managers needs it. The schedule finds that out.
};

/// A whole design on its board, with every instance spelled out and every function written in its place.
struct Circuit {
    std::vector<Variable> variables;
    std::vector<Instance> instances; ///< The harness comes first.
    std::vector<Block> blocks;
    std::vector<Oscillator> oscillators;
    int inputPins = 0;
    int outputPins = 0;
    int colourPins = 0;

    int add(Variable variable);
    /// A variable of our own, which belongs to the same place as `like`.
    int addBeside(int like, const std::string& suffix, Variable::Kind kind, int width, std::int64_t count = 0);
    ExprPtr read(int variable) const { return circuit::read(variable, variables[variable].width); }
    Target whole(int variable) const { return wholeOf(variable, variables[variable].width); }
    bool isWhole(const Target& target) const;
    /// What a target holds.
    ExprPtr read(const Target& target) const;
};

} // namespace swordsim::circuit
