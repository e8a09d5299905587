#pragma once

#include "core/schedule/Plan.h"

namespace swordsim::schedule {

/// A copy of the beam's x with fewer bits than this is a place within a sprite.
constexpr int narrowestOfLine = 8;

/// Guesses from the shape of the logic how often things happen. It holds until the plan's tasks change.
class Guesses {
public:
    /// One way in which a variable is written.
    struct Write {
        ExprPtr value;
        bool isWhole = false;
        bool isRare = false; ///< It happens only under a condition that seldom holds.
    };

    explicit Guesses(const Plan& plan);

    /// The one task that writes a variable of at most 64 bits, apart from resets and second edges. Null if there is no
    /// such task.
    const Task* onlyWriter(int variable) const;
    /// What is written on a second edge must be up to date at all times, and so cannot sleep.
    bool hasSecondEdge(int variable) const;
    /// The writes of a variable's only writer. Empty if it has none or several.
    std::vector<Write> writesOf(int variable);
    /// The writes that this task makes to a variable, which may be an array.
    std::vector<Write> writesOf(int variable, const Task& task);
    /// True if it is a register that adds something to itself.
    bool isCounter(int variable);
    /// The largest constant that its own task compares it with, or 0.
    std::uint64_t limitOf(int variable) const;
    bool comparesItself(int variable) const;

    /// True for a register that makes a new value of its old one at nearly every clock.
    bool runsByItself(int variable);

    /// True if the condition holds at few clocks, as `count == 799` does.
    bool isRare(const ExprPtr& condition);
    /// True if a statement of this kind runs at nearly every clock that is no reset.
    bool usuallyRuns(const Statements& body, const std::function<bool(const Statement&)>& isWanted);

    const std::vector<int>& writers(int variable) const;
    const std::vector<int>& readers(int variable) const;

private:
    /// To find out what is rare needs to know the counters, so the search for those leaves the question out.
    enum class Rarity { Ignored, Judged };

    void collect(const Statements& body, int variable, bool isRare, std::vector<Write>& writes, Rarity rarity);
    void collect(const Write& write, std::vector<Write>& writes, Rarity rarity);
    bool readsCounter(const ExprPtr& expr);
    bool followsCounter(int variable);
    /// True if a counter that has reached this value stays there.
    bool stopsAt(const ExprPtr& equal);
    bool isPulse(int variable);
    bool endsCount(const ExprPtr& less, bool holds);
    bool seldomIs(const ExprPtr& condition, bool value);

    const Plan& plan_;
    std::vector<std::vector<int>> writers_;
    std::vector<std::vector<int>> readers_;
    std::map<int, bool> counters_;
    std::map<int, bool> followers_;
    std::map<int, bool> pulses_;
    int depth_ = 0;
};

} // namespace swordsim::schedule
