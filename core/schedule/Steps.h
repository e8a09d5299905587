#pragma once

#include "core/schedule/Plan.h"

/// The steps from a circuit to a plan, in the order in which makePlan() takes them. Each has a file of its name.
namespace swordsim::schedule {

/// Makes a task of each block, and one more of each asynchronous reset.
void makeTasks(Plan& plan);
/// Lets each element of a small array be a variable of its own, if no index is ever a signal.
void splitArrays(Plan& plan);
/// Cuts tasks into those of one variable each, and joins those that write the same bits.
void splitTasks(Plan& plan, Task::Kind kind);

enum class Inlining { NamesAndConstants, SmallLogic };
/// Puts the expressions of wires where they are read.
void inlineWires(Plan& plan, Inlining inlining);

/// Makes one task of those that each write a few bits of a small wire from the same registers.
void joinBits(Plan& plan);

/// Gives registers their first values: the initial value, or else the reset's.
void findStartingValues(Plan& plan);
/// Turns the logic that nothing needs into views, and finds that which must run at once.
void findViews(Plan& plan);

/// Drops the oscillators that nothing needs, and puts first the one that clocks `syncBit` of the outputs, or else the
/// fastest.
void chooseOscillators(Plan& plan, int syncBit);
/// Finds the clocks that are the own one behind a gate.
void findGates(Plan& plan);
/// What one bit of the output pins reads.
Bits readsOfOutput(const Plan& plan, int bit);
/// Finds dividers, the clocks that they make, and the tasks that they enable.
void findPhases(Plan& plan, int syncBit);
/// Finds the beam, and what follows it. In FindCounters.cpp.
void findRamps(Plan& plan, int syncBit);
/// Cuts a loop in two if only a part of it follows the beam.
void splitLoops(Plan& plan);
/// Has the words of ROMs worked out only where they are chosen.
void delayLookups(Plan& plan);
/// Stops writing a memory from a counter while that changes nothing.
void stopSweeps(Plan& plan);
/// Finds the counters that can sleep.
void findCounters(Plan& plan);
/// Finds the sources of random numbers that can sleep.
void findGenerators(Plan& plan);
/// Gives each clock that is no plain bit of a variable a wire.
void addClockWires(Plan& plan);
/// Finds the tasks that may run at every pixel or at every clock.
void findHotTasks(Plan& plan);
/// Takes the gates behind a small register that never rests from a table.
void tabulateGates(Plan& plan);
/// Gives the parts of hot tasks that seldom change wires of their own.
void hoistSlowParts(Plan& plan);
/// Joins the tasks that would mostly run together.
void mergeTasks(Plan& plan);
/// Has each task say how long it can sleep.
void addHorizons(Plan& plan);

} // namespace swordsim::schedule
