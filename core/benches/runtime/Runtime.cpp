// The parts of Verilator's runtime that a test bench needs, as one unit that is compiled once and kept.

#include "verilated.cpp"
#include "verilated_threads.cpp"
#include "verilated_timing.cpp"
#include "verilated_vcd_c.cpp"
