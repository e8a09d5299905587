#pragma once

#include "core/board/BoardView.h"
#include "core/board/Frame.h"
#include "core/design/Design.h"

#include <QStringList>

namespace swordsim {

/// What can be seen of a board and its monitor at one moment.
struct Observation {
    BoardView board;
    MonitorStatus monitor;
    std::shared_ptr<const Frame> frame; ///< The last whole picture, or null.
};

/// A line of a script that says what must be so at its moment; docs/command-line.md has the forms.
struct Claim {
    struct Verdict {
        bool holds = false;
        std::string found; ///< In the form in which the expected value is written.
    };

    std::string subject; ///< Such as "digits.sub" or "core.pc".
    std::string expected;
    std::function<Verdict(const Observation&, const StateView&)> check;
    SimTime when{};
    Location where;
};

/// Each reads the words after "expect", of which there are at least two, and throws Error if they do not fit.
/// The first is empty if the subject is nothing on this board.
std::optional<Claim> claimOnBoard(const QStringList& words, const BoardSpec& board);
Claim claimOnSignal(const QStringList& words, const Design& design);

/// Reads a value for a signal: a number with or without a sign, or a name of its enum. Throws Error.
std::int64_t valueForSignal(const std::string& signal, const QString& word, const Design& design);
/// The name among `known` that differs from `name` only in letter case, if there is no exact one. Else `name`.
std::string spelledAsKnown(const QString& name, const std::vector<std::string>& known);
/// The same among the values of design.toml.
std::string spelledAsValue(const QString& name, const Design& design);
/// Bytes from words such as "0F". Throws Error.
std::string bytesOfWords(const QStringList& words);

/// The last bytes that the design has sent on the serial line.
QByteArray bytesSentBy(const BoardView& board);
bool showsDigits(const PartSpec& part);
bool showsLeds(const PartSpec& part);
/// Everything on this board that a claim can be about, such as "digits.sub".
QStringList subjectsOfClaims(const BoardSpec& board);
/// For each part that the design uses, the words of a claim that holds now, such as "digits.sub 0009".
QStringList claimsThatHold(const BoardSpec& board, const Observation& seen);
/// The same for one pixel of the picture.
QString claimOnPixel(const Frame& frame, int x, int y);

} // namespace swordsim
