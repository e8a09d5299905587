#pragma once

#include "core/circuit/Circuit.h"

namespace swordsim::causes {

/// Which blocks write and read each variable. What runs only at power-on is left out, and so is how a clock manager
/// locks, since no saved state shows that.
class Drivers {
public:
    explicit Drivers(const circuit::Circuit& circuit);

    const std::vector<int>& writersOf(int variable) const { return writers_[variable]; }
    const std::vector<int>& readersOf(int variable) const { return readers_[variable]; }
    const std::vector<int>& writtenBy(int block) const { return written_[block]; }
    /// For each block, whether it can have any effect on the variable.
    std::vector<bool> blocksBehind(int variable) const;

private:
    const circuit::Circuit& circuit_;
    std::vector<std::vector<int>> writers_;
    std::vector<std::vector<int>> readers_;
    std::vector<std::vector<int>> written_;
    std::vector<std::vector<int>> read_;
};

} // namespace swordsim::causes
