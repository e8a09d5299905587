#pragma once

#include "core/memory/Words.h"

#include <QString>

#include <functional>

namespace swordsim {

/// A word or an address in a file for $readmem.
struct ReadmemItem {
    bool isAddress = false;
    std::string digits; ///< Hexadecimal digits only. An x or a z has become 0, since flip-flops have no such value.
    int line = 0;
};

/// Calls `take` for each item of a file for $readmemh or $readmemb, as users save it. Throws Error with `file` and the
/// line, which it also puts on any Error of `take`.
void scanReadmem(const QByteArray& bytes, const std::string& file, const std::function<void(const ReadmemItem&)>& take);

/// Each takes a file as users save it. Each throws Error, with `file` and the line. None returns no words.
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
