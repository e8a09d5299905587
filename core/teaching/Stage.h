#pragma once

#include "core/board/BoardView.h"
#include "core/capture/decoders/Decoder.h"
#include "core/files/Script.h"
#include "core/teaching/LessonCode.h"

namespace swordsim {

/// A lesson's step, fitted to its design.
struct Stage {
    /// Throws Error, with the lesson's file and line, for whatever the design does not have.
    Stage(const Lesson::Step& step, const DesignPtr& design);

    Script script;
    SimTime moment{}; ///< The first clock boundary at or after the step's time.
    /// A row for each setting of the switches, counting up, with what the design then gives on each output.
    std::vector<std::vector<std::int64_t>> truth;
    std::vector<std::string> markedParts; ///< Controls, displays and sockets of the board.
    std::vector<int> markedValues;        ///< Among the manifest's.
    std::optional<CodeExcerpt> code;
    int lanes = 0; ///< The analyzer has one for each signal, and one for each row of a decoder.
};

/// Throws Error, listing the titles that there are.
Decoder decoderNamed(const Quoted& title, const Design& design);
/// Moves the switches to a row of the truth table.
std::vector<Action> actionsOfRow(const Lesson::Table& table, std::size_t row);
/// The row of the truth table at which the board's switches stand.
int rowOfSwitches(const Lesson::Table& table, const BoardView& board);
/// Whether a group of a Karnaugh map, such as "1-0", has this row of the truth table in it.
bool isInGroup(const std::string& group, std::size_t row);

} // namespace swordsim
