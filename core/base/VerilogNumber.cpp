#include "core/base/VerilogNumber.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <charconv>

namespace swordsim {
namespace {

template <typename Integer>
bool readsAsInteger(std::string_view digits, int radix, Integer& value) {
    const char* end = digits.data() + digits.size();
    const auto [stop, failure] = std::from_chars(digits.data(), end, value, radix);
    return failure == std::errc() && stop == end;
}

void appendBitsOfValue(std::string& bits, std::uint64_t value, int count) {
    for (int bit = count - 1; bit >= 0; --bit)
        bits += (value >> bit & 1) != 0 ? '1' : '0';
}

/// Empty if the digits are not of this radix.
std::string bitsOfDigits(std::string_view digits, int radix) {
    std::string bits;
    std::uint64_t value = 0;
    if (radix == 10) {
        if (readsAsInteger(digits, radix, value))
            appendBitsOfValue(bits, value, std::max(static_cast<int>(std::bit_width(value)), 1));
        return bits;
    }
    const int bitsInDigit = std::countr_zero(static_cast<unsigned>(radix));
    for (const char& digit : digits) {
        if (digit == 'x' || digit == 'z' || digit == '?')
            bits.append(bitsInDigit, digit == 'x' ? 'x' : 'z');
        else if (readsAsInteger({&digit, 1}, radix, value))
            appendBitsOfValue(bits, value, bitsInDigit);
        else
            return {};
    }
    return bits;
}

} // namespace

std::optional<VerilogNumber> VerilogNumber::parse(std::string_view text) {
    std::string plain;
    for (const char character : text)
        if (character != '_' && character != ' ' && character != '\t')
            plain += static_cast<char>(std::tolower(static_cast<unsigned char>(character)));

    VerilogNumber number;
    std::string_view rest = plain;
    if (const std::size_t quote = rest.find('\''); quote != rest.npos) {
        if (quote > 0 && !(readsAsInteger(rest.substr(0, quote), 10, number.size) && number.size > 0))
            return {};
        rest.remove_prefix(quote + 1);
        number.isSigned = rest.starts_with('s');
        rest.remove_prefix(number.isSigned ? 1 : 0);
        const std::size_t base = rest.empty() ? rest.npos : std::string_view("bodh").find(rest[0]);
        if (base == rest.npos)
            return {};
        number.radix = std::array{2, 8, 10, 16}[base];
        rest.remove_prefix(1);
    }
    number.bits = bitsOfDigits(rest, number.radix);
    if (number.bits.empty())
        return {};
    return number;
}

std::optional<std::uint64_t> VerilogNumber::value() const {
    std::uint64_t value = 0;
    if (!readsAsInteger(bits, 2, value))
        return {};
    return value;
}

std::string VerilogNumber::lowestBits(std::size_t count) const {
    if (count > bits.size())
        return std::string(count - bits.size(), '0') + bits;
    return bits.substr(bits.size() - count);
}

std::size_t VerilogNumber::bitsNeeded() const {
    return bits.size() - std::min(bits.find('1'), bits.size());
}

bool VerilogNumber::meansAllOnes() const {
    const std::size_t highest = bits.find('1');
    return radix != 10 && highest != bits.npos && bits.find_first_not_of('1', highest) == bits.npos;
}

} // namespace swordsim
