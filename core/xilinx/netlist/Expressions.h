#pragma once

#include "core/xilinx/netlist/Module.h"

namespace swordsim::netlist {

/// Writes the logic of a module as Verilog. A gate that is read once stands where it is read, so that only the chosen
/// side of a multiplexer is worked out. Bits that one signal chooses among are worked out as a word.
class Expressions {
public:
    /// `roots` are all the words that will be asked for, each as often as it will be.
    Expressions(Module& module, const std::vector<Word>& roots);

    std::string operator()(const Word& word) const;
    /// The declarations and assignments of the wires that the expressions read.
    std::string wires() const;

private:
    /// A bit of something that has a name.
    struct Place {
        int bus = -1; ///< One of the gates' buses, or after those, one of `shared_`.
        int bit = 0;

        auto operator<=>(const Place&) const = default;
    };
    struct SharedWord {
        std::string name;
        Word gates;
    };
    /// How a function of several inputs is written as multiplexers.
    struct Split {
        Node select = low; ///< The input that leaves the simplest two functions when it is fixed.
        int count = 0;     ///< The multiplexers, with those of these two.
    };
    using Lanes = std::vector<Lut>;

    void countReads(const std::vector<Word>& roots, bool afterSplitting);
    void countSplit(const Lut& lut);
    void nameSharedGates();
    void nameBuses();

    Split splitOf(const Lut& lut) const;
    Node selectOf(const Lut& lut) const { return splitOf(lut).select; }
    int splitsOf(const Lut& lut) const;
    bool isWorthSplitting(const Lut& lut) const;
    /// With the function of a gate that has no name in the place of that gate.
    Lut opened(Lut lut) const;
    Place firstDataOf(const Lut& lut) const;

    std::string text(Lanes lanes) const;
    /// How many lanes from `first` on can be written as one part.
    std::size_t runLength(const Lanes& lanes, std::size_t first) const;
    std::string runText(const Lanes& run) const;
    std::string choiceText(const Lanes& run) const;
    std::string sliceText(Place lowest, int width) const;
    std::string busText(int index) const;

    Module& module_;
    const Gates& gates_;
    mutable std::map<Lut, Split> splits_;
    std::vector<int> reads_;
    std::vector<int> fanOut_;
    std::vector<Place> places_;
    std::vector<SharedWord> shared_;
    std::vector<int> usedWidths_;       ///< For each bus, up to the highest bit that is read.
    std::vector<std::string> busNames_; ///< Empty for a bus that stands where it is read.
};

/// Such as "[7:0] ", or nothing for a single bit.
std::string rangeText(int width, int lsb = 0);

} // namespace swordsim::netlist
