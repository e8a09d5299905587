#pragma once

#include "core/design/Design.h"

#include <QStringList>

namespace swordsim {

/// A name in a source file, as it is written: a variable, and the fields and subscripts after it.
struct NameInCode {
    QString path;
    QString base;
    QStringList parts;               ///< Such as "[i + 1]" and ".x".
    std::pair<int, int> moduleLines; ///< The first and the last line of the module that it is in.

    /// Reads the name around `column`, up to the word there and the subscripts after that word. On the `b` of
    /// `a.b[i].c` it gives `a.b[i]`. It gives nothing for the port in ".port(signal)".
    static std::optional<NameInCode> at(const QString& path, const QString& source, int line, int column);
    bool isInModule(const Design& design, const Location& where) const;
};

/// The first and the last line of the module that contains `line`. A module is taken to begin right after the
/// `endmodule` before it.
std::pair<int, int> moduleAround(const QString& source, int line);

/// What a name stands for in one instance of its module.
struct NamedSignal {
    std::string path;   ///< The path of the whole signal.
    std::string source; ///< The path and its parts, up to a subscript that has no value now, such as a loop's index.
    Place place;        ///< Where the value of `source` is stored.
    QString fields;     ///< The fields after that subscript.
};

/// Gives one signal for each instance of the name's module. Subscripts get the values that they have in `state`.
std::vector<NamedSignal> signalsNamed(const NameInCode& name, const Design& design, const StateView& state);

} // namespace swordsim
