#pragma once

#include "core/design/Design.h"

#include <QStringList>

namespace swordsim {

/// A memory of words or of bytes, read as 32-bit instructions.
struct Program {
    Place memory;
    bool hasHighestByteFirst = false;

    static bool fits(const Type& type);

    bool isOfBytes() const { return memory.type->element->width == 8; }
    int wordCount() const { return memory.type->count() / (isOfBytes() ? 4 : 1); }
    std::vector<std::uint32_t> words(const StateView& state, int first, int count) const;
};

/// The signals whose names suggest a program counter. Registers come before wires, and plain names before longer ones.
QStringList programCounters(const Catalog& catalog);
/// True if the circuit adds 1 to the register at `path`. A program counter that counts bytes gets 4 added.
bool stepsByOne(const Design& design, const std::string& path);

} // namespace swordsim
