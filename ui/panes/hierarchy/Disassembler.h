#pragma once

#include <QStringList>

#include <span>

namespace swordsim {

enum class InstructionSet { RiscV, Mips };

struct DisassemblyStyle {
    InstructionSet set = InstructionSet::RiscV;
    bool numbersRegisters = false; ///< x10 and $4 in the place of a0.
    std::uint32_t firstAddress = 0;
};

/// The set that the words seem to be of.
InstructionSet guessInstructionSet(std::span<const std::uint32_t> words);

/// One text for each word, which is empty if the word is no instruction of 32 bits. It waits for GNU objdump. Throws
/// Error.
QStringList disassemble(std::span<const std::uint32_t> words, const DisassemblyStyle& style);

} // namespace swordsim
