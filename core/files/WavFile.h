#pragma once

#include "core/files/Files.h"

#include <span>

namespace swordsim {

/// A 48 kHz 16-bit mono WAV file, written piece by piece. Throws Error.
class WavFile {
public:
    /// The format counts its bytes in 32 bits.
    static constexpr std::chrono::hours longest{12};

    explicit WavFile(const QString& path);
    void add(std::span<const std::int16_t> samples);
    void finish();

private:
    void writeHeader();

    OutputFile file_;
    quint32 dataBytes_ = 0;
};

} // namespace swordsim
