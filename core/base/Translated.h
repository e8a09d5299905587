#pragma once

#include <concepts>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace swordsim {

/// Gives the translation of an English text, or the same text if there is none.
using Translator = std::function<std::string(const char* english)>;

/// Call it before any other thread starts. Until then, and on the command line, all messages are in English.
void setTranslator(std::string language, Translator translator);
/// Empty for English. Whatever stores translated messages must keep the languages apart.
const std::string& messageLanguage();

/// Translates `english`, and replaces "%1" to "%9" by the values. A "%1" inside a value stays as it is.
std::string fillTranslated(const char* english, std::span<const std::string> values);

template <typename Value>
std::string messageValue(const Value& value) {
    if constexpr (std::same_as<Value, char>)
        return {value};
    else if constexpr (std::integral<Value>)
        return std::to_string(value);
    else if constexpr (requires { value.toStdString(); })
        return value.toStdString();
    else
        return std::string(value);
}

/// A message in the user's language, as in `translated("the port %1 has %2 bits", name, width)`. The first argument
/// must be a literal, so that the tools find it. Write whole sentences, since other languages order words differently.
std::string translated(const char* english, const auto&... values) {
    return fillTranslated(english, std::vector<std::string>{messageValue(values)...});
}

} // namespace swordsim
