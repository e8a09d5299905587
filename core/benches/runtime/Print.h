#pragma once

/// Takes the place of printf in Verilator's runtime, so that all output gets its time.
int printWithTime(const char* format, ...);

/// Older versions of the runtime call this without declaring it.
void vl_stop_maybe(const char* file, int line, const char* scope, bool isOptional);
