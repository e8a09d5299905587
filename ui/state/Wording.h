#pragma once

#include "core/base/SimTime.h"

#include <QString>

namespace swordsim {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A text of a design.toml in the user's language. One that has no translation stays as it is.
QString designText(const std::string& text);

/// The label of an inspector or a state machine. Unless it is written in design.toml, it is Verilog, and stays as it
/// is.
inline QString labelText(const std::string& label, bool isWritten) {
    return isWritten ? designText(label) : qt(label);
}

/// Seconds with `decimals` places in groups of three, such as "12.345 678 s".
QString momentText(SimTime time, int decimals);

/// Escapes a text for a menu, a button or a tab, where a single "&" would mark a shortcut.
inline QString literalLabel(QString text) {
    return text.replace('&', "&&");
}

/// A tooltip that shows `text` as it is, wrapped.
QString plainTip(const QString& text);

} // namespace swordsim
