#pragma once

#include "core/files/Script.h"

namespace swordsim {

/// A script for every hand-in of a class. It works the board's inputs and claims what the board shows, so it needs
/// none of a student's names.
struct MarkingScript {
    QString name; ///< Of its file, without the folder.
    QString text;
    Script script; ///< As read for the first board that it fits. Its claims are in the same order on every board.

    /// `board` may be empty, and then the script must fit one of our boards. Throws Error, with file and line.
    static MarkingScript read(const QString& path, const std::string& board);
};

/// Reads a script that may name only what is on the board. Throws Error.
Script parseScriptForBoard(const QString& text, const std::string& file, const BoardSpec& board);

/// A marking script in the making: claims, and the inputs that led up to them.
class RecordedClaims {
public:
    /// How many of the claims were made in a run whose inputs until then differ from `events`.
    int countContradictedBy(const std::vector<Event>& events) const;
    /// `words` are those after "expect", and `events` are the run's from power-on. Claims that these contradict are
    /// dropped, since one script has one past. Throws Error if the run cannot be repeated on another design.
    void add(SimTime when, const QString& words, const std::vector<Event>& events);
    void remove(std::size_t index);

    /// In time order.
    const std::vector<ScriptLine>& claims() const { return claims_; }
    QString text() const;

private:
    bool isContradicted(const ScriptLine& claim, const std::vector<Event>& events) const;

    std::vector<ScriptLine> claims_;
    std::vector<Event> events_;
};

} // namespace swordsim
