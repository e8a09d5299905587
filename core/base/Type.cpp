#include "core/base/Type.h"

#include <bit>

namespace swordsim {

TypePtr Type::bits(int width, bool isSigned) {
    return std::make_shared<Type>(Type{.width = width, .isSigned = isSigned, .left = width - 1});
}

std::size_t Type::bytes() const {
    if (kind == Kind::UnpackedArray)
        return element->bytes() * count();
    const auto bitCount = static_cast<std::size_t>(width);
    // A wide value is an array of 32-bit words. Any other is an integer of 1, 2, 4 or 8 bytes.
    if (width > 64)
        return (bitCount + 31) / 32 * 4;
    return std::bit_ceil((bitCount + 7) / 8);
}

} // namespace swordsim
