#pragma once

#include <QString>

namespace swordsim {

/// The text of a primitive whose name says what it does: a gate, a look-up table, a flip-flop, a latch, a shift
/// register, or a memory that is one bit wide. These are too many to write out. Empty for any other name.
QByteArray familyMember(const QString& name);

} // namespace swordsim
