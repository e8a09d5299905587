#pragma once

#include "core/schedule/LogicGraph.h"

namespace swordsim::schedule {

/// Gives tasks their flags, domains their bits, and tracked variables their places in the state of the schedule.
class Numbering {
public:
    /// Domains with a lower bit also have a bit in the word that tells of cold work.
    static constexpr int domainsWithColdBit = 27;

    explicit Numbering(const Plan& plan);

    /// The hot tasks of these domains, each as far as possible before those that write what it reads.
    std::vector<int> hotOrder(const std::vector<int>& domains) const;
    /// The tasks that must run again once these bits have changed. Those of tracked variables are not among them.
    std::vector<int> wokenBy(const Bits& bits, int writer) const;
    /// The oscillator on whose every rising or falling edge the domain runs, or -1.
    int oscillatorOf(int domain) const;
    std::vector<int> inlineDomains() const;

    const LogicGraph graph;
    /// For each task that has one. A task's flag is also its index in the tables.
    std::map<int, int> flagOf;
    int hotWords = 0;
    int words = 0;
    std::vector<int> bitOfDomain;
    int domainBits = 32;
    /// For each task, the bits of the domains that have a cold bit and need it to be up to date.
    std::vector<std::uint32_t> neededBy;
    std::vector<bool> feedsBoard;

    /// The ramps come first.
    std::vector<int> tracked;
    std::map<int, int> indexOfTracked;
    int ramps = 0;
    /// For each tracked variable, the tasks that read it.
    std::vector<std::vector<int>> trackers;
    int horizons = 0;
    /// By task and variable.
    std::map<std::pair<int, int>, int> indexOfHorizon;

private:
    void numberDomains();
    void numberTasks();
    void numberTracked();

    const Plan& plan_;
    BitIndex readers_;
    BitIndex writers_;
};

} // namespace swordsim::schedule
