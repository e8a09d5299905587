#pragma once

#include "core/base/Problem.h"
#include "core/base/SourceMap.h"

#include <QStringList>

namespace swordsim {

/// One of the places where a module is defined.
struct ModuleDefinition {
    Location where; ///< In the user's own file.
    bool isShell = false;
    std::string_view text; ///< Two definitions with the same text are not worth a message.
};

/// The index of the definition that counts for a module which the file `user` uses. One with a body comes first, then
/// one in the user's own file, then one whose path does not look like a copy, then the nearest, and then the earliest
/// in `files`. The top has no user. `repairs` gets a line for each definition that is passed over.
std::size_t chooseDefinition(std::string_view module, const std::vector<ModuleDefinition>& definitions,
                             const QString& user, const QStringList& files, Problems& repairs);

/// Cuts a preprocessed design down to the modules that `top` needs, with one definition of each. Every line stays in
/// its place.
std::string keepNeededModules(std::string_view text, std::string_view top, const SourceMap& sourceMap,
                              const QStringList& files, Problems& repairs);

} // namespace swordsim
