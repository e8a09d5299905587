#include "core/memory/Words.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"

#include <QString>

#include <algorithm>
#include <bit>
#include <charconv>

namespace swordsim {
namespace {

int digitValue(char digit) {
    if (digit >= '0' && digit <= '9')
        return digit - '0';
    const int letter = (digit | 0x20) - 'a';
    return letter >= 0 && letter < 6 ? letter + 10 : 16;
}

QString startOfWord(std::string_view digits) {
    constexpr qsizetype mostShown = 24;
    const QString shown = QString::fromUtf8(digits.data(), std::min<qsizetype>(std::ssize(digits), mostShown));
    return std::ssize(digits) > mostShown ? shown + "…" : shown;
}

} // namespace

void Words::set(qint64 address, std::string_view digits, int radix) {
    if (digits.empty() || !std::all_of(digits.begin(), digits.end(), [&](char c) { return digitValue(c) < radix; }))
        throw Error(translated("'%1' is not a number in radix %2", startOfWord(digits), radix));
    if (address >= size())
        resize(address + 1);

    const std::size_t start = nibbles_.size();
    if (radix == 10) {
        std::uint64_t value = 0;
        if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc())
            throw Error(
                translated("'%1' has more than 64 bits; write such words in radix 2 or 16", startOfWord(digits)));
        for (; value != 0; value >>= 4)
            nibbles_.push_back(value & 15);
    } else {
        addBinary(digits, std::countr_zero(unsigned(radix)));
    }
    while (nibbles_.size() > start && nibbles_.back() == 0)
        nibbles_.pop_back();

    const std::size_t count = nibbles_.size() - start;
    if (count > mostBits / 4)
        throw Error(translated("'%1' has more than %2 bits", startOfWord(digits), mostBits));
    if (count > 0)
        bits_ = std::max(bits_, int(count - 1) * 4 + int(std::bit_width(nibbles_.back())));
    words_[address] = {std::uint32_t(start), std::uint32_t(count)};
}

void Words::addBinary(std::string_view digits, int bitsPerDigit) {
    int pending = 0;
    int pendingBits = 0;
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
        pending |= digitValue(*digit) << pendingBits;
        pendingBits += bitsPerDigit;
        if (pendingBits >= 4) {
            nibbles_.push_back(pending & 15);
            pending >>= 4;
            pendingBits -= 4;
        }
    }
    nibbles_.push_back(pending);
}

void Words::copy(qint64 from, qint64 to) {
    if (to >= size())
        resize(to + 1);
    words_[to] = words_[from];
}

void Words::resize(qint64 count) {
    if (count > mostWords)
        throw Error(translated("there are more words than the limit of %1", mostWords));
    words_.resize(count);
}

std::uint64_t Words::at(qint64 address) const {
    const Digits word = words_[address];
    std::uint64_t value = 0;
    for (std::uint32_t i = std::min(word.count, 16U); i-- > 0;)
        value = value << 4 | nibbles_[word.start + i];
    return value;
}

QByteArray Words::hexLines(int width, int parts) const {
    const int partWidth = width / parts;
    QByteArray text;
    for (const Digits word : words_) {
        const auto nibble = [&](std::uint32_t i) { return i < word.count ? nibbles_[word.start + i] : 0; };
        for (int low = 0; low < width; low += partWidth) {
            for (int bit = (partWidth - 1) / 4 * 4; bit >= 0; bit -= 4) {
                const int from = low + bit;
                const int bits = (nibble(from / 4) | nibble(from / 4 + 1) << 4) >> from % 4;
                text += "0123456789abcdef"[bits & ((1 << std::min(4, partWidth - bit)) - 1)];
            }
            text += '\n';
        }
    }
    return text;
}

} // namespace swordsim
