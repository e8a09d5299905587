#include "core/model/StateView.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace swordsim {
namespace {

static_assert(std::endian::native == std::endian::little, "signals are read as little-endian bit strings");

std::int64_t signExtended(std::uint64_t bits, int width) {
    return static_cast<std::int64_t>(bits << (64 - width)) >> (64 - width);
}

std::uint64_t lowBits(std::uint64_t bits, int width) {
    return bits & (~std::uint64_t{0} >> (64 - width));
}

std::string digits(std::uint64_t bits, int width, int bitsPerDigit) {
    std::string text;
    for (int shift = (width - 1) / bitsPerDigit * bitsPerDigit; shift >= 0; shift -= bitsPerDigit)
        text += "0123456789ABCDEF"[lowBits(bits >> shift, bitsPerDigit)];
    return text;
}

} // namespace

std::string formatValue(std::int64_t value, const Type& type, Radix radix) {
    const int width = std::clamp(type.width, 1, 64);
    const std::uint64_t bits = lowBits(value, width);
    if (radix == Radix::Binary || radix == Radix::Hex)
        return digits(bits, width, radix == Radix::Hex ? 4 : 1);
    if (radix == Radix::Natural)
        if (const auto name = type.enumNames.find(value); name != type.enumNames.end())
            return name->second;
    const bool isSigned = radix == Radix::Signed || (radix == Radix::Natural && type.isSigned);
    return isSigned ? std::to_string(signExtended(bits, width)) : std::to_string(bits);
}

std::int64_t asReadFrom(const Type& type, std::int64_t value) {
    const int width = std::clamp(type.width, 1, 64);
    const auto withoutSign = static_cast<std::int64_t>(lowBits(value, width));
    const std::int64_t withSign = signExtended(value, width);
    if (value != withoutSign && value != withSign)
        return value;
    return type.isSigned ? withSign : withoutSign;
}

std::span<const std::byte> StateView::bytesOf(const Place& place) const {
    return memory_.subspan((*layout_)[place.signal] + place.byte + place.lsb / 8,
                           (place.lsb % 8 + place.type->width + 7) / 8);
}

std::int64_t StateView::read(const Place& place) const {
    const int width = std::clamp(place.type->width, 1, 64);
    const std::span<const std::byte> bytes = bytesOf(place);
    // A value of 64 bits that starts inside a byte lies in 9 bytes.
    __extension__ unsigned __int128 window = 0;
    for (std::size_t i = std::min<std::size_t>(bytes.size(), 9); i-- > 0;)
        window = window << 8 | std::to_integer<unsigned>(bytes[i]);
    const std::uint64_t bits = lowBits(static_cast<std::uint64_t>(window >> place.lsb % 8), width);
    return place.type->isSigned ? signExtended(bits, width) : static_cast<std::int64_t>(bits);
}

std::string StateView::text(const Place& place, Radix radix) const {
    if (place.type->width <= 64)
        return formatValue(read(place), *place.type, radix);
    std::string text;
    for (int lsb = (place.type->width - 1) / 64 * 64; lsb >= 0; lsb -= 64) {
        const Place word{place.signal, place.byte, place.lsb + lsb, Type::bits(std::min(64, place.type->width - lsb))};
        text += this->text(word, radix == Radix::Binary ? Radix::Binary : Radix::Hex);
    }
    return text;
}

} // namespace swordsim
