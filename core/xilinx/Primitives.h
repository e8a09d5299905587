#pragma once

#include "core/xilinx/Usage.h"

namespace swordsim {

/// The text of a module of rtl/xilinx, or of PrimitiveFamilies.h. Empty for any other name. Throws Error.
QByteArray primitiveModule(const Usage& usage);
/// A swordsim_clock that makes its clock with delays.
QByteArray timedClockModule();
bool hasPrimitive(const QString& name);
/// Those of our model.
QSet<QString> parametersOfPrimitive(const QString& name);

/// Throws Error if a parameter, given as a Verilog literal, asks for something that our model lacks.
void refuseWhatIsNotModelled(const std::string& primitive, const std::map<std::string, std::string>& parameters,
                             const Location& where);
/// Throws Error if the name of a missing module is one of those in the vendor's library.
void refuseUnknownPrimitive(const std::string& name, const Location& where);

} // namespace swordsim
