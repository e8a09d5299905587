#pragma once

// What Verilated code calls in the place of Verilator's own function for $readmem.

#include "ModelAbi.h"
#include "Runtime.h"

#include <stdexcept>

namespace swordsim {
namespace {

thread_local std::string dataFolder;

/// Verilator would look in the working directory, which all threads share.
template <typename... Rest>
void readMemory(bool hex, int bits, QData depth, int arrayLsb, const std::string& name, Rest... rest) {
    const std::string file = dataFolder + "/" + abi::dataFileName(name);
    try {
        VL_READMEM_N(hex, bits, depth, arrayLsb, file, rest...);
    } catch (const std::runtime_error& error) {
        // The vendors' tools take as many words as fit.
        if (!std::strstr(error.what(), "beyond bounds"))
            throw std::runtime_error("$readmem cannot read '" + name + "'" + (error.what() + file.size()));
        print("$readmem: '%s' has more words than its memory\n", name.c_str());
    }
}

} // namespace
} // namespace swordsim

#define VL_READMEM_N swordsim::readMemory
