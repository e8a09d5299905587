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

    /// The name that has the word at `column` in it, up to that word and the subscripts that follow it. Nothing for the
    /// port in ".port(signal)".
    static std::optional<NameInCode> at(const QString& path, const QString& source, int line, int column);
    bool isInModule(const Design& design, const Location& where) const;
};

/// The first and the last line of the module that has `line` in it, as near as the ends of modules tell.
std::pair<int, int> moduleAround(const QString& source, int line);

/// What a name stands for in one instance of its module.
struct NamedSignal {
    std::string path;   ///< Of the whole signal.
    std::string source; ///< With the parts up to the first subscript that has no value now, such as a loop's index.
    Place place;        ///< Of `source`.
    QString fields;     ///< The fields after that subscript.
};

/// One for each instance. Subscripts get the values that they have in `state`.
std::vector<NamedSignal> signalsNamed(const NameInCode& name, const Design& design, const StateView& state);

} // namespace swordsim
