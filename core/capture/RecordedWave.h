#pragma once

#include "core/capture/Trace.h"
#include "core/model/StateView.h"

#include <limits>

namespace swordsim {

/// The changes of one signal in four states, of any width. In its trace, a value from 0 upwards is the bits themselves.
/// A negative one stands for what no such number can hold, and only this class can read it.
class RecordedWave {
public:
    enum class Level { Known, Unknown, Floating };

    static constexpr std::int64_t allUnknown = -1;
    static constexpr std::int64_t allFloating = -2;

    /// Width 0 is for a real number or a string.
    explicit RecordedWave(int width) : width_(width) {}

    void append(SimTime time, std::int64_t value) { trace_.append(time, value); }
    /// `bits` has only 0, 1, x and z, with the highest first. Missing ones are 0, or else like a leading x or z.
    void appendBits(SimTime time, std::string_view bits);
    void appendText(SimTime time, std::string_view text);
    void extendTo(SimTime time) { trace_.extendTo(time); }

    int width() const { return width_; }
    const Trace& trace() const { return trace_; }
    /// Floating if every bit is Z, and else unknown if any is X or Z.
    Level levelOf(std::int64_t value) const;
    /// In the radix that text() really uses for this value: a decimal number cannot show single bits that are X or Z.
    Radix radixFor(std::int64_t value, Radix wanted) const;
    /// A hex digit with an X or Z among its bits is X, or Z if all four are.
    std::string text(std::int64_t value, Radix radix, bool isSigned) const;

private:
    std::string_view storedText(std::int64_t value) const;
    std::string bitsOf(std::int64_t value) const;

    int width_;
    Trace trace_{std::numeric_limits<std::size_t>::max()};
    std::string stored_; ///< The texts that negative values stand for, each ended by a zero byte.
};

} // namespace swordsim
