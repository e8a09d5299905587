#pragma once

/// Takes the place of printf in Verilator's runtime, so that all output gets its time.
int printWithTime(const char* format, ...);
