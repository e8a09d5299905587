#include "core/toolchain/Literal.h"

#include "core/base/Translated.h"
#include "core/base/VerilogNumber.h"

#include <bitset>

namespace swordsim {

Literal::Literal(const SyntaxNode& node) {
    const std::string& name = node.name();
    if (name.starts_with('"')) {
        for (const char character : name.substr(1, name.size() - 2))
            digits += std::bitset<8>(static_cast<unsigned char>(character)).to_string();
        digits.resize(std::max<std::size_t>(digits.size(), 8), '0');
        return;
    }
    // A number is named like 32'sh1f or 4'b1zz0, and like ?32?sh1f if the source gave it no size.
    std::string written = name;
    if (const std::size_t second = name.find('?', 1); name.starts_with('?') && second != name.npos)
        written = name.substr(1, second - 1) + "'" + name.substr(second + 1);
    const std::optional<VerilogNumber> number = VerilogNumber::parse(written);
    if (!number || number->size == 0)
        throw Error(node.where, translated("a real number is no hardware, unless it only works out a constant"));
    digits = number->lowestBits(number->size);
}

circuit::ExprPtr Literal::bitsThatAre(std::string_view wanted) const {
    circuit::Exprs words;
    for (int start = 0, end = (width() - 1) % 64 + 1; start < width(); start = end, end += 64) {
        std::uint64_t word = 0;
        for (int i = start; i < end; ++i)
            word = word << 1 | (wanted.find(digits[i]) != std::string_view::npos ? 1 : 0);
        words.push_back(circuit::constant(end - start, word));
    }
    return circuit::concat(std::move(words));
}

circuit::ExprPtr Literal::value() const {
    const circuit::ExprPtr ones = bitsThatAre("1");
    circuit::Exprs parts;
    for (std::size_t start = 0, end = 0; start < digits.size(); start = end) {
        const bool floats = digits[start] == 'z';
        end = std::min(floats ? digits.find_first_not_of('z', start) : digits.find('z', start), digits.size());
        const int bits = static_cast<int>(end - start);
        parts.push_back(floats ? circuit::make({circuit::Op::Floating, bits})
                               : circuit::slice(ones, width() - static_cast<int>(end), bits));
    }
    return circuit::concat(std::move(parts));
}

std::string Literal::text() const {
    std::string characters;
    for (std::size_t start = digits.size() % 8; start < digits.size(); start += 8) {
        int character = 0;
        for (const char digit : digits.substr(start, 8))
            character = character << 1 | (digit == '1' ? 1 : 0);
        if (character != 0)
            characters += static_cast<char>(character);
    }
    return characters;
}

} // namespace swordsim
