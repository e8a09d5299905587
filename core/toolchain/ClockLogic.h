#pragma once

#include <QString>

#include <optional>

namespace swordsim {

/// Verilator 5.006 reruns all logic that follows an input or a writable register whenever any input changes. This cuts
/// its generated `code` down to what a clock's level can reach, and gives that as the body of a function of `vlSelf`.
/// It gives nothing for code of a shape that it does not know, such as a combinational loop.
std::optional<QString> clockLogic(const QString& code);

} // namespace swordsim
