#pragma once

#include "core/board/BoardSpec.h"
#include "core/files/Parameters.h"

#include <QString>

namespace swordsim {

/// What the user decides where a design's files leave it open. Whatever is empty is left to design.toml or found out.
struct Choices {
    std::string board;
    std::string top;
    /// For a port bit, such as "sw[0]", the name of a pin of the board, such as "SW0" or "CLK". These take the place of
    /// the constraint file.
    std::map<std::string, std::string> pins;
    /// For a ROM without a descriptor, its .coe file, relative to the design's folder.
    std::map<std::string, std::string> memories;
    /// Of the top module.
    Parameters parameters;
};

/// The lines of design.toml that say the same.
QString choicesText(const Choices& choices);
/// Writes them into `folder`/design.toml, and keeps all else that the file says. Throws Error, and then leaves it as it
/// was.
void saveChoices(const QString& folder, const Choices& choices);

} // namespace swordsim
