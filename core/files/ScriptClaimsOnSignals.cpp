#include "core/files/ScriptClaims.h"

#include "core/base/Translated.h"

#include <QRegularExpression>

namespace swordsim {
namespace {

/// In the radix of `written`, so that the reader can compare the two.
std::string formattedLike(const QString& written, std::int64_t value, const Type& type) {
    if (written.startsWith("0x", Qt::CaseInsensitive))
        return "0x" + formatValue(value, type, Radix::Hex);
    if (written.startsWith("0b", Qt::CaseInsensitive))
        return "0b" + formatValue(value, type, Radix::Binary);
    return formatValue(value, type, written.startsWith('-') ? Radix::Signed : Radix::Natural);
}

using SignalCheck = std::function<Claim::Verdict(const StateView&)>;

SignalCheck checkOfNumber(const Expression& signal, std::int64_t expected, const QString& written) {
    return [=](const StateView& state) {
        const std::int64_t found = signal.evaluate(state);
        return Claim::Verdict{found == expected, formattedLike(written, found, signal.type())};
    };
}

/// A value of more than 64 bits is compared as hex digits.
SignalCheck checkOfWideValue(const Place& place, const QString& written) {
    static const QRegularExpression hexNumber("^(0|0X[0-9A-F]+)$");
    static const QRegularExpression leadingZeros("^(0X)?0*");
    if (!hexNumber.match(written.toUpper()).hasMatch())
        throw Error(translated("write a value of more than 64 bits in hex, as in 0x1F"));
    const QString expected = written.toUpper().remove(leadingZeros);
    return [=](const StateView& state) {
        const std::string found = state.text(place, Radix::Hex);
        return Claim::Verdict{QString::fromStdString(found).remove(leadingZeros) == expected, "0x" + found};
    };
}

SignalCheck checkOfWords(const Place& memory, const QStringList& values, const Design& design) {
    const std::vector<Place> words = memory.words();
    if (std::ssize(words) != values.size())
        throw Error(translated("give a value for each word, from the lowest index: %1 in all, not %2", words.size(),
                               values.size()));
    std::vector<SignalCheck> checks;
    for (const Place& word : words) {
        const QString& written = values[std::ssize(checks)];
        if (word.type->width > 64) {
            checks.push_back(checkOfWideValue(word, written));
            continue;
        }
        const std::int64_t expected = valueForSignal(design.catalog().nameOfWord(word), written, design);
        checks.push_back(checkOfNumber(Expression(word), expected, written));
    }
    return [checks](const StateView& state) {
        Claim::Verdict all{.holds = true};
        for (const SignalCheck& check : checks) {
            const Claim::Verdict one = check(state);
            all.holds = all.holds && one.holds;
            all.found += (all.found.empty() ? "" : " ") + one.found;
        }
        return all;
    };
}

} // namespace

std::string spelledAsKnown(const QString& name, const std::vector<std::string>& known) {
    const auto close = std::ranges::find_if(
        known, [&](const std::string& it) { return name.compare(it.c_str(), Qt::CaseInsensitive) == 0; });
    return close == known.end() || std::ranges::count(known, name.toStdString()) != 0 ? name.toStdString() : *close;
}

std::string spelledAsValue(const QString& name, const Design& design) {
    std::vector<std::string> known;
    for (const Manifest::Value& value : design.manifest().values)
        known.push_back(value.name);
    return spelledAsKnown(name, known);
}

std::int64_t valueForSignal(const std::string& signal, const QString& word, const Design& design) {
    const Expression expression = design.expression(signal);
    std::vector<std::string> names;
    for (const auto& item : expression.type().enumNames)
        names.push_back(item.second);
    return asReadFrom(expression.type(), design.parseValue(signal, spelledAsKnown(word, names)));
}

Claim claimOnSignal(const QStringList& words, const Design& design) {
    const std::string name = spelledAsValue(words[0], design);
    const QStringList values = words.mid(1);
    SignalCheck check;
    if (const std::optional<Place> large = Expression::parseLarge(name, design.catalog(), design.inspectors().names()))
        check = checkOfWords(*large, values, design);
    else if (values.size() == 1)
        check = checkOfNumber(design.expression(name), valueForSignal(name, values[0], design), values[0]);
    else
        throw Error(translated("write it like this: expect hearts 5"));
    return {name, values.join(' ').toStdString(),
            [check](const Observation&, const StateView& state) { return check(state); }};
}

} // namespace swordsim
