#pragma once

#include "core/capture/decoders/Decoded.h"

namespace swordsim {

/// Row 0 has the parts of each line, row 1 those of each frame. Sync pulses and periods are measured. No pin says
/// where the picture is, so it lies where the nearest standard mode puts it, as on a monitor.
Decoded decodeVga(const Trace& hs, const Trace& vs, const DecodeScope& scope);

/// Row 0 has the bits, row 1 the bytes with their keys.
Decoded decodePs2(const Trace& clock, const Trace& data, const DecodeScope& scope);

/// Eight data bits, no parity, one stop bit. Row 0 has the bits, row 1 the bytes.
Decoded decodeUart(const Trace& line, int baud, const DecodeScope& scope);

struct ChainFormat {
    int count = 0; ///< LEDs or digits.
    bool isDigits = false;
    bool litByZero = true;
};
/// Row 0 has the bits, row 1 what they leave on the display.
Decoded decodeChain(const Trace& clock, const Trace& data, const ChainFormat& format, const DecodeScope& scope);

/// One row.
Decoded decodeNotes(const Trace& buzzer, const DecodeScope& scope);

} // namespace swordsim
