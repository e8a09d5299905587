// Verilator's runtime, compiled once and linked into every model.

#include "Runtime.h"

#include <verilated.cpp>
#include <verilated_dpi.cpp>
#include <verilated_threads.cpp>

#include <stdexcept>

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
