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
    return width > 64 ? (bitCount + 31) / 32 * 4 : std::bit_ceil((bitCount + 7) / 8);
}

} // namespace swordsim
