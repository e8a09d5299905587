#pragma once

// What the generated code calls in the place of Verilator's own functions.

#include "ModelAbi.h"
#include "Runtime.h"

#include <verilated.h>

#include <fstream>
#include <stdexcept>

namespace swordsim {
namespace {

thread_local std::string dataFolder;
/// Of all the design's loops together, in this batch.
thread_local std::uint32_t loopTurns = 0;

/// Verilator would look in the working directory, which all threads share, and only warn about a missing file.
template <typename... Rest>
void readMemory(bool hex, int bits, QData depth, int arrayLsb, const std::string& name, Rest... rest) {
    if (dataFolder.empty())
        return;
    const std::string file = dataFolder + "/" + abi::dataFileName(name);
    if (!std::ifstream(file))
        throw std::runtime_error("$readmem cannot find '" + name + "'; the file's name must be a constant");
    try {
        VL_READMEM_N(hex, bits, depth, arrayLsb, file, rest...);
    } catch (const std::runtime_error& error) {
        // The vendors' tools take as many words as fit.
        if (!std::strstr(error.what(), "beyond bounds"))
            throw std::runtime_error("$readmem cannot read '" + name + "'" + (error.what() + file.size()));
        print("$readmem: '%s' has more words than its memory\n", name.c_str());
    }
}

[[noreturn]] [[gnu::noinline]] inline void giveUpLoop(const char* condition) {
    throw std::runtime_error(std::string(abi::endlessLoop) + condition);
}

/// A count, unlike a timer, stops a design at the same moment on every machine. It takes a second or two to reach.
inline bool countTurn(const char* condition) {
    if (VL_UNLIKELY(++loopTurns > 500'000'000))
        giveUpLoop(condition);
    return true;
}

} // namespace
} // namespace swordsim

#define VL_READMEM_N swordsim::readMemory
#define SWORDSIM_WHILE(...) while ((__VA_ARGS__) && swordsim::countTurn(#__VA_ARGS__))
/// Verilator's own function for this leaks its buffer in every thread.
#define SWORDSIM_JOIN(scope, name) (std::string(scope) + "." + (name)).c_str()
