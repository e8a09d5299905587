#pragma once

#include "core/circuit/Accesses.h"

#include <deque>
#include <set>

/// Turns a circuit into tasks, and works out when each must run. docs/schedule.md explains the ideas.
namespace swordsim::schedule {

using namespace circuit;

/// How the changes of a variable are followed. A wrong role costs speed, but changes no result.
enum class Role {
    Slow,
    Busy,    ///< It may change at every pixel.
    Phase,   ///< It repeats every few clocks, as a divider does.
    Ramp,    ///< It mostly rises by one, as the beam's x does. Its readers sleep until it passes a point.
    Counter, ///< It is only worked out when it is read. Its readers sleep as those of a ramp do.
    Level,   ///< The level of an oscillator.
    Restless ///< It may change at every clock for a while, as the address does that redraws a tile map.
};

/// The tasks that run on one edge of one clock.
struct Domain {
    ExprPtr clock;
    bool isRising = true;
    int oscillator = -1;   ///< The oscillator that the clock is made from, if any.
    int period = 0;        ///< In that oscillator's cycles, or 0 if it is long.
    bool isInline = false; ///< Its hot tasks are written out in the loop.
    bool hasCounters = false;
    /// If the clock is the own oscillator's level: the wire that must be set for its rising edge to count, if any.
    int gate = -1;
    /// The gate is no latch, so it makes an edge too when it opens while the clock is high.
    bool gateMakesEdges = false;
};

/// A tracked variable that a task reads.
struct Horizon {
    int variable = 0;
    /// The task's output that says how far the variable can move before the task must run again. Without one, it must
    /// run after every change.
    int room = -1;
    bool follows = false; ///< The task passes the ramp on to another ramp, so it runs after every change anyway.
};

/// How a counter goes on while its task sleeps: it stands still, repeats its last step, or steps as its source does.
enum class Stepping { No, ByItself, WithItsSource };

/// A piece of a block. It reads the present values, and writes the next ones.
struct Task {
    enum class Kind {
        Logic,
        Clocked,
        Reset,     ///< What an asynchronous reset does, for as long as it is active.
        Generator, ///< A step of a generator, which is made when that is read.
        Start,     ///< Runs once, at power-on.
        View       ///< Logic that nothing reads. It runs only when somebody looks at its wire.
    };

    Kind kind = Kind::Logic;
    Location where;
    int block = 0;
    Statements body;
    int domain = -1;
    bool isOnSecondEdge = false; ///< Its block has a clock of its own, and this is another edge in its list.
    ExprPtr enable;              ///< While this is clear, the task would write nothing.
    Accesses accesses;

    bool isHot = false;   ///< It is written out in the loop, and not called through a table.
    bool isEager = false; ///< Logic that must run at once, because it makes a clock or holds a value.
    bool isCircular = false;
    std::vector<Horizon> horizons;
    int stepping = -1;  ///< For the task of a counter: its output that says how it goes on, as Stepping does.
    int generator = -1; ///< The generator that this task steps, or whose inputs it copies.
};

struct VariablePlan {
    Role role = Role::Slow;
    int oscillator = -1; ///< For a Phase or a Level: the oscillator that it is made from.
    int period = 0;      ///< For a Phase or a Level: after how many of that oscillator's cycles it repeats.
    bool countsDown = false;
    int domain = -1; ///< For a Counter: the domain whose edges it counts.
    int source = -1; ///< The Counter that this one is a copy of, a clock later.
    int generator = -1;

    int sharesWith = -1; ///< A wire that is only another name has no memory of its own.
    int array = -1;      ///< It stands for an element of this array, and lies in it.
    std::int64_t index = 0;
    int copyOf = -1; ///< After an edit it gets the lowest bits of this variable.
    bool isClearedByEdits = false;
    bool isSeldomSet = false; ///< It is a flag of our own, so that needs no guess.

    bool isRegister = false;
    bool hasInitialValue = false;
    bool startsAtResetValue = false;

    bool isTracked() const { return role == Role::Ramp || role == Role::Counter || role == Role::Level; }
};

/// Registers that step at every edge and depend on nothing quick, such as an LFSR.
struct Generator {
    int domain = 0;
    int stepCount = 0; ///< The Counter that counts its steps.
    std::vector<int> members;
    bool isLinear = false;
};

struct Plan {
    Circuit circuit; ///< Its first oscillator is the simulation's own clock.
    std::vector<Task> tasks;
    std::vector<Domain> domains;
    std::vector<Generator> generators;
    /// For each sweep, the copy of its counter. It steps at every clock until the sweep stops.
    std::vector<int> sweeps;
    /// The variables that depend on an oscillator which nothing needs, and which is left out.
    std::set<int> unknown;

    VariablePlan& of(int variable);
    const VariablePlan& of(int variable) const;
    const Variable& variable(int index) const { return circuit.variables[index]; }
    /// Adds a wire, a register or a temporary that is not in the sources.
    int addVariable(const Location& where, Variable::Kind kind, int width);
    /// The variable that has the memory of this one.
    int ownerOf(int variable) const;
    /// What the readers of this variable sleep on, or -1 if they are simply woken when it changes.
    int trackedFor(int variable) const;
    /// The clock of a domain, combined with its gate.
    ExprPtr clockOf(const Domain& domain) const;
    /// The outputs, and what lets the oscillators run.
    std::vector<int> variablesOfBoard() const;

    void setBody(Task& task, Statements body) const;
    void addTask(Task task, Statements body);
    void dropEmptyTasks();
    /// For each variable, the tasks that write it after power-on.
    std::vector<std::vector<int>> writers() const;
    std::vector<std::vector<int>> readers() const;
    /// For each wire that a register takes as its value, as in `count <= next`: that register.
    std::map<int, int> registersAfterWires() const;

private:
    std::deque<VariablePlan> variables_;
};

} // namespace swordsim::schedule
