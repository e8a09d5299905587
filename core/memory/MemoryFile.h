#pragma once

#include "core/memory/Words.h"

#include <QString>

namespace swordsim {

/// Each throws Error, with `file` and the line. None returns no words.
Words parseCoe(const QByteArray& text, const std::string& file);
/// Xilinx's, with one binary word a line, or Quartus's.
Words parseMif(const QByteArray& text, const std::string& file);
/// What $readmemh reads.
Words parseMem(const QByteArray& text, const std::string& file);

/// Whether the name ends in .coe, .mif, .mem or .hex.
bool isMemoryFile(const QString& path);
/// Any of them, by the name's ending.
Words parseMemoryFile(const QByteArray& bytes, const QString& path);
Words readWords(const QString& path);

} // namespace swordsim
