#include "core/teaching/MarkingScript.h"

#include "core/base/Translated.h"
#include "core/files/BoardFile.h"

#include <QFileInfo>

namespace swordsim {
namespace {

/// Where the script fits no board, the error is that of the board on which it was read furthest.
Script parseForFirstFittingBoard(const QString& text, const std::string& file, const QStringList& boards) {
    std::optional<Error> furthest;
    for (const QString& id : boards) {
        const BoardSpec board = loadBoard(id);
        try {
            return parseScriptForBoard(text, file, board);
        } catch (const Error& error) {
            if (!furthest || error.where().line > furthest->where().line)
                furthest = error;
        }
    }
    throw Error(furthest.value_or(Error("there is no board")));
}

std::span<const Event> eventsBefore(const std::vector<Event>& events, SimTime time) {
    return {events.begin(), std::ranges::lower_bound(events, time, {}, &Event::when)};
}

} // namespace

Script parseScriptForBoard(const QString& text, const std::string& file, const BoardSpec& board) {
    Design::Parts withoutSignals;
    withoutSignals.board = board;
    withoutSignals.circuit = std::make_shared<circuit::Circuit>();
    return parseScript(text, {file, 1}, Design(std::move(withoutSignals)));
}

MarkingScript MarkingScript::read(const QString& path, const std::string& board) {
    MarkingScript marking{QFileInfo(path).fileName(), readScriptText(path)};
    const QStringList boards = board.empty() ? boardIds() : QStringList{QString::fromStdString(board)};
    marking.script = parseForFirstFittingBoard(marking.text, path.toStdString(), boards);
    if (marking.script.claims.empty())
        throw Error({path.toStdString()}, translated("claims nothing; add lines such as: 1s expect leds.main 0101"));
    return marking;
}

bool RecordedClaims::isContradicted(const ScriptLine& claim, const std::vector<Event>& events) const {
    return !std::ranges::equal(eventsBefore(events_, claim.when), eventsBefore(events, claim.when));
}

int RecordedClaims::countContradictedBy(const std::vector<Event>& events) const {
    const auto contradicted = [&](const ScriptLine& claim) { return isContradicted(claim, events); };
    return static_cast<int>(std::ranges::count_if(claims_, contradicted));
}

void RecordedClaims::add(SimTime when, const QString& words, const std::vector<Event>& events) {
    for (const Event& event : events)
        if (event.action.kind == Action::Kind::Edit && event.when <= when)
            throw Error(translated("'%1' was edited in this run, and a hand-in need not have that register. Restart, "
                                   "and use only the board's inputs",
                                   event.action.target));
    std::erase_if(claims_, [&](const ScriptLine& claim) {
        const bool isRepeated = claim.when == when && claim.words == words;
        return isRepeated || isContradicted(claim, events);
    });
    events_ = events;
    claims_.insert(std::ranges::upper_bound(claims_, when, {}, &ScriptLine::when), {when, words});
}

void RecordedClaims::remove(std::size_t index) {
    claims_.erase(claims_.begin() + static_cast<std::ptrdiff_t>(index));
}

QString RecordedClaims::text() const {
    std::vector<ScriptLine> lines = linesOfEvents(events_, claims_.empty() ? SimTime(0) : claims_.back().when);
    for (const ScriptLine& claim : claims_)
        lines.push_back({claim.when, "expect " + claim.words});
    return scriptText(lines);
}

} // namespace swordsim
