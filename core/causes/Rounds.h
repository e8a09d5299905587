#pragma once

#include "core/causes/BlockRun.h"
#include "core/causes/Drivers.h"

#include <set>

namespace swordsim::causes {

/// A short stretch of a run, between two moments at which the simulation can be stopped.
struct Stretch {
    /// Levels that change together: those of oscillators, or the board's input pins.
    struct Stimulus {
        SimTime time{};
        std::vector<std::pair<int, Value>> levels;
    };

    const Design& design;
    const PartNames& names;
    const Drivers& drivers;
    std::vector<bool> blocks; ///< For each block of the circuit, whether it is run.
    StateCopy start;
    /// The first stimulus gives the oscillators their levels at the start, and makes no edge.
    std::vector<Stimulus> stimuli;
};

/// The levels of the design's oscillators just before `from`, and then their edges up to `to`.
std::vector<Stretch::Stimulus> oscillatorEdges(const Design& design, SimTime from, SimTime to);

/// Follows the circuit through a stretch, one round at a time. A model shows only whole clock cycles, but a register on
/// a divided clock reads values that exist only inside one.
///
/// In a round something changes, the logic settles, and the blocks whose edge has come are run. Their writes are the
/// change of the next round. Copies are cheap.
class Rounds {
public:
    explicit Rounds(const Stretch& stretch);

    /// False at the end of the stretch.
    bool next();
    int count() const { return count_; }
    SimTime time() const { return stretch_->stimuli[stimulus_].time; }
    /// True if the last stimulus has had all of its effects.
    bool isAtRest() const { return pending_.empty(); }
    /// The blocks that have been run for their edge in this round.
    const std::vector<int>& fired() const { return fired_; }

    Value read(const Part& part) const;
    std::vector<Write> run(int block, const std::optional<Part>& explained = {}) const;

private:
    Value read(int variable, std::int64_t element) const;
    void write(const std::vector<Write>& writes);
    void set(int variable, std::int64_t element, const Value& value);
    void setLevels(const Stretch::Stimulus& stimulus);
    void settle();
    std::vector<int> takeEdges();

    const Stretch* stretch_;
    std::size_t stimulus_ = 0;
    int count_ = 0;
    std::map<std::pair<int, std::int64_t>, Value> values_;
    std::set<int> unsettled_;
    std::map<const circuit::Trigger*, bool> triggerLevels_;
    std::vector<int> fired_;
    std::vector<Write> pending_;
};

} // namespace swordsim::causes
