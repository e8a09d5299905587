#pragma once

#include <QStringList>

#include <span>

namespace swordsim {

enum class InstructionSet { RiscV, Mips };

struct DisassemblyStyle {
    InstructionSet set = InstructionSet::RiscV;
    bool numbersRegisters = false; ///< Writes x10 (RISC-V) or $4 (MIPS) in the place of a0.
    std::uint32_t firstAddress = 0;
};

/// Guesses which instruction set the words belong to.
InstructionSet guessInstructionSet(std::span<const std::uint32_t> words);

/// Gives one text for each word. The text is empty if the word is not a 32-bit instruction. The call waits for GNU
/// objdump, and throws Error if that fails.
QStringList disassemble(std::span<const std::uint32_t> words, const DisassemblyStyle& style);

} // namespace swordsim
