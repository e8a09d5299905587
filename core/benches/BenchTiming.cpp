#include "core/benches/BenchTiming.h"

#include "core/base/Translated.h"
#include "core/verilog/Tokens.h"

#include <QRegularExpression>

#include <cmath>

namespace swordsim {
namespace {

constexpr std::array timeUnitNames{"fs", "ps", "ns", "us", "ms", "s"};
constexpr double mostClockEdges = 200'000;
constexpr std::int64_t femtosecondsPerPicosecond = 1000;
constexpr std::int64_t femtosecondsPerNanosecond = 1'000'000;

QString tokenText(const verilog::Token& token) {
    return QString::fromLatin1(token.text.data(), std::ssize(token.text));
}

/// Of a number with or without a unit, such as 10ns. `unit` is for one without.
double femtosecondsOf(QString literal, std::int64_t unit) {
    static const QRegularExpression form(R"(^([\d.]+(?:[eE]\d+)?)\s*([fpnum]?s)?$)");
    const QRegularExpressionMatch match = form.match(literal.remove('_'));
    const auto named = std::ranges::find(timeUnitNames, match.captured(2));
    const double scale =
        named == timeUnitNames.end() ? static_cast<double>(unit) : std::pow(1000.0, named - timeUnitNames.begin());
    return match.captured(1).toDouble() * scale;
}

/// The unit and the precision.
std::pair<std::int64_t, std::int64_t> timescaleOf(const verilog::Token& directive) {
    static const QRegularExpression form(R"(^`timescale\s+(10{0,2}\s*[fpnum]?s)\s*/\s*(10{0,2}\s*[fpnum]?s)\s*$)");
    const QRegularExpressionMatch match = form.match(tokenText(directive));
    if (!match.hasMatch())
        throw Error(directive.where(),
                    translated("`timescale needs a unit and a precision, as in: `timescale 1ns / 1ps"));
    return {std::llround(femtosecondsOf(match.captured(1), 1)), std::llround(femtosecondsOf(match.captured(2), 1))};
}

/// True for what may make a delay shorter than its unit: a fraction, a number with a unit, or a time scale.
bool needsFineTime(const verilog::Token& token) {
    static const QRegularExpression fraction(R"(^[\d_]+[.eEfpnums])");
    if (token.kind == verilog::Token::Kind::Number)
        return tokenText(token).contains(fraction);
    return token.text.starts_with("`timescale") || token.text == "timeunit" || token.text == "real" ||
           token.text == "realtime";
}

/// The next of 1, 2 and 5 times a power of ten, from one microsecond up to 1000 seconds.
SimTime roundLimitFor(double femtoseconds) {
    for (SimTime decade = std::chrono::microseconds(1); decade < std::chrono::seconds(1000); decade *= 10)
        for (const int factor : {1, 2, 5})
            if (static_cast<double>((decade * factor).count()) * femtosecondsPerPicosecond >= femtoseconds)
                return decade * factor;
    return std::chrono::seconds(1000);
}

} // namespace

BenchTiming::BenchTiming(std::string_view text) : step(std::numeric_limits<std::int64_t>::max()) {
    // The vendor's simulator takes 1ns/1ps. Where that changes no delay, whole units make %t print what the language
    // prints without a time scale.
    const auto tokens = verilog::tokenize(text);
    const bool isFine = std::ranges::any_of(tokens, needsFineTime);
    firstTimescale = isFine ? "`timescale 1ns/1ps\n" : "`timescale 1ns/1ns\n";
    std::int64_t unit = femtosecondsPerNanosecond;
    std::int64_t precision = isFine ? femtosecondsPerPicosecond : unit;
    double allDelays = 0;
    double endlessRun = 1e12; // One millisecond, in femtoseconds like the delays.
    bool finishes = false;
    bool isInLoopHead = false;
    std::string_view before;
    for (const verilog::Token& token : tokens) {
        const bool isNumber = token.kind == verilog::Token::Kind::Number;
        if (token.text.starts_with("`timescale"))
            std::tie(unit, precision) = timescaleOf(token);
        else if (token.text == "module")
            step = std::min(step, precision);
        else if (isNumber && before == "timeprecision")
            step = std::clamp<std::int64_t>(std::llround(femtosecondsOf(tokenText(token), unit)), 1, step);
        else if (isNumber && before == "#")
            allDelays += femtosecondsOf(tokenText(token), unit);
        // The waveforms of a very fast clock must still come soon after the save.
        if (isNumber && before == "#" && isInLoopHead)
            endlessRun = std::min(endlessRun, mostClockEdges * femtosecondsOf(tokenText(token), unit));
        if (token.text != "begin" && token.text != "#")
            isInLoopHead = token.text == "always" || token.text == "forever";
        finishes |= token.text == "$finish" || token.text == "$stop";
        before = token.text;
    }
    // A bench that means to finish gets time for a few frames of a picture.
    const SimTime least = finishes ? std::chrono::milliseconds(100) : roundLimitFor(endlessRun);
    usualLimit = std::max(roundLimitFor(2 * allDelays), least);
}

std::string BenchTiming::stepText() const {
    std::int64_t count = step;
    std::size_t unit = 0;
    for (; count >= 1000 && unit + 1 < timeUnitNames.size(); ++unit)
        count /= 1000;
    return std::to_string(count) + timeUnitNames.at(unit);
}

SimTime BenchTiming::timeOfSteps(std::int64_t steps) const {
    __extension__ const __int128 picoseconds = static_cast<__int128>(steps) * step / femtosecondsPerPicosecond;
    return picoseconds < never.count() ? SimTime(static_cast<std::int64_t>(picoseconds)) : never;
}

std::int64_t BenchTiming::stepsIn(SimTime time) const {
    __extension__ const __int128 steps = static_cast<__int128>(time.count()) * femtosecondsPerPicosecond / step;
    constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
    return steps < most ? static_cast<std::int64_t>(steps) : most;
}

} // namespace swordsim
