#pragma once

#include "core/base/Error.h"
#include "core/base/Type.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace swordsim {

struct Signal {
    enum class Kind { Register, Memory, Wire, Clock };

    std::string path; ///< Dotted, below the top module.
    Kind kind = Kind::Wire;
    TypePtr type;
    Location declared;
    std::string aliasOf; ///< For an input port that is only another name: the path of the signal that has the bits.

    bool hasInitialValue = false;

    bool holdsState() const { return kind == Kind::Register || kind == Kind::Memory; }
};

struct ModuleInstance {
    std::string path;
    std::string module;
    Location where;
};

/// A signal, or an element, field, bit or range of one.
struct Place {
    int signal = 0;
    std::size_t byte = 0; ///< Where the unpacked element starts.
    int lsb = 0;
    TypePtr type;

    /// All three throw Error if there is no such part.
    Place element(std::int64_t index) const;
    Place field(std::string_view name) const;
    /// The bits or elements from `low` to `high`. A range of a memory is a smaller memory.
    Place range(std::int64_t low, std::int64_t high) const;

    bool isMemory() const { return type->kind == Type::Kind::UnpackedArray; }
    /// Every word of a memory, from the lowest index. Anything else is its own only word.
    std::vector<Place> words() const;
};

/// Every signal of a design.
class Catalog {
public:
    /// Signals of the harness round the design: the board's pins as two words. They come first and are no part of the
    /// hierarchy.
    enum : int { InputPins, OutputPins, FirstOfDesign };

    explicit Catalog(const std::vector<Signal>& ofDesign = {}, std::vector<ModuleInstance> instances = {});

    const std::vector<Signal>& all() const { return signals_; }
    const std::vector<ModuleInstance>& instances() const { return instances_; }
    const Signal& operator[](int index) const { return signals_[index]; }
    std::optional<int> find(std::string_view path) const;
    /// True if `path` is an instance or a generate block with signals in it.
    bool isScope(std::string_view path) const;
    /// Where the signal's bits are kept: in itself, or in the signal that it is an alias of.
    Place place(int index) const;
    /// The name of one word of a memory, such as "registers[3]".
    std::string nameOfWord(const Place& word) const;

private:
    std::vector<Signal> signals_;
    std::vector<ModuleInstance> instances_;
    std::map<std::string, int, std::less<>> byPath_;
};

} // namespace swordsim
