#pragma once

#include "core/model/loop/ModelAbi.h"

#include <memory>
#include <vector>

namespace swordsim {

/// A model's memory at one moment, as a compressed difference from the model's first state.
class SavedModel {
public:
    using Base = std::shared_ptr<const std::vector<std::byte>>;

    /// Saves these regions of the memory. Throws Error.
    SavedModel(std::span<const std::byte> memory, std::span<const abi::Region> regions, Base base);

    /// Throws Error.
    void restore(std::span<std::byte> memory) const;
    const Base& base() const { return base_; }
    /// The memory that this takes, without the base, which all saved states of a run share.
    std::size_t bytes() const;

private:
    /// A region that has the same bytes as an earlier one, as the next values of an array do between two edges.
    struct Repeat {
        abi::Region region;
        std::size_t from;
    };

    void addPiece(std::vector<std::byte>& blocks);

    Base base_;
    std::span<const abi::Region> regions_;
    std::vector<Repeat> repeats_;
    /// Each is compressed by itself, and holds blocks that differ from the base: a Region, then its bytes XOR the base.
    std::vector<std::vector<std::byte>> pieces_;
};

} // namespace swordsim
