#pragma once

#include "core/model/Signal.h"

#include <cstddef>
#include <span>

namespace swordsim {

enum class Radix { Natural, Binary, Hex, Decimal, Signed };

/// `value` as text. Natural is the enum's name where there is one, and else decimal, signed if the type is.
std::string formatValue(std::int64_t value, const Type& type, Radix radix = Radix::Natural);
/// The number that a signal of this type reads as when it holds the bits of `value`: -2 in eight unsigned bits is 254.
/// A value that fits neither with a sign nor without one stays as it is.
std::int64_t asReadFrom(const Type& type, std::int64_t value);

/// For each signal of a catalog, its offset in a model's memory.
using Layout = std::vector<std::size_t>;

/// Reads signals from a model's memory, or from a copy of it. It owns nothing.
class StateView {
public:
    StateView(std::span<const std::byte> memory, const Layout& layout) : memory_(memory), layout_(&layout) {}

    /// The lowest 64 bits, with the sign extended if the type is signed.
    std::int64_t read(const Place& place) const;
    /// A packed value of any width. Past 64 bits it is hex, unless binary is asked for.
    std::string text(const Place& place, Radix radix = Radix::Natural) const;
    /// The bytes that hold a packed value.
    std::span<const std::byte> bytesOf(const Place& place) const;

    std::span<const std::byte> memory() const { return memory_; }
    const Layout& layout() const { return *layout_; }

private:
    std::span<const std::byte> memory_;
    const Layout* layout_;
};

/// A copy of a model's memory. The layout belongs to the design, which must outlive it.
class StateCopy {
public:
    explicit StateCopy(const StateView& live)
        : memory_(live.memory().begin(), live.memory().end()), layout_(&live.layout()) {}

    StateView state() const { return {memory_, *layout_}; }

private:
    std::vector<std::byte> memory_;
    const Layout* layout_;
};

} // namespace swordsim
