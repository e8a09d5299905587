#include "core/files/Script.h"

#include "core/base/Translated.h"
#include "core/board/ScanCodes.h"
#include "core/files/Files.h"

#include <QRegularExpression>
#include <QUrl>

#include <array>

namespace swordsim {
namespace {

using Kind = Action::Kind;

constexpr int recordingFormat = 1;
constexpr qint64 largestScript = 16 << 20;

struct Verb {
    const char* name;
    Kind kind;
    qsizetype words; ///< After the verb; 0 for any number but none.
    const char* example;
};
constexpr auto verbs = std::to_array<Verb>({{"set", Kind::Set, 2, "SW1 1"},
                                            {"press", Kind::Press, 1, "X4Y2"},
                                            {"release", Kind::Release, 1, "X4Y2"},
                                            {"keydown", Kind::KeyDown, 1, "Space"},
                                            {"keyup", Kind::KeyUp, 1, "Space"},
                                            {"uart", Kind::Uart, 0, "04 01"},
                                            {"mouse", Kind::Mouse, 3, "10 -5 1"},
                                            {"force", Kind::Force, 2, "PS2_CLK 0"},
                                            {"edit", Kind::Edit, 2, "hearts 1"},
                                            {"bounce", Kind::Bounce, 1, "1"},
                                            {"scramble", Kind::Scramble, 1, "42"},
                                            {"baud", Kind::Baud, 1, "115200"}});

Error misspelled(const Verb& verb) {
    return Error(translated("write it like this: %1 %2", verb.name, verb.example));
}

Error unknownAction(const QString& name) {
    QStringList known;
    for (const Verb& verb : verbs)
        known.append(verb.name);
    if (name.isEmpty())
        return Error(translated("the action is missing; the actions are %1 and expect", known.join(", ")));
    return Error(translated("there is no action '%1'; the actions are %2 and expect", name, known.join(", ")));
}

QStringList wordsOf(const QString& line) {
    return line.section('#', 0, 0).simplified().split(' ', Qt::SkipEmptyParts);
}

std::string targetOf(Kind kind, const QString& word, const Design& design) {
    if (const ScanCode* key = findKey(word.toStdString()); key && (kind == Kind::KeyDown || kind == Kind::KeyUp))
        return std::string(key->name);
    if (kind == Kind::Edit)
        return spelledAsValue(word, design);
    std::vector<std::string> known;
    if (kind == Kind::Force)
        for (const Pin* pin : design.board().pins())
            known.push_back(pin->name);
    else
        for (const PartSpec& part : design.board().parts)
            std::ranges::copy(part.controls(), std::back_inserter(known));
    return spelledAsKnown(word, known);
}

Action mouseActionOf(const QStringList& words) {
    std::array<bool, 3> ok{};
    const MouseMove move{words[0].toShort(&ok[0]), words[1].toShort(&ok[1]),
                         static_cast<std::uint8_t>(std::min(words[2].toUInt(&ok[2]), 8U))};
    if (!ok[0] || !ok[1] || !ok[2] || move.buttons > 7)
        throw Error(
            translated("a mouse moves right and up by -32768 to 32767, and its buttons are a number from 0 to 7"));
    return move.action();
}

bool takesOnlyNumber(Kind kind) {
    return kind == Kind::Bounce || kind == Kind::Scramble || kind == Kind::Baud;
}

Action numberActionOf(const Verb& verb, const QString& word) {
    bool isNumber = false;
    const uint number = word.toUInt(&isNumber);
    if (!isNumber || (verb.kind == Kind::Bounce && number > 1))
        throw misspelled(verb);
    if (verb.kind == Kind::Baud && number != 0 && (number < 50 || number > 12'000'000))
        throw Error(translated("the rate must be from 50 to 12000000 baud, or 0 for the design's own"));
    return {verb.kind, {}, number};
}

Action actionOf(QStringList words, const Design& design) {
    const QString name = words.isEmpty() ? QString() : words.takeFirst();
    const auto* verb = std::ranges::find(verbs, name.toLower(), &Verb::name);
    if (verb == verbs.end())
        throw unknownAction(name);
    if (words.isEmpty() || (verb->words != 0 && words.size() != verb->words))
        throw misspelled(*verb);

    if (takesOnlyNumber(verb->kind)) {
        Action setting = numberActionOf(*verb, words[0]);
        design.check(setting);
        return setting;
    }
    Action action{verb->kind, verb->kind == Kind::Uart ? bytesOfWords(words) : targetOf(verb->kind, words[0], design)};
    if (verb->kind == Kind::Mouse)
        action = mouseActionOf(words);
    else if (verb->kind == Kind::Edit)
        action.value = valueForSignal(action.target, words[1], design);
    else if (verb->kind == Kind::Force && words[1].toLower() == "free")
        action.value = Action::freePin;
    else if (verb->words == 2 && words[1] != "0" && words[1] != "1")
        throw Error(translated("the level must be 0 or 1, not '%1'", words[1]));
    else if (verb->words == 2)
        action.value = words[1].toInt();
    design.check(action);
    return action;
}

/// True for a subject that can be no signal of this design, and so was meant to be on the board.
bool isMeantForBoard(const QString& subject, const Design& design) {
    if (design.name().empty())
        return !subject.contains('@');
    const QString group = subject.section('.', 0, 0);
    const bool namesLamps = subject.contains('.') && (group == "digits" || group == "leds");
    return namesLamps && !design.catalog().isScope(group.toStdString()) && !design.catalog().find(group.toStdString());
}

/// The board comes first, so that no signal of a design can pose as its digits.
Claim claimOf(const QStringList& words, const Design& design) {
    if (words.size() < 2)
        throw Error(translated("write it like this: expect hearts 5"));
    if (std::optional<Claim> claim = claimOnBoard(words, design.board()))
        return std::move(*claim);
    if (isMeantForBoard(words[0], design))
        throw Error(translated("the %1 board has no '%2'; it has %3", design.board().title, words[0],
                               subjectsOfClaims(design.board()).join(", ")));
    return claimOnSignal(words, design);
}

class ScriptReader {
public:
    explicit ScriptReader(const Design& design) : design_(design) {}

