#pragma once

#include "core/base/SimTime.h"

namespace swordsim {

std::string fixedText(double number, int decimals);
/// Such as "3.84 µs": at most `digits` significant digits.
std::string timeText(SimTime time, int digits = 4);
/// Such as "440.0 Hz": always four digits, so that a live reading keeps its width.
std::string hertzText(double hz);
/// Two digits.
std::string hexText(std::uint8_t byte);

} // namespace swordsim
