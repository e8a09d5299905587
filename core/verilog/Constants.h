#pragma once

#include "core/verilog/Modules.h"

#include <functional>

namespace swordsim::verilog {

/// Gives a name's value, if it is a known constant.
using ValueOfName = std::function<std::optional<double>(std::string_view)>;

/// A number as it is written.
struct WrittenNumber {
    double value = 0; ///< Before it is cut to its size.
    int size = 0;     ///< Zero if it has none.
    bool hasBase = false;

    /// Nothing if it has an x or a z, or is no number.
    static std::optional<WrittenNumber> of(std::string_view token);
};

/// What plain arithmetic on numbers and names comes to, with no limit on its width. Nothing for any other expression.
/// It serves messages only: Verilator works out the values that a design runs with.
std::optional<double> constantValue(const Code& code, Range range, const ValueOfName& valueOfName);

} // namespace swordsim::verilog