    void readLine(QStringList words, const Location& where) {
        const bool first = !std::exchange(started_, true);
        if (ended_)
            throw Error(translated("nothing may follow the line with 'end'"));
        if (first && words[0].toLower() == "recording")
            return readHeader(words);

        const SimTime when = parseTime(words.takeFirst().toLower().toStdString());
        if (script_.isRecording && when < script_.end)
            throw Error(translated("the recording is damaged: its time runs backwards here"));
        script_.end = std::max(script_.end, when);
        const QString verb = words.value(0).toLower();
        if (verb == "end" && words.size() == 1) {
            ended_ = true;
        } else if (verb == "expect") {
            Claim& claim = script_.claims.emplace_back(claimOf(words.mid(1), design_));
            claim.when = when;
            claim.where = where;
        } else {
            script_.events.push_back({when, actionOf(words, design_)});
        }
    }

    Script finish(const Location& where) {
        if (script_.isRecording && !ended_)
            throw Error(where, translated("the recording is cut short: its last line, with 'end', is missing"));
        std::ranges::stable_sort(script_.events, {}, &Event::when);
        std::ranges::stable_sort(script_.claims, {}, &Claim::when);
        return script_;
    }

private:
    void readHeader(const QStringList& words) {
        script_.isRecording = true;
        if (words.size() != 3 || words[1].toInt() < 1)
            throw Error(translated("a recording starts with: recording FORMAT DESIGN"));
        if (words[1].toInt() > recordingFormat)
            throw Error(translated("this recording's format needs a newer swordsim"));
        const QString design = QUrl::fromPercentEncoding(words[2].toUtf8());
        if (!design_.name().empty() && design.toStdString() != design_.name())
            throw Error(translated("this is a recording of '%1', not of '%2'", design, design_.name()));
    }

    const Design& design_;
    Script script_;
    bool started_ = false;
    bool ended_ = false;
};

} // namespace

QString readScriptText(const QString& path) {
    return readText(path, largestScript);
}

Script readScript(const QString& path, const Design& design) {
    return parseScript(readScriptText(path), {path.toStdString(), 1}, design);
}

Script parseScript(const QString& text, const Location& first, const Design& design) {
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    ScriptReader reader(design);
    Location where{first.file, first.line - 1};
    for (const QString& line : text.split(lineEnd)) {
        ++where.line;
        if (const QStringList words = wordsOf(line); !words.isEmpty())
            withLocation(where, [&] { reader.readLine(words, where); });
    }
    return reader.finish({where.file});
}

Action parseAction(const QString& text, const Design& design) {
    return actionOf(wordsOf(text), design);
}

QString actionText(const Action& action) {
    if (const MouseMove move = MouseMove::of(action); action.kind == Kind::Mouse)
        return QString("mouse %1 %2 %3").arg(move.right).arg(move.up).arg(move.buttons);
    const Verb& verb = *std::ranges::find(verbs, action.kind, &Verb::kind);
    if (takesOnlyNumber(action.kind))
        return QString("%1 %2").arg(verb.name).arg(action.value);
    const QByteArray target = QByteArray::fromStdString(action.target);
    QString text = QString(verb.name) + ' ' +
                   (action.kind == Kind::Uart ? target.toHex(' ').toUpper() : target.simplified().replace(" ", ""));
    if (verb.words != 2)
        return text;
    return text + ' ' +
           (action.kind == Kind::Force && action.value == Action::freePin ? "free" : QString::number(action.value));
}

std::vector<ScriptLine> linesOfEvents(const std::vector<Event>& events, SimTime end) {
    std::vector<ScriptLine> lines;
    for (const Event& event : events)
        if (event.when <= end && (event.action.kind != Kind::Uart || !event.action.target.empty()))
            lines.push_back({event.when, actionText(event.action)});
    return lines;
}

QString scriptText(std::vector<ScriptLine> lines) {
    std::ranges::stable_sort(lines, {}, &ScriptLine::when);
    QString text;
    for (const ScriptLine& line : lines)
        text += QString::fromStdString(exactTime(line.when)).leftJustified(14) + ' ' + line.words + '\n';
    return text;
}

void writeRecording(const QString& path, const Design& design, const std::vector<Event>& events, SimTime end) {
    QByteArray text = "recording " + QByteArray::number(recordingFormat) + ' ' +
                      QUrl::toPercentEncoding(design.name().c_str()) + '\n';
    std::vector<ScriptLine> lines = linesOfEvents(events, end);
    lines.push_back({end, "end"});
    writeFile(path, text + scriptText(lines).toUtf8());
}

} // namespace swordsim
