#include "core/capture/RecordedWave.h"

#include <algorithm>

namespace swordsim {
namespace {

constexpr std::int64_t firstStoredValue = -3;
constexpr std::size_t mostPlainBits = 63;

bool hasOnlyKnownBits(std::string_view bits) {
    return std::ranges::all_of(bits, [](char bit) { return bit == '0' || bit == '1'; });
}

std::uint64_t numberOfBits(std::string_view bits) {
    std::uint64_t number = 0;
    for (const char bit : bits)
        number = number << 1 | (bit == '1' ? 1 : 0);
    return number;
}

/// The bit that stands to the left of `first` when a value is extended.
char extensionOf(char first) {
    return first == '1' ? '0' : first;
}

char hexDigitOf(std::string_view bits) {
    if (hasOnlyKnownBits(bits))
        return "0123456789ABCDEF"[numberOfBits(bits)];
    return bits.find_first_not_of('z') == std::string_view::npos ? 'Z' : 'X';
}

} // namespace

void RecordedWave::appendBits(SimTime time, std::string_view bits) {
    if (std::ssize(bits) > width_)
        bits.remove_prefix(bits.size() - width_);
    // Equal values must have equal texts, so each is kept in its shortest form.
    while (bits.size() > 1 && bits[0] == extensionOf(bits[1]))
        bits.remove_prefix(1);
    if (bits.size() <= mostPlainBits && hasOnlyKnownBits(bits))
        append(time, static_cast<std::int64_t>(numberOfBits(bits)));
    else if (bits.size() == 1)
        append(time, bits[0] == 'z' ? allFloating : allUnknown);
    else
        appendText(time, bits);
}

void RecordedWave::appendText(SimTime time, std::string_view text) {
    const std::int64_t last = trace_.empty() ? 0 : trace_[trace_.size() - 1].value;
    if (last <= firstStoredValue && storedText(last) == text)
        return;
    append(time, firstStoredValue - std::ssize(stored_));
    stored_.append(text).push_back('\0');
}

std::string_view RecordedWave::storedText(std::int64_t value) const {
    if (value > firstStoredValue)
        return value == allFloating ? "z" : "x";
    return stored_.c_str() + (firstStoredValue - value);
}

RecordedWave::Level RecordedWave::levelOf(std::int64_t value) const {
    if (value == allUnknown)
        return Level::Unknown;
    if (value == allFloating)
        return Level::Floating;
    return value >= 0 || width_ == 0 || hasOnlyKnownBits(storedText(value)) ? Level::Known : Level::Unknown;
}

std::string RecordedWave::bitsOf(std::int64_t value) const {
    const std::string bits = value < 0 ? std::string(storedText(value))
                                       : formatValue(value, *Type::bits(std::min(width_, 64)), Radix::Binary);
    return std::string(width_ - bits.size(), extensionOf(bits.front())) + bits;
}

Radix RecordedWave::radixFor(std::int64_t value, Radix wanted) const {
    if (width_ == 0 || value == allUnknown || value == allFloating)
        return Radix::Natural;
    if (wanted == Radix::Binary || wanted == Radix::Hex)
        return wanted;
    if (levelOf(value) == Level::Known && width_ <= 64)
        return wanted;
    return width_ <= 8 ? Radix::Binary : Radix::Hex;
}

std::string RecordedWave::text(std::int64_t value, Radix radix, bool isSigned) const {
    if (value == allUnknown || value == allFloating)
        return value == allUnknown ? "X" : "Z";
    if (width_ == 0)
        return value < 0 ? std::string(storedText(value)) : std::to_string(value);

    radix = radixFor(value, radix);
    const std::string bits = bitsOf(value);
    if (radix != Radix::Binary && radix != Radix::Hex)
        return formatValue(static_cast<std::int64_t>(numberOfBits(bits)), *Type::bits(width_, isSigned), radix);
    const std::size_t bitsPerDigit = radix == Radix::Hex ? 4 : 1;
    std::string digits;
    for (std::size_t end = bits.size(); end > 0;) {
        const std::size_t begin = end - std::min(end, bitsPerDigit);
        digits += hexDigitOf(std::string_view(bits).substr(begin, end - begin));
        end = begin;
    }
    return {digits.rbegin(), digits.rend()};
}

} // namespace swordsim
