#pragma once

#include "core/circuit/BitRanges.h"
#include "core/circuit/Circuit.h"

namespace swordsim::circuit {

/// A variable that is no array, or one element of an array. An array without an element stands for all of it.
struct Word {
    int variable = -1;
    std::int64_t element = -1;

    // NOLINTNEXTLINE(modernize-use-nullptr): It takes the 0 that the comparison is made with for a pointer.
    auto operator<=>(const Word&) const = default;
};

/// The word that a Read or an Element names. With an index that is not constant, that is the whole array.
Word wordOf(const Expr& read);
ExprPtr readOf(const Word& word, const Circuit& circuit);

/// What a block's statements come to, as expressions over the values from before it ran.
struct BlockValues {
    struct Value {
        ExprPtr expr; ///< Of the whole word. It is null if it would be too large.
        BitRanges written;
    };
    /// Any of the expressions may be null, as above.
    struct ArrayWrite {
        int variable = -1;
        ExprPtr enable;
        ExprPtr index;
        ExprPtr value; ///< It is also null if only a part of the element is written.
    };

    /// An array that is written at an index that is not constant has a null entry for the whole of it.
    std::map<Word, Value> words;
    std::vector<ArrayWrite> arrayWrites;
};

/// Loops are unrolled. The work is bounded: what a long loop writes is given up as too large.
BlockValues valuesOf(const Block& block, const Circuit& circuit);

} // namespace swordsim::circuit
