#pragma once

#include "core/xilinx/Usage.h"

namespace swordsim {

/// The text of a module of rtl/xilinx, or of one of the gates and look-up tables, which are too many to write out.
/// Empty for any other name.
QByteArray primitiveModule(const Usage& usage);
/// A swordsim_clock that makes its clock with delays.
QByteArray timedClockModule();

} // namespace swordsim
