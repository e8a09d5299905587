#pragma once

#include <QByteArray>

#include <string_view>
#include <vector>

namespace swordsim {

/// What a memory holds at power-on: words of any width, from address 0.
class Words {
public:
    static constexpr qint64 mostWords = 1 << 24;
    /// The widest word of a Xilinx block memory.
    static constexpr int mostBits = 4608;

    /// Stores a number in radix 2, 8, 10 or 16. Addresses that are skipped hold 0. Throws Error, without a place.
    void set(qint64 address, std::string_view digits, int radix);
    void append(std::string_view digits, int radix) { set(size(), digits, radix); }
    void copy(qint64 from, qint64 to);
    void resize(qint64 count);

    qint64 size() const { return std::ssize(words_); }
    /// What the largest word needs, and at least 1.
    int bits() const { return bits_; }
    /// The low 64 bits of a word.
    std::uint64_t at(qint64 address) const;
    /// The low `width` bits of every word, for $readmemh. Each makes `parts` lines, its lowest part first.
    QByteArray hexLines(int width, int parts = 1) const;

private:
    struct Digits {
        std::uint32_t start = 0;
        std::uint32_t count = 0;
    };

    void addBinary(std::string_view digits, int bitsPerDigit);

    std::vector<std::uint8_t> nibbles_; ///< Each word's lowest first, without leading zeros.
    std::vector<Digits> words_;
    int bits_ = 1;
};

} // namespace swordsim
