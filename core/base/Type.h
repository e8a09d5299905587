#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace swordsim {

struct Type;
using TypePtr = std::shared_ptr<const Type>;

/// A Verilog data type, as far as reading and showing a value needs it.
struct Type {
    enum class Kind { Bits, Struct, PackedArray, UnpackedArray };
    struct Field {
        std::string name;
        int lsb = 0;
        TypePtr type;
    };

    Kind kind = Kind::Bits;
    int width = 1; ///< In bits; 0 for an unpacked array.
    bool isSigned = false;
    int left = 0; ///< The declared range of a vector or an array.
    int right = 0;
    std::map<std::int64_t, std::string> enumNames;
    std::vector<Field> fields;
    TypePtr element;

    static TypePtr bits(int width, bool isSigned = false);
    int low() const { return std::min(left, right); }
    int count() const { return std::max(left, right) - low() + 1; }
    bool isArray() const { return element != nullptr; }
    /// The declared index of the bit or element that is `position` places from the right end.
    int declaredIndex(int position) const { return left >= right ? right + position : right - position; }
    /// The number of bytes that Verilator gives a variable of this type.
    std::size_t bytes() const;
};

} // namespace swordsim
