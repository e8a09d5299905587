#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace swordsim {

/// A whole number as Verilog writes it, such as 12, 8'hFF or 4'b1zz0.
struct VerilogNumber {
    /// Gives nothing if the text is not such a number, or if it is a decimal number of more than 64 bits.
    static std::optional<VerilogNumber> parse(std::string_view text);

    /// The value of all the digits, not cut to `size`. Gives nothing if there is an x or a z, or if it needs over 64
    /// bits.
    std::optional<std::uint64_t> value() const;
    /// The lowest `count` bits, with zeros in front if the digits give fewer.
    std::string lowestBits(std::size_t count) const;
    /// The number of bits from the highest 1 downwards.
    std::size_t bitsNeeded() const;
    /// True for a number such as 'hFFFF, which people write for "all ones" whatever the width.
    bool meansAllOnes() const;

    int size = 0; ///< The width in front of the quote, or 0 if none is written.
    int radix = 10;
    bool isSigned = false;
    std::string bits; ///< One of "01xz" for each bit that the digits give, from the highest.
};

} // namespace swordsim
