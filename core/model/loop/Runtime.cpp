// Verilator's runtime, compiled once and linked into every model.

#include "Runtime.h"

#include <verilated.cpp>
#include <verilated_dpi.cpp>
#include <verilated_threads.cpp>

#include <array>
#include <stdexcept>

thread_local std::string* swordsim::printed = nullptr;

void swordsim::print(const char* format, ...) {
    constexpr std::size_t mostPrinted = 64 << 10;
    std::array<char, 4096> text{};
    va_list arguments;
    va_start(arguments, format);
    std::vsnprintf(text.data(), text.size(), format, arguments);
    va_end(arguments);
    if (printed && printed->size() < mostPrinted)
        *printed += text.data();
}

void vl_fatal(const char* filename, int linenum, const char* /*hier*/, const char* msg) {
    const bool placed = filename != nullptr && *filename != 0;
    throw std::runtime_error(placed ? std::string(filename) + ":" + std::to_string(linenum) + ": " + msg : msg);
}

void vl_finish(const char* filename, int linenum, const char* hier) {
    vl_fatal(filename, linenum, hier, "the design ended itself with $finish");
}

void vl_stop(const char* filename, int linenum, const char* hier) {
    vl_fatal(filename, linenum, hier, "the design stopped itself with $stop, $error or $fatal");
}
