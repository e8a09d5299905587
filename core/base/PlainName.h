#pragma once

#include <QRegularExpression>

namespace swordsim {

/// True for letters, digits and underscores that do not start with a digit. Such a name is safe in generated code.
inline bool isPlainName(const QString& name) {
    static const QRegularExpression form(R"(\A[A-Za-z_]\w*\z)");
    return name.contains(form);
}

} // namespace swordsim
