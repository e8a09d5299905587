#pragma once

// Included first by everything that is compiled with Verilator's runtime.

// Left to itself, Verilator ends the whole process on $finish, $stop and fatal errors.
#define VL_USER_FINISH
#define VL_USER_STOP
#define VL_USER_FATAL

#include <string>

namespace swordsim {

/// Where this thread's $display goes, up to a limit.
extern thread_local std::string* printed;
[[gnu::format(printf, 1, 2)]] void print(const char* format, ...);

} // namespace swordsim

#define VL_PRINTF swordsim::print

#include <verilatedos.h>

// Verilator divides in arrays of this many 32-bit words, and does not check that a value fits.
#undef VL_MULS_MAX_WORDS
#define VL_MULS_MAX_WORDS 2048

#include <verilated.h>
