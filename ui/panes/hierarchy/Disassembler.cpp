#include "ui/panes/hierarchy/Disassembler.h"

#include "core/base/Error.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryFile>

namespace swordsim {
namespace {

/// RISC-V gives an instruction's length in its lowest five bits.
bool isWholeRiscVInstruction(std::uint32_t word) {
    return (word & 0b11) == 0b11 && (word & 0b11100) != 0b11100;
}

QString outputOfObjdump(std::span<const std::uint32_t> words, const DisassemblyStyle& style) {
    QTemporaryFile file;
    const auto size = static_cast<qint64>(words.size_bytes());
    if (!file.open() || file.write(reinterpret_cast<const char*>(words.data()), size) != size || !file.flush())
        throw Error(file.errorString().toStdString());

    // Without aliases, each word is shown as what the processor decodes: `addi`, and not `li` or `mv`.
    QStringList arguments{"--disassemble-all",
                          "--disassemble-zeroes",
                          "--no-show-raw-insn",
                          "--target=binary",
                          "--endian=little",
                          "-Mno-aliases",
                          "--adjust-vma=" + QString::number(style.firstAddress)};
    if (style.set == InstructionSet::Mips)
        arguments << "--architecture=mips:isa32r2"
                  << (style.numbersRegisters ? "-Mgpr-names=numeric" : "-Mgpr-names=32");
    else
        arguments << "--architecture=riscv:rv32";
    if (style.set == InstructionSet::RiscV && style.numbersRegisters)
        arguments << "-Mnumeric";

    QProcess objdump;
    objdump.start("objdump", arguments << file.fileName());
    if (!objdump.waitForFinished() || objdump.exitStatus() != QProcess::NormalExit || objdump.exitCode() != 0)
        throw Error(QObject::tr("Instructions are shown by objdump, of the package binutils-multiarch. It failed. %1")
                        .arg(QString::fromLocal8Bit(objdump.readAllStandardError()).trimmed())
                        .toStdString());
    return objdump.readAllStandardOutput();
}

} // namespace

InstructionSet guessInstructionSet(std::span<const std::uint32_t> words) {
    const auto used = std::ssize(words) - std::ranges::count(words, 0U);
    const auto ofRiscV = std::ranges::count_if(words, isWholeRiscVInstruction);
    return 2 * ofRiscV >= used ? InstructionSet::RiscV : InstructionSet::Mips;
}

QStringList disassemble(std::span<const std::uint32_t> words, const DisassemblyStyle& style) {
    const auto isLeftOut = [&](std::uint32_t word) {
        return style.set == InstructionSet::RiscV && !isWholeRiscVInstruction(word);
    };
    // A word of another length would put objdump out of step with the words after it.
    constexpr std::uint32_t riscVNop = 0x13;
    std::vector<std::uint32_t> aligned(words.begin(), words.end());
    std::ranges::replace_if(aligned, isLeftOut, riscVNop);

    // objdump writes an unknown word as a directive, which begins with a dot. The pattern does not match such lines.
    static const QRegularExpression line(R"(^ *([0-9a-f]+):\t(\w\S*)[\t ]*([^#\n]*))",
                                         QRegularExpression::MultilineOption);
    QStringList texts(std::ssize(words));
    for (const QRegularExpressionMatch& match : line.globalMatch(outputOfObjdump(aligned, style))) {
        const auto address = static_cast<std::uint32_t>(match.captured(1).toULongLong(nullptr, 16));
        const std::uint32_t index = (address - style.firstAddress) / 4;
        const QString operands = match.captured(3).replace(',', ", ");
        if (index < words.size() && !isLeftOut(words[index]))
            texts[index] = (match.captured(2).leftJustified(6) + ' ' + operands).trimmed();
    }
    return texts;
}

} // namespace swordsim
