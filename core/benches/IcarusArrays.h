#pragma once

#include <QStringList>

namespace swordsim {

/// The paths of the words of a bench's small arrays, such as a register file. Icarus records only the words that are
/// named to it. `compiled` is what iverilog has made of `source`.
QStringList arrayWordsIn(const QByteArray& compiled, std::string_view source);

} // namespace swordsim
