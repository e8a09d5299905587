#pragma once

// Included first by everything that is compiled with Verilator's runtime.

// Left to itself, Verilator ends the whole process on $finish, $stop and fatal errors.
#define VL_USER_FINISH
#define VL_USER_STOP
#define VL_USER_FATAL

#include <verilated.h>
