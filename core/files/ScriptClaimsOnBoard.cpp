#include "core/files/ScriptClaims.h"

#include "core/base/Translated.h"

#include <QRegularExpression>

#include <array>

namespace swordsim {
namespace {

using BoardCheck = std::function<Claim::Verdict(const Observation&)>;

/// Two tones this close are the same note: a semitone is 6%.
constexpr double pitchTolerance = 0.02;

qsizetype countOfLamps(const PartSpec& part) {
    if (part.kind == PartSpec::Kind::Leds)
        return std::ssize(part.bus("lamps"));
    return part.kind == PartSpec::Kind::ScannedDigits ? std::ssize(part.bus("anodes")) : part.count;
}

/// A script has no way to write a space, so a dark digit is an underscore.
QString lampsShown(const std::string& name, bool areDigits, const Observation& seen) {
    const std::vector<float>& glow = seen.board.glow.at(name);
    return QString::fromStdString(areDigits ? readDigits(glow) : readLeds(glow)).replace(' ', '_');
}

/// One item for each digit with its point, or for each LED.
QStringList splitIntoLamps(const QString& text) {
    QStringList lamps;
    for (const QChar character : text)
        if (character == '.')
            lamps.back() += character;
        else
            lamps.append(character);
    return lamps;
}

BoardCheck checkOfLamps(const PartSpec& part, const QStringList& values) {
    static const QRegularExpression digitPattern(R"(^([0-9A-F_?]\.?|X)+$)");
    static const QRegularExpression ledPattern("^[01X]+$");
    const bool areDigits = showsDigits(part);
    QString written = values.join("").toUpper();
    if (!areDigits)
        written.remove('_');
    if (areDigits && !digitPattern.match(written).hasMatch())
        throw Error(
            translated("write each digit as 0 to F, as _ if it is dark or as x if it does not matter, as in _12.x"));
    if (!areDigits && !ledPattern.match(written).hasMatch())
        throw Error(translated("write each LED as 1 if it is lit, as 0 if it is dark or as x if it does not matter"));

    QStringList expected = splitIntoLamps(written);
    const qsizetype count = countOfLamps(part);
    if (expected.size() > count && areDigits)
        throw Error(translated("%1 has %2 digits, not %3", part.name, count, expected.size()));
    if (expected.size() > count)
        throw Error(translated("%1 has %2 LEDs, not %3", part.name, count, expected.size()));
    while (expected.size() < count)
        expected.prepend(areDigits ? "_" : "0");
    return [expected, areDigits, name = part.name](const Observation& seen) {
        const QString shown = lampsShown(name, areDigits, seen);
        const auto matches = [](const QString& wanted, const QString& found) {
            return wanted == "X" || wanted == found;
        };
        return Claim::Verdict{std::ranges::equal(expected, splitIntoLamps(shown), matches), shown.toStdString()};
    };
}

QString pitchHeard(const Observation& seen) {
    return seen.board.buzzerHz ? QString::number(qRound64(*seen.board.buzzerHz)) : "silent";
}

BoardCheck checkOfPitch(const QStringList& values) {
    const bool isSilent = values.join(' ').toLower() == "silent";
    const double hz = values.join(' ').toDouble();
    if (!isSilent && !(hz > 0 && std::isfinite(hz)))
        throw Error(translated("write it like this: expect buzzer.hz 440, or expect buzzer.hz silent"));
    return [=](const Observation& seen) {
        const std::optional<double> heard = seen.board.buzzerHz;
        const bool holds = isSilent ? !heard : heard && std::abs(*heard / hz - 1) <= pitchTolerance;
        return Claim::Verdict{holds, pitchHeard(seen).toStdString()};
    };
}

BoardCheck checkOfBytes(const QStringList& values) {
    return [expected = QByteArray::fromStdString(bytesOfWords(values))](const Observation& seen) {
        const QByteArray last = bytesSentBy(seen.board).right(expected.size());
        return Claim::Verdict{last == expected,
                              last.isEmpty() ? translated("nothing") : last.toHex(' ').toUpper().toStdString()};
    };
}

QString modeShown(const Observation& seen) {
    if (seen.monitor.state != MonitorStatus::State::Locked)
        return "none";
    return QString("%1x%2").arg(seen.monitor.mode->horizontal.visible).arg(seen.monitor.mode->vertical.visible);
}

BoardCheck checkOfMode(const QStringList& values) {
    static const QRegularExpression mode(R"(^(\d+x\d+|none)$)");
    const QString expected = values.join(' ').toLower();
    if (!mode.match(expected).hasMatch())
        throw Error(translated("write it like this: expect monitor.mode 640x480, or expect monitor.mode none"));
    return [expected](const Observation& seen) {
        return Claim::Verdict{modeShown(seen) == expected, modeShown(seen).toStdString()};
    };
}

QString pixelShown(const Frame& frame, int x, int y) {
    return QString::asprintf("%d %d %03X", x, y, frame.rgb444(x, y));
}

BoardCheck checkOfPixel(const QStringList& values) {
    static const QRegularExpression form(R"(^(\d{1,4}) (\d{1,4}) ([0-9A-Fa-f]{3})$)");
    const QRegularExpressionMatch match = form.match(values.join(' '));
    if (!match.hasMatch())
        throw Error(
            translated("write x, y and three hex digits for red, green and blue: expect monitor.pixel 320 240 F00"));
    const int x = match.captured(1).toInt();
    const int y = match.captured(2).toInt();
    const int colour = match.captured(3).toInt(nullptr, 16);
    return [=](const Observation& seen) {
        if (!seen.frame)
            return Claim::Verdict{false, translated("no picture")};
        if (x >= seen.frame->width || y >= seen.frame->height)
            return Claim::Verdict{false, translated("outside the picture")};
        return Claim::Verdict{seen.frame->rgb444(x, y) == colour, pixelShown(*seen.frame, x, y).toStdString()};
    };
}

struct BoardSubject {
    const char* name;
    PartSpec::Kind part;
    BoardCheck (*checkOf)(const QStringList& values);
};
constexpr auto boardSubjects = std::to_array<BoardSubject>({{"buzzer.hz", PartSpec::Kind::Buzzer, checkOfPitch},
                                                            {"uart.bytes", PartSpec::Kind::Uart, checkOfBytes},
                                                            {"monitor.mode", PartSpec::Kind::Vga, checkOfMode},
                                                            {"monitor.pixel", PartSpec::Kind::Vga, checkOfPixel}});

BoardCheck checkOfSubject(const std::string& name, const QStringList& values, const BoardSpec& board) {
    for (const PartSpec& part : board.parts)
        if (part.name == name && (showsDigits(part) || showsLeds(part)))
            return checkOfLamps(part, values);
    for (const BoardSubject& subject : boardSubjects)
        if (subject.name == name && board.part(subject.part))
            return subject.checkOf(values);
    return {};
}

} // namespace

std::string bytesOfWords(const QStringList& words) {
    static const QRegularExpression hexByte("^(0[xX])?[0-9a-fA-F]{1,2}$");
    std::string bytes;
    for (const QString& word : words) {
        if (!hexByte.match(word).hasMatch())
            throw Error(translated("'%1' is not a byte in hex, such as 0F", word));
        bytes += static_cast<char>(word.toInt(nullptr, 16));
    }
    return bytes;
}

std::optional<Claim> claimOnBoard(const QStringList& words, const BoardSpec& board) {
    const std::string name = words[0].toLower().toStdString();
    const QStringList values = words.mid(1);
    const BoardCheck check = checkOfSubject(name, values, board);
    if (!check)
        return std::nullopt;
    return Claim{name, values.join(' ').toStdString(),
                 [check](const Observation& seen, const StateView&) { return check(seen); }};
}

QByteArray bytesSentBy(const BoardView& board) {
    QByteArray bytes;
    for (const SerialByte& byte : board.uart)
        if (!byte.toDesign)
            bytes += static_cast<char>(byte.value);
    return bytes;
}

bool showsDigits(const PartSpec& part) {
    return part.kind == PartSpec::Kind::ScannedDigits || part.kind == PartSpec::Kind::SerialDigits;
}

bool showsLeds(const PartSpec& part) {
    return part.kind == PartSpec::Kind::Leds || part.kind == PartSpec::Kind::SerialLeds;
}

QStringList subjectsOfClaims(const BoardSpec& board) {
    QStringList subjects;
    for (const PartSpec& part : board.parts)
        if (showsDigits(part) || showsLeds(part))
            subjects.append(QString::fromStdString(part.name));
    for (const BoardSubject& subject : boardSubjects)
        if (board.part(subject.part))
            subjects.append(subject.name);
    return subjects;
}

QStringList claimsThatHold(const BoardSpec& board, const Observation& seen) {
    constexpr qsizetype mostBytes = 8;
    const auto uses = [&](PartSpec::Kind kind) { return board.part(kind) && board.part(kind)->isBound(); };
    QStringList claims;
    for (const PartSpec& part : board.parts)
        if (part.isBound() && (showsDigits(part) || showsLeds(part)))
            claims.append(QString::fromStdString(part.name) + ' ' + lampsShown(part.name, showsDigits(part), seen));
    if (uses(PartSpec::Kind::Buzzer))
        claims.append("buzzer.hz " + pitchHeard(seen));
    if (const QByteArray bytes = bytesSentBy(seen.board); !bytes.isEmpty())
        claims.append("uart.bytes " + bytes.right(mostBytes).toHex(' ').toUpper());
    if (uses(PartSpec::Kind::Vga))
        claims.append("monitor.mode " + modeShown(seen));
    return claims;
}

QString claimOnPixel(const Frame& frame, int x, int y) {
    return "monitor.pixel " + pixelShown(frame, x, y);
}

} // namespace swordsim
