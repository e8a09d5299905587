#include "app/RunProbe.h"

#include <QJsonArray>

namespace swordsim {
namespace {

constexpr std::size_t mostWordsAsWaveforms = 256;

QJsonValue wordAsJson(const Place& word, const StateView& state) {
    if (word.type->width > 64)
        return QString::fromStdString("0x" + state.text(word, Radix::Hex));
    return toJson(Reading::of(Expression(word), state));
}

} // namespace

Probe::Probe(std::string text, const Design& design) : text_(std::move(text)) {
    if (const std::optional<Place> large = Expression::parseLarge(text_, design.catalog(), design.inspectors().names()))
        source_ = *large;
    else
        source_ = design.expression(text_);
}

QJsonValue Probe::read(const StateView& state) const {
    const auto* large = std::get_if<Place>(&source_);
    if (!large)
        return toJson(Reading::of(std::get<Expression>(source_), state));
    if (!large->isMemory())
        return wordAsJson(*large, state);
    QJsonArray words;
    for (const Place& word : large->words())
        words.append(wordAsJson(word, state));
    return words;
}

std::vector<std::string> Probe::channels(const Catalog& catalog) const {
    const auto* large = std::get_if<Place>(&source_);
    if (!large || !large->isMemory())
        return {text_};
    const std::vector<Place> words = large->words();
    if (words.size() > mostWordsAsWaveforms)
        throw Error("--vcd takes at most " + std::to_string(mostWordsAsWaveforms) + " words of a memory, and '" +
                    text_ + "' has " + std::to_string(words.size()) + ": name a range of it, such as [0:15]");
    std::vector<std::string> names(words.size());
    std::ranges::transform(words, names.begin(), [&](const Place& word) { return catalog.nameOfWord(word); });
    return names;
}

QJsonValue toJson(const Reading& reading) {
    return reading.isName ? QJsonValue(reading.text.c_str()) : QJsonValue(static_cast<qint64>(reading.number));
}

} // namespace swordsim
