#pragma once

#include "core/circuit/Circuit.h"

#include <QByteArray>

namespace swordsim {

/// A circuit as the bytes of a file of the cache.
QByteArray circuitRecord(const circuit::Circuit& circuit);
/// Null if the bytes are damaged.
std::shared_ptr<circuit::Circuit> readCircuitRecord(const QByteArray& bytes);

} // namespace swordsim
